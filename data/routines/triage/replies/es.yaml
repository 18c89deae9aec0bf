topic: su consulta sobre sus vuelos
trips: |-
  {%- for trip in trips %}
  Reserva {{ trip.booking.code }} ({{ "cancelada" if trip.booking.status == "cancelled" else say("cabin", cabin=trip.booking.cabin) }}):
  {%- for flight in trip.flights %}
  - {{ say("flight", flight=flight) }}{% if trip.booking.status == "active" %}. {{ say("state", flight=flight) }}{% endif %}
  {%- endfor %}
  {%- endfor %}
  {% if more %}Tiene {{ more }} más; indíqueme cuál desea ver por su código, ciudad o fecha.{% endif %}
flight_status: 'Este es el {{ say("flight") }}. {{ say("state") }}'
state: >-
  {%- if flight.status == "cancelled" %}La aerolínea lo ha cancelado.
  {%- elif flight.status == "delayed" %}Lleva retraso{% if flight.expected_departure %} y ahora se prevé que salga {{ say("at_time", moment=flight.expected_departure | at(flight.origin)) }}{% endif %}.
  {%- elif flight.status == "landed" %}Ya ha aterrizado.
  {%- elif flight.status == "flying" %}Está en el aire{% if flight.expected_arrival %} y se prevé que llegue {{ say("at_time", moment=flight.expected_arrival | at(flight.destination)) }}{% endif %}.
  {%- elif flight.status == "on_time" %}Está en horario.
  {%- else %}No consta ningún retraso.{% endif %}
unknown_flight: No encuentro ese vuelo en nuestro horario de ese día.
nothing_upcoming: No tiene ningún vuelo próximo.
