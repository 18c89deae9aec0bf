topic: your flight change
choice: Change it
ask_leg: Which part of booking {{ booking.code }} would you like to change?
leg_option: >-
  {% if leg == "both" %}Both{% else %}The {{ leg }}, from {{ flight.origin | city }} on {{ flight.date | day }}{% endif %}
suggest_days: >-
  Booking {{ booking.code }} leaves {{ flight.origin | city }} on {{ flight.date | day }}, and can be changed.
  {% if options | length == 1 %}The nearest I have is {{ options[0].label }}. Would you like that, or another date?
  {%- else %}Here are the nearest days. Pick a flight, or tell me another date.{% endif %}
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
refused_route_differs: A change has to keep booking {{ booking.code }} between {{ say("place", code=booking.origin) }} and {{ say("place", code=booking.destination) }}. For other airports you would need a new booking.
refused_no_change: That is what you have booked already.
refused_bad_connection: That wouldn't connect with the other flights on your booking; those may need to move too.
