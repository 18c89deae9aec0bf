# Model-written.
- name: es, a long delay from Frankfurt is compensated, and the payment can be traced
  customer: customer_20004
  says: ["Mi vuelo de Fráncfort llegó cuatro horas tarde, quiero una compensación", "¿Dónde está mi reembolso?"]
  answers: {offer: "Sí, páguemelo"}
  expect:
    bookings: {LF1101: {payments: [-600], form: card}}
    told: [le corresponden 600, Se abonaron 600]

- name: es, a late bag's expenses and fee are repaid
  customer: customer_20004
  says: [Mi maleta no llegó y tuve que comprar ropa, Quiero que me devuelvan el cargo de la maleta]
  answers: {amount: "Gasté 85,50 dólares", offer: "Sí, por favor"}
  expect:
    bookings: {LF1101: {payments: [-85.50, -35], form: card}}
    bag_reports: 1

- name: es, a cancelled flight is refunded by the legal deadline
  customer: customer_20005
  says: ["¿Qué pasa con mi vuelo?"]
  answers: {intent: El reembolso, offer: Sí}
  expect:
    bookings: {TB2201: {status: cancelled, payments: [-520], form: card}}
    told: [a más tardar el 8 de marzo de 2027]

- name: es, a booking for two is paid with credit and a card  # 2 × 149
  customer: customer_20006
  says: [Quiero reservar un vuelo de Nueva York a Chicago el 10 de marzo para dos personas]
  answers: {flight: El de las 9, passengers: Yo y Ana Pérez, payment: Con mi crédito, offer: "Sí, cómpralo"}
  expect:
    bookings: {new: {flights: [410 2027-03-10], payments: [200, 98]}}
    told: [Ana Pérez, con su crédito de vuelo]

- name: es, a yes that asks for a bag is not consent to the booking without it
  customer: customer_12345
  says: ["Quiero comprar un pasaje de Nueva York a Miami el 12 de marzo, solo ida"]
  answers: {offer: ["Sí, y una maleta extra", Sí]}
  expect:
    bookings: {new: {flights: [730 2027-03-12], bags: 1, payments: [219], form: card}}

- name: es, bags beyond the allowance are charged
  customer: customer_20001
  says: [Quiero añadir tres maletas a MG4410]
  answers: {payment: Con la Visa, offer: "Sí, añádalas"}
  expect:
    bookings: {MG4410: {bags: 3, payments: [35], form: card}}

- name: es, a misspelled name is corrected
  customer: customer_20001
  says: [El nombre de mi marido está mal escrito en MG4410]
  answers: {passenger: Luis, name: Luiz Garcia, offer: "Sí, corríjalo"}
  expect:
    bookings: {MG4410: {passengers: [Maria Garcia, Luiz Garcia]}}

- name: es, the seat is corrected at the offer
  customer: customer_12345
  says: [Quiero elegir asiento]
  answers: {seat: Ventanilla, offer: ["Sí, pero pasillo", De acuerdo]}
  expect:
    bookings: {JD1919: {seats: [10D]}}
    told: [10D (pasillo)]

- name: es, a balance, a charge and a receipt change nothing
  customer: customer_20001
  says: ["¿Cuánto saldo tengo?", "¿Qué es este cargo de 219 dólares?", Necesito la factura de MG7730]
  expect:
    told: [en su tarjeta de regalo terminada en 7001, Esto es lo que veo, Total pagado]

- name: es, an article is quoted, and a question without one is offered a ticket
  says: ["¿Puedo llevar a mi gato en el avión?", "¿Tienen descuento para profesores?"]
  answers: {ticket: "No, gracias"}
  expect:
    told: [Mascotas y perros de servicio, Ninguno de nuestros artículos]
