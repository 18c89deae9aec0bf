topic: su cambio de vuelo
choice: Cambiarlo
ask_leg: ¿Qué trayecto de la reserva {{ booking.code }} desea cambiar?
suggest_days: >-
  El vuelo de la reserva {{ booking.code }} sale de {{ flight.origin | city }} el {{ flight.date | day }} y admite cambios.
  {% if options | length == 1 %}Lo más cercano que tengo es el {{ options[0].label }}. ¿Le parece bien o prefiere otra fecha?
  {%- else %}Estos son los días más cercanos. Elija un vuelo o indíqueme otra fecha.{% endif %}
itinerary: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if new and flight not in new %} (sin cambios){% endif %}
  {% endfor %}
fee: >-
  {% if quote.fee %}El importe incluye un cargo por cambio de {{ quote.fee | money(currency) }}
  {%- if quote.difference > 0 %} más {{ quote.difference | money(currency) }} de diferencia de tarifa{% elif quote.difference < 0 %}, compensado con una tarifa {{ quote.difference | money(currency) }} más baja{% endif %}.
  {%- elif quote.difference and (quote.taxes or quote.extras) %}La tarifa es {{ quote.difference | money(currency) }} más {{ "alta" if quote.difference > 0 else "baja" }}.{% endif %}
  {%- if quote.taxes %} Los impuestos {{ "suben" if quote.taxes > 0 else "bajan" }} {{ quote.taxes | money(currency) }}.{% endif %}
  {%- if quote.extras %} Sus maletas y extras cuestan {{ quote.extras | money(currency) }} más que antes.{% endif %}
proposal: >-
  Si el vuelo siguiente no le conviene, pida otros vuelos{% if disruption and disruption.refundable %} o un reembolso{% endif %}.
offer_change: |-
  Puedo cambiar la reserva {{ booking.code }}{% if booking.passengers | length > 1 %}, para {{ say("party") }},{% endif %} a este itinerario, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  {{ say("sum") }}
receipt_change: |-
  He cambiado la reserva {{ booking.code }}. Su itinerario, {{ say("in_cabin") }}, queda así:
  {{ say("itinerary") }}
  {{ say("paid") }}

explain_timing: El cambio se aplica en cuanto me diga que sí.{% if quote.amount < 0 %} El dinero llega en {{ say("refund_time") }}.{% endif %}
explain_fee: >-
  {% if quote.fee or quote.taxes or quote.extras %}{{ say("fee") }}{% elif quote.amount %}No hay cargo por cambio. Los {{ quote.amount | money(currency) }} son la diferencia entre la nueva tarifa y la que pagó.{% else %}No hay cargo por cambio, y la tarifa es la misma.{% endif %}
explain_method: >-
  {% if quote.amount > 0 %}Se carga a su {{ say("method") }}; dígame si prefiere otro medio de pago de su perfil.{% elif quote.amount %}Recibirá {{ say("paying_back") }}.{% else %}No se cobra nada.{% endif %}
explain_undo: Volver atrás sería un nuevo cambio, con las tarifas y los asientos que haya en ese momento.
fares: >-
  {% for name in trip.journeys | map(attribute="cabin" if airline.fare_follows_cabin else "fare") | unique %}
  {{- say("cabin", cabin=name) if airline.fare_follows_cabin else say("fare", fare=name) }}{{ " / " if not loop.last }}{% endfor %}

refused_not_changeable: >-
  {% if waiver %}{{ waiver }} {% endif %}La tarifa de la reserva {{ booking.code }} ({{ say("fares") }}) no permite cambiar de vuelo.
  {% if airline.fares.values() | selectattr("cabins") | list %}Puedo pasarla a una tarifa superior{% else %}Aún puedo cambiarla de clase{% endif %}, o puede pedir hablar con una persona.
