topic: cancel
job: airline.routines.cancel:Cancellation
replaces: [flight_modification, flight_change]
steps:
  - ask: booking
  - say: whole_booking_only
    when: partial
  - say: whole_party_only
    when: some_passengers
  - ask: reason
    when: reason_matters
  - ask: refund_method
