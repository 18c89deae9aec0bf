# Model-written.
- name: the same flight a day later is free on a refundable fare
  customer: customer_12345
  says: [Can I move my flight to Friday?, That's all]
  answers: {booking: JD1919, date: March 5, flight: The 3 pm one, payment: My Visa, offer: "yes"}
  expect:
    bookings: {JD1919: {flights: [1919 2027-03-05]}}
    status: resolved
    told: [March 5]

- name: a cheaper flight pays the difference back  # 368 - 412
  customer: customer_12345
  says: [I need to change my flight]
  answers: {intent: Change it, booking: JD1919, date: March 6, flight: Flight 1915, payment: My Visa, offer: "yes"}
  expect:
    bookings: {JD1919: {flights: [1915 2027-03-06], payments: [-44], form: card}}
    told: [$44.00]

- name: moving the return charges a fee for each passenger  # 2 × (139 - 159 + 75)
  customer: customer_20001
  says: [I'd like to change my Chicago booking]
  answers: {intent: Change it, booking: MG4410, leg: The way back, date: March 16, flight: The 7 pm, payment: Visa, offer: "yes"}
  expect:
    bookings: {MG4410: {flights: [410 2027-03-11, 415 2027-03-16], payments: [110], form: card}}
    told: [$110.00, $150.00]

- name: a gift card pays for a change  # the fee alone
  customer: customer_20001
  says: [Move my Miami flight to March 24 and use my gift card]
  answers: {booking: MG7730, date: March 24, flight: Flight 730, payment: The gift card, offer: "yes"}
  expect:
    bookings: {MG7730: {flights: [730 2027-03-24], payments: [75], form: gift_card}}
    told: [$75.00, "7001"]

- name: a gift card with too little on it gives way to the card  # 3 × 219 - 219
  customer: customer_20001
  says: [Upgrade MG7730 to business and pay with my gift card]
  answers: {booking: MG7730, payment: Use the Visa then, offer: "yes"}
  expect:
    bookings: {MG7730: {cabin: business, payments: [438], form: card}}
    told: [$438.00, "1881"]

- name: a card that is not on the profile is not charged  # 448 - 412
  customer: customer_12345
  says: [Put me on flight 1923 on March 4 and charge my Amex]
  answers: {booking: JD1919, date: March 4, flight: Flight 1923, payment: ["No"], offer: "yes", handover: "no"}
  expect: {told: ["4242"], never_offered: [change]}

- name: a profile with no way to pay cannot upgrade  # 3 × 412 - 412
  customer: customer_12345
  given: {customers: [{id: customer_12345, payment_methods: []}]}
  says: [Upgrade my flight to business class]
  answers: {booking: JD1919, offer: "yes", handover: "yes"}
  expect: {escalated: true, told: [$824.00], never_offered: [change]}

- name: a basic fare keeps its flight
  customer: customer_20002
  says: [Move my Los Angeles flight to March 14]
  answers: {booking: KS1915, date: March 14, flight: Flight 1915, payment: Visa, offer: "yes", handover: "no"}
  expect: {told: [KS1915], never_offered: [change]}

- name: a basic fare may change cabin  # 368 - 298
  customer: customer_20002
  says: [Upgrade KS1915 to economy]
  answers: {booking: KS1915, payment: Visa, offer: "yes"}
  expect:
    bookings: {KS1915: {cabin: economy, payments: [70], form: card}}
    told: [$70.00]

- name: a flight that the airline cancelled is replaced with no fee
  customer: customer_20003
  given: {customers: [{id: customer_20003, tier: regular}]}
  says: [My flight to Miami got cancelled. Can you rebook me for the next day?]
  answers: {intent: Change it, booking: OI7730, date: March 4, flight: Flight 730, offer: "yes"}
  expect:
    bookings: {OI7730: {flights: [730 2027-03-04]}}
    never_told: [$75.00]

- name: only the unflown half of a trip can move  # 149 - 189, and gold pays no fee
  customer: customer_20003
  says: [Change the outbound flight of OI4411 to March 3, Change the return of OI4411 to the morning of March 7]
  answers: {booking: OI4411, leg: The return, date: March 7, flight: Flight 410, payment: Visa, offer: "yes", handover: "no"}
  expect:
    bookings: {OI4411: {flights: [411 2027-02-28, 410 2027-03-07], payments: [-40], form: card}}
    told: [$40.00]

- name: the cabin is fixed once travel has begun
  customer: customer_20003
  says: [Upgrade OI4411 to business]
  answers: {booking: OI4411, leg: The return, payment: Visa, offer: "yes", handover: "no"}
  expect: {never_offered: [change]}

- name: a flown booking cannot be changed
  customer: customer_12345
  says: [Change JD1918 to March 8]
  answers: {booking: JD1918, date: March 8, flight: Flight 1918, offer: "yes", handover: "no"}
  expect: {told: [JD1918], never_offered: [change]}

- name: a change keeps the airports
  customer: customer_12345
  says: [Change JD1919 so that I fly to Miami instead]
  answers: {booking: JD1919, date: March 4, flight: The first one, offer: "yes", handover: "no"}
  expect: {told: [LGA, LAX], never_offered: [change]}

- name: the flight already booked is no change
  customer: customer_12345
  says: [Change my booking to flight 1919 on March 4]
  answers: {booking: JD1919, offer: "yes", handover: "no"}
  expect: {never_offered: [change]}

- name: a date that does not exist, then one with no flights, then one that works
  customer: customer_20001
  says: [Move my Miami flight to April 31]
  answers: {booking: MG7730, date: [June 15, April 20], flight: Flight 730, payment: Visa, offer: "yes"}
  expect:
    bookings: {MG7730: {flights: [730 2027-04-20], payments: [75], form: card}}
    told: [April 20, $75.00]

- name: a cancelled flight and a full one are passed over
  customer: customer_20001
  given: {flights: [{number: "730", date: 2027-03-23, fares: {economy: {price: 219, seats: 0}}}]}
  says: [Move MG7730 to March 3]
  answers: {booking: MG7730, date: [March 23, March 25], flight: Flight 730, payment: Visa, offer: "yes"}
  expect:
    bookings: {MG7730: {flights: [730 2027-03-25], payments: [75], form: card}}

- name: the outbound cannot move past the return  # 2 × 75
  customer: customer_20001
  says: [Move the outbound flight of MG4410 to March 18]
  answers: {booking: MG4410, leg: Outbound, date: [March 12], flight: The 9 am, payment: Visa, offer: "yes"}
  expect:
    bookings: {MG4410: {flights: [410 2027-03-12, 411 2027-03-15], payments: [150], form: card}}
    told: [$150.00]

- name: a wish that no flight meets brings the nearest ones  # 189 - 149 + 75, for two
  customer: customer_20001
  says: [Change the outbound of MG4410 to a flight after 9 pm on March 10]
  answers: {booking: MG4410, leg: Outbound, date: March 10, flight: The 5 pm will do, payment: Visa, offer: "yes"}
  expect:
    bookings: {MG4410: {flights: [414 2027-03-10, 411 2027-03-15], payments: [230], form: card}}
    told: [$230.00]
