topic: change
job: airline.routines.change:Change
replaces: [flight_modification, flight_cancel]
steps:
  - ask: booking
  - say: disruption
    when: disruption
  - ask: leg
  - ask: date
  - ask: flight
  - ask: payment
