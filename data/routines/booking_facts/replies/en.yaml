topic: your question
heading: 'Booking {{ say("trip") }}{{ " (cancelled)" if booking.status == "cancelled" }}:'
fact_flights: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if booking.status == "active" %}. {{ say("state", flight=flight) }}{% endif %}
  {% endfor %}
fact_duration: |-
  {% for flight in flights -%}
  - Flight {{ flight.number }} takes {{ (flight.arrives - flight.departs) | duration }}.
  {% endfor -%}
  {% if flights | length > durations | length %}- With stops, the journey takes {{ durations | map("duration") | listed }}.{% endif %}
fact_passengers: >-
  - It has {{ booking.passengers | length }} passenger{{ "s" if booking.passengers | length > 1 }}: {{ booking.passengers | map(attribute="name") | listed }}.
fact_fare: |-
  {% set is_mixed = booking.segments | selectattr("fare") | list or booking.segments | selectattr("cabin") | list -%}
  {% for journey in (trip.journeys if is_mixed else trip.journeys[:1]) -%}
  - {% if is_mixed %}From {{ journey.flights[0].origin | city }}, it{% else %}It{% endif %} is in {{ say("cabin", cabin=journey.cabin) }}{% if not airline.fare_follows_cabin %}, on the {{ say("fare", fare=journey.fare) }} fare{% endif %}.
  {% endfor %}
fact_insurance: >-
  - {% if booking.insured %}It is insured, which refunds a cancellation for {{ airline.cancellation.insured_reasons | listed("or") }} reasons.{% else %}It is not insured.{% endif %}
fact_bags: >-
  {%- set party = trip.seated -%}
  - {% if customer %}As a {{ customer.tier }} member in{% else %}In{% endif %} {{ say("cabin", cabin=cabin) }}{% if airline.fares_in(cabin) | length > 1 %} on the {{ say("fare") }} fare{% endif %}, you can check {{ free }} bag{{ "s" if free != 1 }} free
  {%- if party > 1 %} per passenger, {{ free * party }} in all{% endif %}.
  {% if airline.bag_extra %}{{ say("tariff_extra", kind=airline.bag_extra) ~ "\n" ~ say("fact_extras") }}
  {%- else %}{% if airline.baggage.fee %}Each further bag costs {{ airline.baggage.fee | money(airline.currency) }}. {% endif %}The booking has {{ booking.bags or "no" }} checked bag{{ "s" if booking.bags != 1 }} so far.{% endif %}
fact_seats: |-
  {% for segment in booking.segments -%}
  - On flight {{ segment.flight }}: {{ segment.seats | select | listed or "no seat chosen yet" }}.
  {% endfor %}
fact_booked: '- It was booked on {{ booking.booked_at.date() | long_date }} at {{ booking.booked_at | time }} ({{ booking.booked_at | zone }}).'
fact_paid: >-
  - You paid {{ booking.paid | money(currency) }}
  {%- for entry, method in payments %}{% if loop.length > 1 %}{{ ":" if loop.first else "," }} {{ entry.amount | money(currency) }}{% endif %} {{ "with" if entry.amount >= 0 else "back to" }} your {{ say("method", method=method) }}{% endfor %}.
fact_cancel: >-
  - {% if quote.amount and form is defined and form == "seller" %}If you cancel, the airline refunds {{ quote.amount | money(currency) }} to whoever sold you the ticket, and it is for them to pass it on to you.
  {%- elif quote.allowed %}If you cancel{{ " the flights still to come" if quote.changes.status is not defined }}, you get {{ quote.amount | money(currency) }} {{ "back" if "refund" in quote.forms else "in flight credit" }}{% if quote.fee %}, after a fee of {{ quote.fee | money(currency) }}{% endif %}.
  {%- if quote.rule == "taxes_only" %} The fare itself can't be refunded.{% endif %}
  {%- elif quote.rule == "already_cancelled" %}It is cancelled already.
  {%- elif quote.rule == "already_flown" %}I can't cancel it, because travel has begun.
  {%- elif quote.rule == "not_cancellable" %}Its fare can't be cancelled.
  {%- elif quote.rule == "for_seller" %}Only whoever sold it to you can cancel it.
  {%- else %}A person would have to decide on cancelling it.{% endif %}
  {%- if covered %} For {{ airline.cancellation.insured_reasons | listed("or") }} reasons, your insurance refunds {{ covered.amount | money(currency) }}.{% endif %}
