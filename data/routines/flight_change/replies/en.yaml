topic: your flight change
choice: Change it
ask_leg: Which part of booking {{ booking.code }} would you like to change?
suggest_days: >-
  Booking {{ booking.code }} leaves {{ flight.origin | city }} on {{ flight.date | day }}, and can be changed.
  {% if options | length == 1 %}The nearest I have is {{ options[0].label }}. Would you like that, or another date?
  {%- else %}Here are the nearest days. Pick a flight, or tell me another date.{% endif %}
itinerary: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if new and flight not in new %} (unchanged){% endif %}
  {% endfor %}
fee: >-
  {% if quote.fee %}That is a change fee of {{ quote.fee | money(currency) }}
  {%- if quote.difference > 0 %} plus {{ quote.difference | money(currency) }} more in fare{% elif quote.difference < 0 %}, set against a fare that is {{ quote.difference | money(currency) }} lower{% endif %}.
  {%- elif quote.difference and (quote.taxes or quote.extras) %}The fare is {{ quote.difference | money(currency) }} {{ "higher" if quote.difference > 0 else "lower" }}.{% endif %}
  {%- if quote.taxes %} Taxes are {{ quote.taxes | money(currency) }} {{ "higher" if quote.taxes > 0 else "lower" }}.{% endif %}
  {%- if quote.extras %} Your bags and extras cost {{ quote.extras | money(currency) }} more than they did.{% endif %}
proposal: >-
  If the flight below does not suit you, ask for other flights{% if disruption and disruption.refundable %} or a refund{% endif %}.
offer_change: |-
  I can change booking {{ booking.code }}{% if booking.passengers | length > 1 %}, for {{ say("party") }},{% endif %} to this, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  {{ say("sum") }}
receipt_change: |-
  Booking {{ booking.code }} is changed. {{ say("in_cabin") | capitalize }}, you now have:
  {{ say("itinerary") }}
  {{ say("paid") }}

explain_timing: The change takes effect as soon as you say yes.{% if quote.amount < 0 %} The money arrives in {{ say("refund_time") }}.{% endif %}
explain_fee: >-
  {% if quote.fee or quote.taxes or quote.extras %}{{ say("fee") }}{% elif quote.amount %}There is no change fee. The {{ quote.amount | money(currency) }} is the difference between the new fare and the one that you paid.{% else %}There is no change fee, and the fare is the same.{% endif %}
explain_method: >-
  {% if quote.amount > 0 %}It goes on your {{ say("method") }}; tell me if you want another method from your profile.{% elif quote.amount %}You get {{ say("paying_back") }}.{% else %}Nothing is charged.{% endif %}
explain_undo: Going back would be a new change, at the fares and seats of that moment.
fares: >-
  {% for name in trip.journeys | map(attribute="cabin" if airline.fare_follows_cabin else "fare") | unique %}
  {{- say("cabin", cabin=name) if airline.fare_follows_cabin else say("fare", fare=name) }}{{ " / " if not loop.last }}{% endfor %}

refused_not_changeable: >-
  {% if waiver %}{{ waiver }} {% endif %}The fare of booking {{ booking.code }} ({{ say("fares") }}) doesn't allow changing flights.
  {% if airline.fares.values() | selectattr("cabins") | list %}I can move it up to another fare{% else %}I can still change its cabin{% endif %}, or you can ask for a person.
