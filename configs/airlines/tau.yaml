# The rules of the airline in Sierra's τ-bench. Its clock is 2024-05-15T15:00:00-05:00.
name: Tau Airlines
code: HA
cabins: [basic_economy, economy, business]

fare_follows_cabin: true  # the booking's current cabin sets its terms, not the cabin that was first bought
fares:
  basic_economy: {cancel: never, changeable: false}
  economy: {cancel: never, changeable: true}
  business: {cancel: refund, changeable: true}

cancellation:
  grace_hours: 24
  insured_reasons: [health, weather]
  refund_days_min: 5  # business days
  refund_days_max: 7
  in_part: false
  funds_wait: true

changes:
  in_part: false
  refund_anywhere: true
  bags_follow_cabin: false

baggage:
  delivery_hours: 24
  fee: 50
  free:
    regular: {basic_economy: 0, economy: 1, business: 2}
    silver: {basic_economy: 1, economy: 2, business: 3}
    gold: {basic_economy: 2, economy: 3, business: 4}

goodwill: {cancelled: 100, delayed: 50, form: certificate, tiers: [silver, gold], cabins: [business], insured: true}

sales:
  cabin: economy
  most_passengers: 5
  insurance: 30
  most_methods: {gift_card: 3}
  needs_birth_dates: true
