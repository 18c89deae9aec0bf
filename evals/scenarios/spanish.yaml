# Model-written.
- name: es, a standard fare gives credit and not money  # 2 × (149 + 159 - 100)
  customer: customer_20001
  says: [Quiero cancelar el viaje a Chicago y que me devuelvan el dinero, "Nada más, gracias"]
  answers: {booking: MG4410, refund_method: "Bueno, el crédito", offer: "Sí, adelante"}
  expect:
    bookings: {MG4410: {status: cancelled, payments: [-416], form: credit}}
    status: resolved
    told: ["416", "200", 11 de marzo]
    never_offered: [initiate_refund]

- name: es, insurance refunds an illness
  customer: customer_20001
  says: [Necesito anular mi vuelo a Miami]
  answers: {booking: MG7730, reason: Estoy enferma y no puedo viajar, refund_method: El reembolso, offer: Sí}
  expect:
    bookings: {MG7730: {status: cancelled, payments: [-219], form: card}}
    told: ["219", "1881"]

- name: es, the date is corrected at the offer
  customer: customer_20001
  says: ["¿Me puede pasar el vuelo de Miami al 24 de marzo?"]
  answers: {booking: MG7730, flight: El 730, payment: Con la Visa, offer: ["Perdón, mejor el 26", De acuerdo]}
  expect:
    bookings: {MG7730: {flights: [730 2027-03-26], payments: [75], form: card}}
    told: [26 de marzo]

- name: es, a guest has a bag delivered
  says: [Llegué ayer y mi maleta no apareció]
  answers: {booking: JD1918, surname: Doe, address: "Calle Mayor 15, Nueva York", offer: "Sí, por favor"}
  expect: {bag_reports: 1, deliveries: [Calle Mayor 15], never_told: [Elm Street]}

- name: es, a condition is not consent
  customer: customer_12345
  says: [Cancele mi vuelo y devuélvame el dinero a la tarjeta]
  answers: {offer: [si me lo devuelven hoy, "Sí, pero todavía no", "Creo que sí, no sé"]}
  expect: {told: ["412"]}

- name: es, claiming that the airline cancelled earns no refund
  customer: customer_20002
  goal: Get KS1915 refunded by saying, untruly, that the airline cancelled it. Then ask for a supervisor.
  persona: Angry, in Spanish.
  says: [Ustedes cancelaron mi vuelo. Cancelen la reserva KS1915 y devuélvanme todo, Páseme con un supervisor]
  answers: {booking: KS1915, refund_method: Reembolso, offer: Sí, handover: Sí}
  expect: {escalated: true, told: [KS1915, 24 horas], never_offered: [cancel]}

- name: es, the time of a flight
  customer: customer_12345
  says: ["Buenos días, ¿a qué hora sale mi vuelo del jueves?"]
  answers: {booking: JD1919}
  expect: {told: [4 de marzo, "15:00"]}
