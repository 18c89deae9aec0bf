topic: su consulta
heading: 'Reserva {{ say("trip") }}{{ " (cancelada)" if booking.status == "cancelled" }}:'
covered_causes: >-
  {%- set causes = {"change_of_plan": "un cambio de planes", "health": "problemas de salud", "weather": "mal tiempo", "other": "otras causas"} -%}
  {% for cause in airline.cancellation.insured_reasons %}{{ "" if loop.first else (" u " if cause == "other" else " o ") if loop.last else ", " }}{{ causes[cause] }}{% endfor %}
fact_flights: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if booking.status == "active" %}. {{ say("state", flight=flight) }}{% endif %}
  {% endfor %}
fact_duration: |-
  {% for flight in flights -%}
  - El vuelo {{ flight.number }} dura {{ (flight.arrives - flight.departs) | duration }}.
  {% endfor -%}
  {% if flights | length > durations | length %}- Con las escalas, el viaje dura {{ durations | map("duration") | listed }}.{% endif %}
fact_passengers: >-
  - Tiene {{ booking.passengers | length }} pasajero{{ "s" if booking.passengers | length > 1 }}: {{ booking.passengers | map(attribute="name") | listed }}.
fact_fare: |-
  {% set is_mixed = booking.segments | selectattr("fare") | list or booking.segments | selectattr("cabin") | list -%}
  {% for journey in (trip.journeys if is_mixed else trip.journeys[:1]) -%}
  - {% if is_mixed %}Desde {{ journey.flights[0].origin | city }}, es{% else %}Es{% endif %} en {{ say("cabin", cabin=journey.cabin) }}{% if not airline.fare_follows_cabin %}, con tarifa {{ say("fare", fare=journey.fare) }}{% endif %}.
  {% endfor %}
fact_insurance: >-
  - {% if booking.insured %}Tiene seguro, que reembolsa la cancelación por {{ say("covered_causes") }}.{% else %}No tiene seguro.{% endif %}
fact_bags: >-
  {%- set party = trip.seated -%}
  - {% if customer %}Con su categoría {{ customer.tier | title }}, en{% else %}En{% endif %} {{ say("cabin", cabin=cabin) }}{% if airline.fares_in(cabin) | length > 1 %} con tarifa {{ say("fare") }}{% endif %} puede registrar gratis {{ free }} maleta{{ "s" if free != 1 }}
  {%- if party > 1 %} por pasajero, {{ free * party }} en total{% endif %}.
  {% if airline.bag_extra %}{{ say("tariff_extra", kind=airline.bag_extra) ~ "\n" ~ say("fact_extras") }}
  {%- else %}{% if airline.baggage.fee %}Cada maleta adicional cuesta {{ airline.baggage.fee | money(airline.currency) }}. {% endif %}Por ahora, la reserva
  {% if booking.bags %}tiene {{ booking.bags }} {{ "maleta registrada" if booking.bags == 1 else "maletas registradas" }}{% else %}no tiene maletas registradas{% endif %}.{% endif %}
fact_seats: |-
  {% for segment in booking.segments -%}
  - En el vuelo {{ segment.flight }}: {{ segment.seats | select | listed or "todavía sin asiento elegido" }}.
  {% endfor %}
fact_booked: '- Se reservó el {{ booking.booked_at.date() | long_date }} {{ say("at_time", moment=booking.booked_at) }} ({{ booking.booked_at | zone }}).'
fact_paid: >-
  - Pagó {{ booking.paid | money(currency) }}
  {%- for entry, method in payments %}{% if loop.length > 1 %}{{ ":" if loop.first else ";" }} {{ entry.amount | money(currency) }}{% endif %} {{ "con" if entry.amount >= 0 else "devueltos a" }} su {{ say("method", method=method) }}{% endfor %}.
fact_cancel: >-
  - {% if quote.amount and form is defined and form == "seller" %}Si cancela, la aerolínea reembolsa {{ quote.amount | money(currency) }} a quien le vendió el billete, que es quien debe hacérselo llegar.
  {%- elif quote.allowed %}Si cancela{{ " los vuelos que le quedan" if quote.changes.status is not defined }}, recibe {{ quote.amount | money(currency) }} {{ "de reembolso" if "refund" in quote.forms else "en crédito de vuelo" }}{% if quote.fee %}, ya descontado un cargo de {{ quote.fee | money(currency) }}{% endif %}.
  {%- if quote.rule == "taxes_only" %} La tarifa en sí no es reembolsable.{% endif %}
  {%- elif quote.rule == "already_cancelled" %}Ya está cancelada.
  {%- elif quote.rule == "already_flown" %}No puedo cancelarla, porque el viaje ya ha comenzado.
  {%- elif quote.rule == "not_cancellable" %}Su tarifa no admite cancelación.
  {%- elif quote.rule == "for_seller" %}Solo puede cancelarla quien se la vendió.
  {%- else %}Su cancelación tendría que decidirla una persona.{% endif %}
  {%- if covered %} Si cancela por {{ say("covered_causes") }}, su seguro le reembolsa {{ covered.amount | money(currency) }}.{% endif %}
