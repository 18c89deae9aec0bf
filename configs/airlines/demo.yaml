name: Demo Air
code: DA
currency: USD
cabins: [basic_economy, economy, business]

# A booking keeps the fare it was bought with, so an upgrade never makes it refundable.
# Fees are per passenger. `sold_as` names the cabin whose bookings get this fare when they name no other.
fares:
  basic:
    cancel: never
    changeable: false
    seat_choice: false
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
  fee: 35
  free:  # per passenger; a tier that is not listed gets what `regular` does
    regular: {basic_economy: 0, economy: 1, business: 2}
    premium: {basic_economy: 1, economy: 2, business: 3}
    gold: {basic_economy: 1, economy: 2, business: 3}
  most: 5
  expense_limit: 150  # repaid for purchases while a bag is delayed; a person decides larger claims

# This section turns on the US, EU, UK and Montreal rules, which override the fares above. See docs/rights.md.
rights:
  carrier_country: US
  takes_reductions: true

care: {meal: 15, hotel: 150, after_hours: 3}
goodwill: {cancelled: 100, delayed: 50, late_minutes: 120, form: credit, tiers: [premium, gold], cabins: [business]}

sales:
  cabin: economy
  most_passengers: 6
  insurance: 30
  most_methods: {gift_card: 3, credit: 5}
  splits_changes: true
  name_letters: 3

# The most that one exception by a member of staff may cost the airline.
staff_limits: {agent: 300, supervisor: 3000}

# The most that the desk pays out by itself. A larger payout, or one in another currency, waits for staff.
payout_limits:
  USD: {per_write: 20000, per_customer: 30000, per_day: 500000}
  EUR: {per_write: 20000, per_customer: 30000, per_day: 500000}
  GBP: {per_write: 20000, per_customer: 30000, per_day: 500000}
  CAD: {per_write: 20000, per_customer: 30000, per_day: 500000}
  JPY: {per_write: 2000000, per_customer: 3000000, per_day: 50000000}
  KWD: {per_write: 6000, per_customer: 9000, per_day: 150000}

seating:
  business: {rows: [1, 3], letters: AC DF}
  economy: {rows: [10, 18], letters: ABC DEF}
  basic_economy: {rows: [19, 22], letters: ABC DEF}

articles: demo
# Numbers that the airline's help articles, steps and replies refer to by name.
figures:
  bag_kg: 23
  bag_cm: 158
  heavy_bag_kg: 32
  heavy_bag_fee: 100
  cabin_bag_kg: 10
  cabin_bag_length_cm: 56
  cabin_bag_width_cm: 35
  cabin_bag_depth_cm: 23
  liquid_ml: 100
  battery_wh: 100
  sports_fee: 75
  pet_fee: 125
  pet_kg: 8
  wifi_fee: 8
  lounge_fee: 50
  check_in_hours: 24
  airport_hours: 2
  airport_hours_abroad: 3
  bag_drop_minutes: 45
  bag_drop_minutes_abroad: 60
  gate_minutes: 15
  infant_age: 2
  alone_age: 5
  unescorted_age: 15
  escort_fee: 150
  pregnancy_letter_weeks: 28
  pregnancy_last_weeks: 36
  notice_hours: 48
