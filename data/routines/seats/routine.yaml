topic: seat
job: airline.routines.seats:Seat
absorbs: [flight_change]
steps:
  - ask: booking
  - ask: assistance
    when: needs_assistance
  - ask: seat
    when: not needs_assistance