fact_change: >-
  {%- set is_flat = quote.rows and quote.rows | rejectattr("change", "eq", "flat") | list | length == 0 -%}
  - {% if quote.rule == "free_rebooking" or (is_flat and not quote.fee) %}You can move to another flight free of charge.
  {%- elif quote.allowed and quote.fee %}You can change flights for a fee of {{ quote.fee | money(currency) }}{{ " for the party" if trip.seated > 1 }}{{ " each way" if airline.fees_per_journey and trip.legs | length > 1 }}{{ ", and any difference in fare" if not is_flat }}.
  {%- elif quote.allowed %}You can change flights with no fee, for any difference in fare.
  {%- elif quote.rule == "not_changeable" %}Its fare doesn't allow changing flights, though the cabin can be changed.
  {%- elif quote.rule in ("already_cancelled", "already_flown") %}It has no flight left to change.
  {%- elif quote.rule == "quoted" %}The price of a change depends on the new flight. Tell me a day, and I'll look it up.
  {%- elif quote.rule == "for_seller" %}Only whoever sold it to you can change it.
  {%- else %}A person would have to decide on changing it.{% endif %}
total_paid: >-
  These {{ count }} bookings come to {% for currency, amount in totals.items() %}{{ amount | money(currency) }}{{ " and " if not loop.last }}{% endfor %} in all.
more_bookings: You have {{ more }} more; name one by its code, city or date.
comparison: >-
  {%- set words = {"paid": ("cheapest", "dearest"), "duration": ("shortest", "longest"), "departure": ("first to leave", "last to leave"), "booked": ("first that you booked", "last that you booked")}[measure] -%}
  The {{ words[0] }} is {{ say("trip", trip=least) }}. The {{ words[1] }} is {{ say("trip", trip=most) }}.
fact_history: |-
  {% if trips %}Your bookings:{% else %}You have no bookings.{% endif %}
  {%- for trip in trips %}
  - {{ say("trip", trip=trip) }}: {{ "cancelled" if trip.booking.status == "cancelled" else "flown" if trip.flights[-1].status == "landed" else "active" }}
  {%- endfor %}
  {% if trips and not trips | selectattr("booking.status", "eq", "cancelled") | list %}None of them is cancelled.{% endif %}
fact_tier: Our records show you as a {{ customer.tier }} member.
fact_balances: '{{ say("funds") }}'
fact_timing: A refund reaches a card in {{ say("refund_time") }}, and flight credit is there at once.
fact_expiry: >-
  {% if airline.cancellation.credit_months %}Flight credit is valid for {{ airline.cancellation.credit_months }} months.{% else %}We issue no flight credit.{% endif %}
fact_no_later_insurance: No. Insurance is sold only with a new booking, so I can neither add it to a booking nor take it off. I can tell you what your fare allows without it.
fact_no_party_change: >-
  {% if airline.cancellation.in_part %}Nobody can be added to a booking, but I can cancel one passenger's ticket.{% else %}No. The number of passengers on a booking can't change.{% endif %}
  I can make a separate booking for someone else, or correct a passenger's details.
fact_no_split_cabin: >-
  {% if not airline.changes.in_part %}One passenger can't move to another cabin without the others. {% endif %}
  {%- if airline.changes.mixed_cabins %}One direction can move to another cabin by itself.{% else %}A booking has one cabin for all of its flights.{% endif %}
  {% if airline.changes.in_part %}Some of the passengers can move to another cabin, on a booking of their own.{% else %}I can change the cabin for everyone on the booking.{% endif %}
fact_no_other_airport: >-
  {% set fares = airline.fares.items() | selectattr("1.other_airports") | map("first") | list -%}
  {% if fares %}Only the {{ fares | listed }} fare allows a change of airport.{% else %}No. A change keeps the airports of the booking.{% endif %}
  I can change its dates or flights, or make a new booking for other airports.
fact_no_fewer_bags: >-
  {% if airline.bag_extra %}I can take a bag off for a passenger and a direction, if you ask me to.{% else %}No. Checked bags can be added to a booking, but not taken off.{% endif %}
fact_no_exceptions: I'm sorry, but no. I have to apply the airline's rules, and can't make an exception to them.
fact_extras: '{% if lines %}{{ say("extra_lines") }}{% else %}- No extras have been added.{% endif %}'
heading_sale: "The booking that I am offering:"