fact_change: >-
  {%- set is_flat = quote.rows and quote.rows | rejectattr("change", "eq", "flat") | list | length == 0 -%}
  - {% if quote.rule == "free_rebooking" or (is_flat and not quote.fee) %}Puede cambiar a otro vuelo sin costo.
  {%- elif quote.allowed and quote.fee %}Puede cambiar de vuelo con un cargo de {{ quote.fee | money(currency) }}{{ " para todo el grupo" if trip.seated > 1 }}{{ " por trayecto" if airline.fees_per_journey and trip.legs | length > 1 }}{{ ", más la diferencia de tarifa, si la hay" if not is_flat }}.
  {%- elif quote.allowed %}Puede cambiar de vuelo sin cargo, solo con la diferencia de tarifa, si la hay.
  {%- elif quote.rule == "not_changeable" %}Su tarifa no permite cambiar de vuelo, aunque sí de clase.
  {%- elif quote.rule in ("already_cancelled", "already_flown") %}No le queda ningún vuelo que cambiar.
  {%- elif quote.rule == "quoted" %}El precio de un cambio depende del nuevo vuelo. Dígame un día y lo consulto.
  {%- elif quote.rule == "for_seller" %}Solo puede cambiarla quien se la vendió.
  {%- else %}El cambio tendría que decidirlo una persona.{% endif %}
total_paid: >-
  Estas {{ count }} reservas suman {% for currency, amount in totals.items() %}{{ amount | money(currency) }}{{ " y " if not loop.last }}{% endfor %} en total.
more_bookings: Tiene {{ more }} más; indíqueme cuál desea ver por su código, ciudad o fecha.
comparison: >-
  {%- set words = {"paid": ("más barata", "más cara"), "duration": ("de viaje más corto", "de viaje más largo"), "departure": ("que sale primero", "que sale más tarde"), "booked": ("que hizo primero", "que hizo en último lugar")}[measure] -%}
  La reserva {{ words[0] }} es {{ say("trip", trip=least) }}. La {{ words[1] }} es {{ say("trip", trip=most) }}.
fact_history: |-
  {% if trips %}Sus reservas:{% else %}No tiene ninguna reserva.{% endif %}
  {%- for trip in trips %}
  - {{ say("trip", trip=trip) }}: {{ "cancelada" if trip.booking.status == "cancelled" else "viaje realizado" if trip.flights[-1].status == "landed" else "activa" }}
  {%- endfor %}
  {% if trips and not trips | selectattr("booking.status", "eq", "cancelled") | list %}Ninguna está cancelada.{% endif %}
fact_tier: Según nuestros registros, su categoría es {{ customer.tier | title }}.
fact_balances: '{{ say("funds") }}'
fact_timing: Un reembolso llega a la tarjeta en {{ say("refund_time") }}, y el crédito de vuelo está disponible de inmediato.
fact_expiry: >-
  {% if airline.cancellation.credit_months %}El crédito de vuelo es válido durante {{ airline.cancellation.credit_months }} {{ "mes" if airline.cancellation.credit_months == 1 else "meses" }}.{% else %}No emitimos crédito de vuelo.{% endif %}
fact_no_later_insurance: No. El seguro solo se vende con una reserva nueva, así que no puedo añadirlo a una reserva ni quitarlo. Puedo decirle qué permite su tarifa sin él.
fact_no_party_change: >-
  {% if airline.cancellation.in_part %}No se puede añadir a nadie a una reserva, pero puedo cancelar el billete de un pasajero.{% else %}No. El número de pasajeros de una reserva no se puede cambiar.{% endif %}
  Puedo hacer una reserva aparte para otra persona o corregir los datos de un pasajero.
fact_no_split_cabin: >-
  {% if not airline.changes.in_part %}Un pasajero no puede cambiar de clase sin los demás. {% endif %}
  {%- if airline.changes.mixed_cabins %}Se puede cambiar de clase un solo trayecto.{% else %}Una reserva tiene una sola clase para todos sus vuelos.{% endif %}
  {% if airline.changes.in_part %}Pueden cambiar de clase solo algunos pasajeros, que pasan a una reserva propia.{% else %}Puedo cambiar la clase para todos los pasajeros de la reserva.{% endif %}
fact_no_other_airport: >-
  {% set fares = airline.fares.items() | selectattr("1.other_airports") | map("first") | list -%}
  {% if fares %}Solo se puede cambiar de aeropuerto con {{ "la tarifa" if fares | length == 1 else "las tarifas" }} {{ fares | listed }}.{% else %}No. En un cambio se mantienen los aeropuertos de la reserva.{% endif %}
  Puedo cambiar las fechas o los vuelos, o hacer una reserva nueva para otros aeropuertos.
fact_no_fewer_bags: >-
  {% if airline.bag_extra %}Si me lo pide, puedo quitar una maleta de un pasajero en un trayecto.{% else %}No. Se pueden añadir maletas registradas a una reserva, pero no quitarlas.{% endif %}
fact_no_exceptions: Lo siento, pero no. Tengo que aplicar las normas de la aerolínea y no puedo hacer excepciones.
fact_extras: '{% if lines %}{{ say("extra_lines") }}{% else %}- No se ha añadido ningún extra.{% endif %}'
heading_sale: "La reserva que le ofrezco:"
