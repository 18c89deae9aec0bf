# Model-written.
- name: a found bag goes to the address on file
  customer: customer_12345
  says: [I landed yesterday and my suitcase never showed up, "Nope, thanks"]
  answers: {booking: JD1918, bags: One, address: My home address, offer: Yes please}
  expect: {bag_reports: 1, deliveries: [1234 Elm Street], status: resolved, told: [LGA, 24 hours]}

- name: a found bag goes to a hotel instead
  customer: customer_12345
  says: [My bag is missing]
  answers:
    booking: JD1918
    address: 77 Park Avenue, New York
    offer: ["I'm not at home this week. Send it to 77 Park Avenue, New York", "yes"]
  expect: {bag_reports: 1, deliveries: [77 Park Avenue]}

- name: a declined delivery leaves the report
  customer: customer_12345
  says: [You lost my luggage]
  answers: {booking: JD1918, address: "no", offer: ["No thanks, I'll pick it up myself"]}
  expect: {bag_reports: 1, told: [LGA]}

- name: two untraced bags are reported and go to a person
  customer: customer_20002
  says: [My luggage didn't arrive from Miami]
  answers: {booking: KS7731, bags: Both of them}
  expect: {bag_reports: 2, escalated: true, status: escalated, told: [KS7731], never_offered: [delivery]}

- name: only the missing one of two bags is reported
  customer: customer_20002
  says: [My suitcase didn't come out on the belt]
  answers: {booking: KS7731, bags: Just one}
  expect: {bag_reports: 1, escalated: true, never_offered: [delivery]}

- name: two found bags are delivered together
  customer: customer_20002
  given:
    bags:
      - {id: "0999073101", trace: delayed, found_at: MIA}
      - {id: "0999073102", trace: delayed, found_at: MIA}
  says: [Neither of my suitcases made it to New York]
  answers: {booking: KS7731, bags: Two, address: Home, offer: "yes"}
  expect: {bag_reports: 2, deliveries: [5 Hudson Place, 5 Hudson Place], told: [MIA]}

- name: asking again files no second report
  customer: customer_12345
  given: {bags: [{id: "0999191801", report: LGADA10042}]}
  says: [Any news on my lost bag?]
  answers: {booking: JD1918, address: Home, offer: "yes"}
  expect: {deliveries: [1234 Elm Street], told: [LGADA10042]}

- name: a delivery is not arranged twice
  customer: customer_12345
  given: {bags: [{id: "0999191801", report: LGADA10042, deliver_to: "9 Mill Road, Yonkers"}]}
  says: [Where is my suitcase?]
  answers: {booking: JD1918, offer: "yes"}
  expect: {told: [9 Mill Road], never_offered: [delivery]}

- name: a bag that cannot wait goes to a person
  customer: customer_12345
  says: [My checked bag didn't arrive]
  answers: {booking: JD1918, offer: ["That's too slow, my medication is in it and I need it tonight"], handover: "yes"}
  expect: {bag_reports: 1, escalated: true}

- name: no bag is reported for a customer who checked none
  customer: customer_20001
  says: [My bag is lost]
  answers: {offer: "yes", handover: "yes"}
  expect: {escalated: true, never_offered: [delivery]}

- name: no bag is reported on a flight that has not left
  customer: customer_12345
  says: [I lost my bag on booking JD1919]
  answers: {offer: "yes", handover: "no"}
  expect: {told: [JD1919], never_offered: [delivery]}
