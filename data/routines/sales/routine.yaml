topic: book
job: airline.routines.sales:NewBooking
cues: [place, day, one_way]
absorbs: [extra_bags, passenger_details, flight_change]
steps:
  - ask: flight
  - ask: passengers
  - ask: payment