refused_already_flown: The last flight on booking {{ booking.code }} has left, so I can't change it.
refused_segment_flown: That flight has already left, so I can only change the later ones.
refused_cabin_after_departure: The cabin can't be changed once travel has begun.
refused_route_differs: I can't change the airports, because the fare of booking {{ booking.code }} is between {{ say("place", code=booking.origin) }} and {{ say("place", code=trip.destination) }}. I can change its dates or flights, or make a new booking for other airports.
refused_no_change: That is what you have booked already.
refused_bad_connection: That wouldn't connect with the other flights on your booking; those may need to move too.
ask_sure: Do you want to move a flight to another day, time or cabin?
ask_cabin: Booking {{ booking.code }} is in {{ say("cabin") }}. Which {{ "fare or cabin" if airline.fares.values() | selectattr("cabins") | list else "cabin" }} would you like?
cabin_all_flights: A booking has one cabin, so the new cabin would be for all of its flights.
refused_cabin_one_direction: I can't change the cabin for one direction alone, because a booking has one cabin. I can change it for all of booking {{ booking.code }}.
refused_some_passengers: Everyone on booking {{ booking.code }} has the same flights and cabin, so I can't change them for some passengers alone. I can change them for everyone.
refused_no_such_cabin: Booking {{ booking.code }} is in {{ say("cabin") }} already, and we have no cabin beyond it.
new_terms: >-
  {%- for journey in after.journeys %}{% set before = trip.journeys[loop.index0] %}
  {%- if journey.fare != before.fare or (journey.cabin != before.cabin and journey.cabin != cabin) or journey.cabin != after.booking.cabin %} From {{ journey.flights[0].origin | city }}, that is {{ say("cabin", cabin=journey.cabin) }} on the {{ say("fare", fare=journey.fare) }} fare
  {%- if journey.segments[0].cancels_as %}, with the terms of {{ say("fare", fare=journey.segments[0].cancels_as) }} if you cancel{% endif %}.{% endif %}
  {%- endfor %}{% if waiver %} {{ waiver }}{% endif %}
in_cabin: '{% if after.journeys | map(attribute="cabin") | unique | list | length == 1 %}in {{ say("cabin") }}{% else %}in {{ say("cabin", cabin=after.booking.cabin) }} on the way out{% endif %}'
sum: >-
  {% if quote.amount > 0 %}You would pay {{ quote.amount | money(currency) }}{{ ":" if payments | length > 1 }} {{ say("paying") }}.
  {%- elif quote.amount < 0 %}You would get {{ say("paying_back") }}.
  {%- else %}There is nothing to pay.{% endif %} {{ [say("fee"), say("new_terms")] | select | join(" ") }}
paid: >-
  {% if quote.amount > 0 and payments | length > 1 %}You paid {{ say("paying") }}.
  {%- elif quote.amount > 0 %}I've charged {{ quote.amount | money(currency) }} to your {{ say("method") }}.
  {%- elif quote.amount < 0 and payments | length > 1 %}You get {{ say("paying_back") }}.
  {%- elif quote.amount < 0 %}{{ quote.amount | money(currency) }} will reach your {{ say("method") }} in {{ say("refund_time") }}.
  {%- else %}There was nothing to pay.{% endif %} {{ say("new_terms") }}
offer_change_part: |-
  I can move {{ booking.passengers | map(attribute="name") | listed }} to a separate booking with this, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  Booking {{ booking.code }} stays as it is for {{ staying | map(attribute="name") | listed }}. {{ say("sum") }}
receipt_change_part: |-
  Booking {{ booking.code }} stays as it was for {{ staying | map(attribute="name") | listed }}. The new booking for {{ booking.passengers | map(attribute="name") | listed }} is {{ code }}, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  {{ say("paid") }}
refused_lower_fare: I can move a booking up to a dearer fare, but not down to a cheaper one.
refused_unknown_fare_name: We have no fare of that name.
offer_quoted: |-
  I can change booking {{ booking.code }}{% if booking.passengers | length > 1 %}, for {{ say("party") }},{% endif %} to this, in {{ say("cabin") }}{% if fare %} on {{ say("fare_option") }}{% endif %}:
  {{ say("itinerary") }}
  {{ say("quoted_money") }}
receipt_quoted: |-
  Booking {{ booking.code }} is changed. In {{ say("cabin") }}, you now have:
  {{ say("itinerary") }}
  {{ say("quoted_money") }}
refused_after_no_show: A flight on booking {{ booking.code }} was missed, and after that its other flights can't be changed.
