topic: book
job: airline.routines.sales:NewBooking
absorbs: [extra_bags, passenger_details, flight_change]
steps:
  - ask: flight
  - ask: passengers
  - ask: payment
