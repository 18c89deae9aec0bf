name: Demo Air
code: DA
cabins: [basic_economy, economy, business]

# A booking keeps the fare it was bought with, so an upgrade never makes it refundable.
# Fees are per passenger. `sold_as` gives a fare to imported bookings that name only a cabin.
fares:
  basic:
    cancel: never
    changeable: false
    sold_as: [basic_economy]
  standard:
    cancel: credit
    cancel_fee: 100
    changeable: true
    change_fee: 75
    sold_as: [economy]
  refundable:
    cancel: refund
    changeable: true
    sold_as: [business]

fee_waiver_tiers: [premium, gold]

cancellation:
  grace_hours: 24  # any fare is refunded this long after booking...
  grace_notice_days: 7  # ...if it was booked at least this long before departure
  insured_reasons: [health, weather]
  refund_days_min: 5  # business days
  refund_days_max: 7
  credit_months: 12

search:
  options: 4
  min_connection_minutes: 40
  max_connection_hours: 8

baggage:
  delivery_hours: 24