refused_already_flown: El último vuelo de la reserva {{ booking.code }} ya ha salido, así que no puedo cambiarla.
refused_segment_flown: Ese vuelo ya ha salido, así que solo puedo cambiar los siguientes.
refused_cabin_after_departure: No se puede cambiar de clase una vez comenzado el viaje.
refused_route_differs: No puedo cambiar los aeropuertos, porque la tarifa de la reserva {{ booking.code }} es para viajar entre {{ say("place", code=booking.origin) }} y {{ say("place", code=trip.destination) }}. Puedo cambiar las fechas o los vuelos, o hacer una reserva nueva para otros aeropuertos.
refused_no_change: Eso es lo que ya tiene reservado.
refused_bad_connection: Eso no encaja con los demás vuelos de su reserva; quizá haya que cambiarlos también.
ask_sure: ¿Desea cambiar un vuelo a otro día, otra hora u otra clase?
ask_cabin: La reserva {{ booking.code }} es en {{ say("cabin") }}. ¿Qué {{ "tarifa o clase" if airline.fares.values() | selectattr("cabins") | list else "clase" }} prefiere?
cabin_all_flights: Una reserva tiene una sola clase, así que la nueva se aplicaría a todos sus vuelos.
refused_cabin_one_direction: No puedo cambiar la clase de un solo trayecto, porque una reserva tiene una sola clase. Puedo cambiarla para toda la reserva {{ booking.code }}.
refused_some_passengers: Todos los pasajeros de la reserva {{ booking.code }} tienen los mismos vuelos y la misma clase, así que no puedo cambiarlos solo para algunos. Puedo cambiarlos para todos.
refused_no_such_cabin: La reserva {{ booking.code }} ya es en {{ say("cabin") }}, y no tenemos ninguna clase más allá de esa.
new_terms: >-
  {%- for journey in after.journeys %}{% set before = trip.journeys[loop.index0] %}
  {%- if journey.fare != before.fare or (journey.cabin != before.cabin and journey.cabin != cabin) or journey.cabin != after.booking.cabin %} Desde {{ journey.flights[0].origin | city }}, es en {{ say("cabin", cabin=journey.cabin) }} con tarifa {{ say("fare", fare=journey.fare) }}
  {%- if journey.segments[0].cancels_as %}, con las condiciones de la tarifa {{ say("fare", fare=journey.segments[0].cancels_as) }} si cancela{% endif %}.{% endif %}
  {%- endfor %}{% if waiver %} {{ waiver }}{% endif %}
in_cabin: '{% if after.journeys | map(attribute="cabin") | unique | list | length == 1 %}en {{ say("cabin") }}{% else %}en {{ say("cabin", cabin=after.booking.cabin) }} a la ida{% endif %}'
sum: >-
  {% if quote.amount > 0 %}Pagaría {{ quote.amount | money(currency) }}{{ ":" if payments | length > 1 }} {{ say("paying") }}.
  {%- elif quote.amount < 0 %}Obtendría {{ say("paying_back") }}.
  {%- else %}No hay nada que pagar.{% endif %} {{ [say("fee"), say("new_terms")] | select | join(" ") }}
paid: >-
  {% if quote.amount > 0 and payments | length > 1 %}Ha pagado {{ say("paying") }}.
  {%- elif quote.amount > 0 %}He cargado {{ quote.amount | money(currency) }} a su {{ say("method") }}.
  {%- elif quote.amount < 0 and payments | length > 1 %}Recibirá {{ say("paying_back") }}.
  {%- elif quote.amount < 0 %}Recibirá {{ quote.amount | money(currency) }} en su {{ say("method") }} en {{ say("refund_time") }}.
  {%- else %}No ha habido nada que pagar.{% endif %} {{ say("new_terms") }}
offer_change_part: |-
  Puedo pasar a {{ booking.passengers | map(attribute="name") | listed }} a una reserva aparte con este itinerario, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  La reserva {{ booking.code }} queda igual para {{ staying | map(attribute="name") | listed }}. {{ say("sum") }}
receipt_change_part: |-
  La reserva {{ booking.code }} queda igual para {{ staying | map(attribute="name") | listed }}. La nueva reserva de {{ booking.passengers | map(attribute="name") | listed }} es {{ code }}, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  {{ say("paid") }}
refused_lower_fare: Puedo pasar una reserva a una tarifa más cara, pero no a una más barata.
refused_unknown_fare_name: No tenemos ninguna tarifa con ese nombre.
offer_quoted: |-
  Puedo cambiar la reserva {{ booking.code }}{% if booking.passengers | length > 1 %}, para {{ say("party") }},{% endif %} a este itinerario, en {{ say("cabin") }}{% if fare %} con {{ say("fare_option") }}{% endif %}:
  {{ say("itinerary") }}
  {{ say("quoted_money") }}
receipt_quoted: |-
  He cambiado la reserva {{ booking.code }}. Su itinerario, en {{ say("cabin") }}, queda así:
  {{ say("itinerary") }}
  {{ say("quoted_money") }}
refused_after_no_show: En la reserva {{ booking.code }} no se tomó un vuelo, y después de eso los demás ya no se pueden cambiar.
