topic: cancel
job: airline.routines.cancel:Cancellation
replaces: [flight_modification, flight_change]
steps:
  - ask: booking
  - say: disruption  # the right to money comes before any offer of credit
    when: disruption and disruption.refundable
  - say: whole_booking_only
    when: partial
  - say: whole_party_only
    when: some_passengers
  - ask: reason
    when: reason_matters
  - ask: refund_method
