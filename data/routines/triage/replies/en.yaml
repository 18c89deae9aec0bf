topic: your question about your flights
trips: |-
  {%- for trip in trips %}
  Booking {{ trip.booking.code }} ({{ "cancelled" if trip.booking.status == "cancelled" else say("cabin", cabin=trip.booking.cabin) }}):
  {%- for flight in trip.flights %}
  - {{ say("flight", flight=flight) }}{% if trip.booking.status == "active" %}. {{ say("state", flight=flight) }}{% endif %}
  {%- endfor %}
  {%- endfor %}
  {% if more %}You have {{ more }} more; name one by its code, city or date.{% endif %}
flight_status: 'Here is {{ say("flight") }}. {{ say("state") }}'
state: >-
  {%- if flight.status == "cancelled" %}The airline has cancelled it.
  {%- elif flight.status == "delayed" %}It is delayed{% if flight.expected_departure %} and now expected to leave at {{ flight.expected_departure | at(flight.origin) | time }}{% endif %}.
  {%- elif flight.status == "landed" %}It has landed.
  {%- elif flight.status == "flying" %}It is in the air{% if flight.expected_arrival %} and expected at {{ flight.expected_arrival | at(flight.destination) | time }}{% endif %}.
  {%- elif flight.status == "on_time" %}It is on time.
  {%- else %}No delay is reported.{% endif %}
unknown_flight: I can't find that flight in our timetable for that day.
nothing_upcoming: You have no upcoming flights.
