topic: информация о ваших рейсах
trips: |-
  {%- for trip in trips %}
  Бронирование {{ trip.booking.code }} ({{ "отменено" if trip.booking.status == "cancelled" else say("cabin", cabin=trip.booking.cabin) }}):
  {%- for flight in trip.flights %}
  - {{ say("flight", flight=flight) }}{% if trip.booking.status == "active" %}. {{ say("state", flight=flight) }}{% endif %}
  {%- endfor %}
  {%- endfor %}
  {% if more %}Других бронирований у вас: {{ more }}. Назовите код, город или дату нужного.{% endif %}
flight_status: 'Вот {{ say("flight") }}. {{ say("state") }}'
state: >-
  {%- if flight.status == "cancelled" %}Рейс отменён авиакомпанией.
  {%- elif flight.status == "delayed" %}Рейс задерживается{% if flight.expected_departure %}, вылет ожидается в {{ flight.expected_departure | at(flight.origin) | time }}{% endif %}.
  {%- elif flight.status == "landed" %}Самолёт приземлился.
  {%- elif flight.status == "flying" %}Самолёт в пути{% if flight.expected_arrival %}, прилёт ожидается в {{ flight.expected_arrival | at(flight.destination) | time }}{% endif %}.
  {%- elif flight.status == "on_time" %}Рейс выполняется по расписанию.
  {%- else %}Сведений о задержке нет.{% endif %}
unknown_flight: В нашем расписании на этот день такого рейса нет.
nothing_upcoming: У вас нет предстоящих рейсов.
