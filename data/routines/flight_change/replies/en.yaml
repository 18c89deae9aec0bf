topic: your flight change
choice: Change it
ask_leg: Which part of booking {{ booking.code }} would you like to change?
leg_option: >-
  {% if leg == "both" %}Both{% else %}The {{ leg }}, from {{ flight.origin | city }} on {{ flight.date | day }}{% endif %}
ask_date: Which date would you like?
ask_which_date: Which date do you mean?
suggest_days: >-
  Booking {{ booking.code }} leaves {{ flight.origin | city }} on {{ flight.date | day }}, and can be changed.
  {% if options | length == 1 %}The nearest I have is {{ options[0].label }}. Would you like that, or another date?
  {%- else %}Here are the nearest days. Pick a flight, or tell me another date.{% endif %}
ask_flight: >-
  {% if options | length == 1 %}I have {{ options[0].label }}. Would you like that?{% else %}Which flight from {{ flight.origin | city }} would you like?{% endif %}
route_option: >-
  {%- set leaves, lands = route[0].local_departure, route[-1].arrives | at(route[-1].destination) -%}
  {{ route[0].date | day }}, {{ leaves | time }}{% if leaves.date() != route[0].date %} ({{ leaves.date() | day }} local time){% endif %}
  to {{ lands | time }}{% if lands.date() > leaves.date() %} (+{{ (lands.date() - leaves.date()).days }}){% endif %},
  flight {{ route | map(attribute="number") | join(" and ") }},
  {% if route | length == 1 %}nonstop{% else %}via {{ route[0].destination | city }}{% endif %}:
  {% if price > 0 %}{{ price | money(currency) }} more{% elif price < 0 %}{{ price | money(currency) }} back{% else %}no charge{% endif %}
ask_payment: >-
  {% if options | length == 1 %}Shall I use your {{ options[0].label }}?
  {%- elif amount > 0 %}How would you like to pay the {{ amount | money(currency) }}?
  {%- else %}Where should the {{ amount | money(currency) }} go?{% endif %}
method_option: '{{ say("method") }}{% if method.balance is not none %} (balance {{ method.balance | money(currency) }}){% endif %}'

itinerary: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if new and flight not in new %} (unchanged){% endif %}
  {% endfor %}
fee: '{% if quote.fee %}, {{ "including" if quote.amount >= quote.fee else "counting" }} a change fee of {{ quote.fee | money(currency) }}{% endif %}'
offer_change: |-
  I can change booking {{ booking.code }}{% if booking.passengers | length > 1 %}, for {{ say("party") }},{% endif %} to this, in {{ say("cabin") }}:
  {{ say("itinerary") }}
  {% if quote.amount > 0 %}You would pay {{ quote.amount | money(currency) }} with your {{ say("method") }}{{ say("fee") }}.
  {%- elif quote.amount < 0 %}You would get {{ quote.amount | money(currency) }} back on your {{ say("method") }}{{ say("fee") }}.
  {%- else %}There is nothing to pay.{% endif %}
receipt_change: |-
  Booking {{ booking.code }} is changed. In {{ say("cabin") }}, you now have:
  {{ say("itinerary") }}
  {% if quote.amount > 0 %}I've charged {{ quote.amount | money(currency) }} to your {{ say("method") }}.
  {%- elif quote.amount < 0 %}{{ quote.amount | money(currency) }} will reach your {{ say("method") }} in {{ say("refund_time") }}.
  {%- else %}There was nothing to pay.{% endif %}

explain_timing: The change takes effect as soon as you say yes.{% if quote.amount < 0 %} The money arrives in {{ say("refund_time") }}.{% endif %}
explain_fee: >-
  {% if quote.fee %}The change fee is {{ quote.fee | money(currency) }}, and the sum below counts it.{% else %}There is no change fee, only any difference in fare.{% endif %}
explain_method: >-
  {% if quote.amount %}The offer names the payment method; tell me if you want another from your profile.{% else %}Nothing is charged.{% endif %}
explain_undo: Going back would be a new change, at the fares and seats of that moment.

refused_not_changeable: The fare of booking {{ booking.code }} doesn't allow changing flights. I can still change its cabin, or you can ask for a person.
refused_already_flown: The last flight on booking {{ booking.code }} has left, so I can't change it.
refused_segment_flown: That flight has already left, so I can only change the later ones.
refused_cabin_after_departure: The cabin can't be changed once travel has begun.
refused_unknown_cabin: We don't have that cabin.
refused_route_differs: A change has to keep booking {{ booking.code }} between {{ say("place", code=booking.origin) }} and {{ say("place", code=booking.destination) }}. For other airports you would need a new booking.
refused_no_change: That is what you have booked already.
refused_bad_date: That date has passed, or doesn't exist.
refused_no_flights: I can't find such a flight on that day.
refused_not_on_sale: That isn't on sale any more.
refused_no_seats: There aren't enough seats left in that cabin.
refused_bad_connection: That wouldn't connect with the other flights on your booking; those may need to move too.
refused_no_match: No flight with seats matches that exactly.
refused_guest_payment: That change {{ "costs" if amount > 0 else "pays back" }} {{ amount | money(currency) }}, and for that you need to be signed in.
refused_no_payment: Nothing on your profile can {{ "pay" if amount > 0 else "receive" }} the {{ amount | money(currency) }} for that change.
refused_unknown_payment: That payment method isn't on your profile.
refused_unusable_payment: That payment method can't be used for this, or its balance is too low.
