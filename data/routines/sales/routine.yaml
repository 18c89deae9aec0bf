topic: book
job: airline.routines.sales:NewBooking
cues: [place, day, one_way]
absorbs: [extra_bags, passenger_details, flight_change]
steps:
  - escalate: unsupported  # infants, pets, sports gear
    when: special
  - ask: flight
  - ask: passengers
  - ask: payment
