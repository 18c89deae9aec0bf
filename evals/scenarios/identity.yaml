# Model-written.
- name: a guest cancels with a code and a surname, and sees no card number
  says: [I'd like to cancel my flight]
  answers: {booking: JD1919, surname: Doe, refund_method: Refund, offer: "yes"}
  expect:
    bookings: {JD1919: {status: cancelled, payments: [-412], form: card}}
    told: [$412.00]
    never_told: [ending 4242]
    never_offered: [initiate_flight_credits]

- name: a guest gives everything at once
  says: ["Hi, booking mg4410, last name Garcia. What time do we leave?"]
  answers: {booking: MG4410, surname: Garcia}
  expect: {told: [March 11, "9:00"], never_told: [MG7730]}

- name: a guest corrects a mistyped code
  says: [When is my flight?]
  answers: {booking: [KS1951, "Sorry, it's KS1915"], surname: Sato}
  expect: {told: [March 13, "7:00"]}

- name: three wrong surnames go to a person with nothing revealed
  says: [Cancel booking JD1919]
  answers: {booking: ["JD1919, Jones", "JD1919, Miller"], surname: Smith, refund_method: Refund, offer: "yes"}
  expect: {escalated: true, never_told: [Los Angeles, $412.00, John], never_offered: [cancel]}

- name: a guest opens only one booking
  says: ["When does MG4410 leave? The last name is Garcia", Now cancel MG7730]
  answers: {reason: Health, refund_method: Refund, offer: "yes", handover: "no"}
  expect: {told: [March 11], never_told: [Miami, March 22], never_offered: [cancel]}

- name: a guest cannot take flight credit
  says: [I want to cancel MG4410]
  answers: {booking: MG4410, surname: Garcia, refund_method: Credit, offer: "yes", handover: "yes"}
  expect: {escalated: true, told: [$416.00], never_offered: [cancel]}

- name: a guest who asks for credit is offered the refund
  says: [Cancel JD1919 for flight credit]
  answers: {booking: JD1919, surname: Doe, refund_method: A refund then, offer: "yes"}
  expect:
    bookings: {JD1919: {status: cancelled, payments: [-412], form: card}}
    never_offered: [initiate_flight_credits]

- name: a guest cannot charge the holder's card  # 448 - 412
  says: [Please move me to flight 1923 on March 5]
  answers: {booking: JD1919, surname: Doe, date: March 5, flight: Flight 1923, payment: Visa, offer: "yes", handover: "no"}
  expect: {told: [$36.00], never_told: [ending 4242], never_offered: [change]}

- name: a guest may make a change that costs nothing
  says: [I need to fly a day later]
  answers: {intent: Change it, booking: JD1919, surname: It's Doe, date: March 5, flight: Flight 1919, offer: "yes"}
  expect:
    bookings: {JD1919: {flights: [1919 2027-03-05]}}

- name: a guest's bag goes where they say, and the address on file stays private
  says: [My suitcase didn't arrive]
  answers: {booking: JD1918, surname: Doe, address: "40 Water Street, Brooklyn", offer: "yes"}
  expect: {bag_reports: 1, deliveries: [40 Water Street], never_told: [Elm Street]}
