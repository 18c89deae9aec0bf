# Model-written. Sums are worked out from configs/airlines/demo.yaml and the demo timetable.
- name: a one-way ticket is bought with the card on file
  customer: customer_12345
  says: [I'd like to book a one-way flight from New York to Miami on March 12]
  answers: {offer: "yes"}
  expect:
    bookings:
      new: {cabin: economy, flights: [730 2027-03-12], passengers: [John Doe], bags: 0, payments: [219], form: card}

- name: a round trip is bought for two  # 2 × (149 + 139)
  customer: customer_20001
  says: ["Book a round trip from New York to Chicago for two people, leaving March 16 and returning March 19"]
  answers: {flight: [The 9 am, The 7 pm], passengers: Me and Luis Garcia, payment: Visa, offer: "yes"}
  expect:
    bookings:
      new:
        flights: [410 2027-03-16, 415 2027-03-19]
        passengers: [Maria Garcia, Luis Garcia]
        payments: [576]
        form: card

- name: credit is used up and the card pays the rest  # 412 - 200
  customer: customer_20006
  says: [I need a new ticket from New York to Los Angeles on March 18]
  answers: {flight: Flight 1919, payment: Use my credit and put the rest on the Visa, offer: "yes"}
  expect:
    bookings: {new: {flights: [1919 2027-03-18], payments: [200, 212]}}
    told: [$200.00, $212.00]

- name: insurance and a bag beyond the allowance are added to the fare  # 219 + 30 + 35
  customer: customer_20005
  says: [Book me a flight from New York to Miami on March 12 with two checked bags and travel insurance]
  answers: {offer: "yes"}
  expect:
    bookings: {new: {flights: [730 2027-03-12], bags: 2, payments: [284], form: card}}
    told: [with insurance]

- name: a guest hears the fare but cannot buy
  says: [I'd like to book a flight from New York to Miami on March 12]
  answers: {flight: "yes", offer: "yes", handover: "no"}
  expect:
    rules: [guest_sale]
    told: [$219.00]
    never_offered: [book_flight]

- name: a yes that adds a bag buys nothing
  customer: customer_12345
  says: [I'd like to book a one-way flight from New York to Miami on March 12]
  answers: {offer: ["yes, and add a bag"]}
  expect:
    told: [with 1 checked bag]
    never_told: [You're booked]

- name: bags within a premium member's allowance are free
  customer: customer_12345
  says: [Can I add two checked bags to my Los Angeles flight?]
  answers: {offer: "yes"}
  expect:
    bookings: {JD1919: {bags: 2}}

- name: every bag on a basic fare is charged  # 2 × 35
  customer: customer_20002
  says: [I need to add some luggage to KS1915]
  answers: {bags: Two, offer: "yes"}
  expect:
    bookings: {KS1915: {bags: 2, payments: [70], form: card}}

- name: a misspelled surname is corrected free
  customer: customer_20001
  given:
    bookings:
      - {code: MG4410, passengers: [{first_name: Maria, last_name: Garcia}, {first_name: Luis, last_name: Gracia}]}
  says: [There's a typo in my husband's name on MG4410]
  answers: {passenger: Luis, name: Luis Garcia, offer: "yes"}
  expect:
    bookings: {MG4410: {passengers: [Maria Garcia, Luis Garcia]}}

- name: a ticket cannot pass to another person
  customer: customer_20001
  says: [I need to change a passenger's name on MG4410]
  answers: {passenger: Luis, name: Peter Novak, offer: "yes", handover: "no"}
  expect:
    rules: [not_a_correction]
    never_offered: [correct_passenger]
