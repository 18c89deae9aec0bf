topic: cancel
job: airline.routines.cancel:Cancellation
replaces: [flight_modification, flight_change]
steps:
  - ask: booking
  - say: whole_booking_only
    when: partial
  - ask: reason
    when: reason_matters
  - ask: refund_method
