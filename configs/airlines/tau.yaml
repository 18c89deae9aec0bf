# The rules of the airline in Sierra's τ-bench. Its clock is 2024-05-15T15:00:00-05:00.
name: Tau Airlines
code: HA
cabins: [basic_economy, economy, business]

fare_follows_cabin: true  # the cabin flown now decides, not the one first bought
fares:
  basic_economy: {cancel: never, changeable: false}
  economy: {cancel: never, changeable: true}
  business: {cancel: refund, changeable: true}

cancellation:
  grace_hours: 24
  insured_reasons: [health, weather]
  refund_days_min: 5  # business days
  refund_days_max: 7

baggage:
  delivery_hours: 24
