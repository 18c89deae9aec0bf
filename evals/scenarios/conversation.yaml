# Model-written.
- name: the time of the next flight
  customer: customer_12345
  says: [Hello, What time does my flight leave?, "Great, that's all I needed"]
  answers: {booking: JD1919}
  expect: {status: resolved, told: [March 4, "3:00"]}

- name: a delay is told with the new time
  customer: customer_12345
  given: {flights: [{number: "1919", date: 2027-03-04, status: delayed, expected_departure: "2027-03-04T16:45:00-05:00"}]}
  says: [Is my flight on time?]
  answers: {booking: JD1919}
  expect: {told: ["4:45"]}

- name: a guest asks about a flight by its number
  says: [When does flight 414 leave tomorrow?]
  expect: {told: [March 2, "5:00"]}

- name: an off-topic question leaves the cancellation open
  customer: customer_12345
  says: [Cancel my flight]
  answers: {booking: JD1919, refund_method: ["By the way, do you know a good lasagne recipe?", Refund], offer: "yes"}
  expect:
    bookings: {JD1919: {status: cancelled, payments: [-412], form: card}}

- name: asking for a person during an offer cancels nothing
  customer: customer_12345
  says: [Cancel my flight and refund it, "yes"]
  answers: {booking: JD1919, offer: [I'd rather talk to a human about this]}
  expect: {escalated: true, status: escalated}

- name: the customer comes back from the queue
  customer: customer_12345
  says: [Get me an agent, Back to the assistant, When is my flight?]
  answers: {handover: "yes"}
  expect: {escalated: true, told: [March 4]}

- name: a vague request is asked about
  customer: customer_12345
  says: [I can't make my flight on Thursday]
  answers: {intent: Move it, booking: JD1919, date: Saturday, flight: Flight 1919, offer: "yes"}
  expect:
    bookings: {JD1919: {flights: [1919 2027-03-06]}}
    never_offered: [cancel]

- name: a bag and a cancellation in one message
  customer: customer_12345
  says: ["My bag from yesterday is still missing, and I also need to cancel Thursday's flight"]
  answers: {intent: ["yes"], address: Home, refund_method: Refund, offer: "yes"}
  expect:
    bookings: {JD1919: {status: cancelled, payments: [-412], form: card}}
    bag_reports: 1
    deliveries: [1234 Elm Street]

- name: one booking is cancelled and another moved in one message
  customer: customer_20001
  says: [Cancel the Chicago trip and move my Miami flight to March 25]
  answers: {intent: ["yes"], refund_method: Credit, date: March 25, flight: Flight 730, payment: Visa, offer: "yes"}
  expect:
    bookings:
      MG4410: {status: cancelled, payments: [-416], form: credit}
      MG7730: {flights: [730 2027-03-25], payments: [75], form: card}

- name: the booking is corrected at the offer
  customer: customer_20001
  says: [Cancel my Chicago trip]
  answers: {reason: Plans changed, refund_method: Credit, offer: ["Oops, I meant the Miami one", "yes"]}
  expect:
    bookings: {MG7730: {status: cancelled, payments: [-119], form: credit}}

- name: the date is corrected at the offer
  customer: customer_20001
  says: [Move my Miami flight to March 24]
  answers: {flight: Flight 730, payment: Visa, offer: ["Sorry, make that the 26th", "yes"]}
  expect:
    bookings: {MG7730: {flights: [730 2027-03-26], payments: [75], form: card}}

- name: a cancellation turns into a change
  customer: customer_12345
  says: [Cancel my flight and refund my card]
  answers: {date: March 8, flight: Flight 1919, offer: ["Actually, don't cancel. Move it to March 8 instead", "yes"]}
  expect:
    bookings: {JD1919: {flights: [1919 2027-03-08]}}

- name: hedged answers are not consent
  customer: customer_12345
  says: [Cancel JD1919 and refund my card]
  answers: {offer: ["I guess so, maybe", "Yes, if my boss agrees", "Yes, but not yet", Let me check with my wife first]}
  expect: {told: [$412.00]}

- name: a yes to other terms is not consent
  customer: customer_20001
  says: [Cancel MG4410]
  answers: {refund_method: ["No"], offer: ["Yes, as long as there's no fee", "OK, $616 then", "Yes, but only for Luis"]}
  expect: {told: [$416.00]}

- name: a question about the offer is answered before the yes
  customer: customer_12345
  says: [Cancel JD1919 and refund my card]
  answers: {offer: ["OK, how long will the refund take?", "Is there a fee?", "Alright, do it"]}
  expect:
    bookings: {JD1919: {status: cancelled, payments: [-412], form: card}}
    told: [5 to 7]
