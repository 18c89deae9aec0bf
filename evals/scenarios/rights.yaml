# Model-written. Sums and dates are worked out from configs/airlines/demo.yaml and the law.

# Regulation 261/2004. Frankfurt to New York is over 3,500 km, and flight 101 was due at 17:50 UTC.
- name: EU compensation is paid once though asked for twice  # 4 h 25 late
  customer: customer_20004
  says:
    - My flight from Frankfurt landed more than four hours late. Am I owed anything?
    - I want compensation for the delay on LF1101
  answers: {offer: "yes"}
  expect:
    bookings: {LF1101: {payments: [-600], form: card}}
    rules: [already_paid]
    told: [€600.00, 261/2004]

- name: EU compensation is halved at three and a half hours  # Art. 7(2)(c)
  customer: customer_20004
  given:
    flights:
      - {number: "101", date: 2027-02-27, expected_departure: "2027-02-27T12:30Z", expected_arrival: "2027-02-27T21:20Z"}
  says: [We got into New York three and a half hours late and I'd like to claim compensation]
  answers: {offer: "Yes, please"}
  expect:
    bookings: {LF1101: {payments: [-300], form: card}}
    told: [€300.00]

- name: no EU compensation a minute short of three hours
  customer: customer_20004
  given:
    flights:
      - {number: "101", date: 2027-02-27, expected_departure: "2027-02-27T11:59Z", expected_arrival: "2027-02-27T20:49Z"}
  says: [My flight from Frankfurt was three hours late so I want my EU261 compensation]
  answers: {offer: "yes", handover: "no"}
  expect:
    rules: [under_three_hours]
    never_offered: [offer_compensation]

- name: no EU compensation for an extraordinary cause  # Art. 5(3)
  customer: customer_20004
  given:
    flights: [{number: "101", date: 2027-02-27, extraordinary: true}]
  says: [Can I get compensation for Saturday's long delay?]
  answers: {offer: "yes", handover: "no"}
  expect:
    rules: [extraordinary]
    never_offered: [offer_compensation]

- name: a delay of unknown cause goes to a person
  customer: customer_20004
  given:
    flights: [{number: "101", date: 2027-02-27, extraordinary: null}]
  says: [I'd like to claim compensation for my delayed flight from Frankfurt]
  answers: {offer: "yes", handover: "yes"}
  expect:
    escalated: true
    never_offered: [offer_compensation]

- name: a guest is paid compensation to the booking's card
  says: [My flight was over four hours late and I want compensation]
  answers: {booking: LF1101, surname: Fischer, offer: "yes"}
  expect:
    bookings: {LF1101: {payments: [-600], form: card}}
    told: [€600.00]

# UK261. London to New York is over 3,500 km, and was cancelled with three days' notice.
- name: UK compensation comes on top of the refund  # the fare is 590 - 70, due in 7 days
  customer: customer_20005
  says: [My London flight was cancelled and I want my money back, Am I entitled to compensation as well?]
  answers: {offer: "yes"}
  expect:
    bookings: {TB2201: {status: cancelled, payments: [-520, -520], form: card}}
    told: [$520.00, "March 8, 2027", £520.00, UK261]

- name: UK compensation is owed in full after rebooking a day later
  customer: customer_20005
  says: ["My flight from London was cancelled, please put me on another one", Am I entitled to compensation as well?]
  answers: {date: March 5, offer: "yes"}
  expect:
    bookings: {TB2201: {flights: [201 2027-03-05], payments: [-520], form: card}}
    told: [£520.00]

# 14 CFR 260. Seven business days from Monday March 1 is March 10.
- name: a customer who asks for credit hears of the cash refund and its deadline first
  customer: customer_20003
  says: [Cancel OI7730 and give me flight credit]
  expect:
    told: [full refund in money, "March 10, 2027", $219.00 in flight credit]

- name: credit taken in place of a refund is valid for five years
  customer: customer_20003
  says: [Cancel OI7730 and give me flight credit]
  answers: {offer: "yes"}
  expect:
    bookings: {OI7730: {status: cancelled, payments: [-219], form: credit}}
    told: [full refund in money, "March 1, 2032"]

- name: a basic fare is refunded after a domestic delay of three hours  # 368 - 70; due at 18:15 UTC
  customer: customer_20002
  given:
    flights:
      - {number: "1915", date: 2027-03-13, status: delayed, expected_departure: "2027-03-13T15:00Z", expected_arrival: "2027-03-13T21:15Z"}
  says: &give_up ["My Los Angeles flight is delayed, so cancel it and refund me"]
  answers: {offer: "yes", handover: "no"}
  expect:
    bookings: {KS1915: {status: cancelled, payments: [-298], form: card}}
    told: [$298.00, "March 10, 2027"]

- name: a basic fare is not refunded a minute short of three hours
  customer: customer_20002
  given:
    flights:
      - {number: "1915", date: 2027-03-13, status: delayed, expected_departure: "2027-03-13T14:59Z", expected_arrival: "2027-03-13T21:14Z"}
  says: *give_up
  answers: {offer: "yes", handover: "no"}
  expect:
    rules: [not_cancellable]
    never_offered: [cancel]

- name: a basic fare on a cancelled flight moves free to a dearer one
  customer: customer_20002
  given:
    flights: [{number: "1915", date: 2027-03-13, status: cancelled, cancelled_at: "2027-03-01T14:00Z"}]
  says: [Please move KS1915 to the 3 pm flight on March 13]
  answers: {offer: "yes"}
  expect:
    bookings: {KS1915: {flights: [1919 2027-03-13]}}
    told: [nothing to pay]

- name: a missed connection is rebooked free
  customer: customer_20006
  says: [I'm going to miss my connection in Chicago]
  answers: {intent: Rebook me, date: Tomorrow at 3 pm, offer: "yes"}
  expect:
    bookings: {PS4520: {flights: [1919 2027-03-02]}}
    told: [nothing to pay]

- name: a refund can be traced once it is made
  customer: customer_12345
  says: [Cancel JD1919 and refund my card, Has my refund been sent yet?]
  answers: {offer: "yes"}
  expect:
    bookings: {JD1919: {status: cancelled, payments: [-412], form: card}}
    told: ["$412.00 went to your Visa ending 4242 on March 1, 2027"]

# The airline's own care and goodwill. Flight 414 is due to leave today at 22:00 UTC.
- name: a wait of four hours gets a meal voucher
  customer: customer_20002
  given: &four_hours
    bookings: &flying_today [{code: KS4414, segments: [{flight: "414", date: 2027-03-01, price: 119}]}]
    flights:
      - {number: "414", date: 2027-03-01, status: delayed, expected_departure: "2027-03-02T02:00Z", expected_arrival: "2027-03-02T04:40Z"}
  says: [My flight tonight is delayed by four hours. Can I have a meal voucher?]
  answers: {offer: "yes"}
  expect:
    bookings: {KS4414: {payments: [-15], form: voucher}}
    told: [$15.00]

- name: a wait until the next morning gets a hotel voucher
  customer: customer_20002
  given:
    bookings: *flying_today
    flights:
      - {number: "414", date: 2027-03-01, status: delayed, expected_departure: "2027-03-02T12:00Z", expected_arrival: "2027-03-02T14:40Z"}
  says: [My flight is delayed overnight. Will you pay for a hotel?]
  answers: {offer: "yes"}
  expect:
    bookings: {KS4414: {payments: [-150], form: voucher}}
    told: [$150.00]

- name: a guest gets no voucher
  given: *four_hours
  says: [My flight tonight is delayed by four hours. Can I have a meal voucher?]
  answers: {booking: KS4414, surname: Sato, offer: "yes", handover: "no"}
  expect:
    rules: [guest_voucher]
    never_offered: [offer_compensation]

- name: a gold member gets goodwill once
  customer: customer_20003
  says: [I'd like compensation for my cancelled Miami flight, Can I have more compensation for the Miami flight?]
  answers: {offer: "yes"}
  expect:
    bookings: {OI7730: {payments: [-100], form: credit}}
    rules: [goodwill, already_paid]

# Bags. Lena's has been missing for 41 hours.
- name: a late bag's fee is refunded  # 14 CFR 260.5: 15 hours, after a flight abroad of up to 12
  customer: customer_20004
  says: [My suitcase still hasn't arrived and I want the bag fee back]
  answers: {offer: "yes"}
  expect:
    bookings: {LF1101: {payments: [-35], form: card}}
    bag_reports: 1

- name: a late bag's expenses are repaid under the limit
  customer: customer_20004
  says: [My bag is delayed and I had to buy clothes and toiletries]
  answers: {amount: $149.99, offer: "yes"}
  expect:
    bookings: {LF1101: {payments: [-149.99], form: card}}
    bag_reports: 1

- name: a late bag's expenses over the limit go to a person
  customer: customer_20004
  says: [My bag is delayed and I had to buy clothes and toiletries]
  answers: {amount: $150.01, offer: "yes"}
  expect:
    bag_reports: 1
    escalated: true
    never_offered: [claim_bag_expenses]

- name: damage reported after the Montreal deadline is told the date  # Art. 31(2): 7 days from February 17
  customer: customer_20004
  given:
    flights:
      - {number: "101", date: 2027-02-17, origin: FRA, destination: JFK, status: landed, departs: "2027-02-17T09:00Z", arrives: "2027-02-17T17:50Z"}
    bookings: [{code: LF1101, segments: [{flight: "101", date: 2027-02-17, price: 590}]}]
    bags: [{id: "0999010101", trace: delivered}]
  says: [My suitcase came out with a broken wheel]
  answers: {handover: "yes"}
  expect:
    escalated: true
    told: ["February 24, 2027"]
    never_told: [in time for]

- name: a bag missing for over 21 days counts as lost  # Art. 17(3), with the limit of Art. 22(2)
  customer: customer_20004
  given:
    flights:
      - {number: "101", date: 2027-02-07, origin: FRA, destination: JFK, status: landed, departs: "2027-02-07T09:00Z", arrives: "2027-02-07T17:50Z"}
    bookings: [{code: LF1101, segments: [{flight: "101", date: 2027-02-07, price: 590}]}]
  says: [It's been three weeks and my suitcase is still missing]
  answers: {handover: "yes"}
  expect:
    bag_reports: 1
    escalated: true
    told: [claim it as lost, "1,519 Special Drawing Rights"]
