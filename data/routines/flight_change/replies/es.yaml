topic: su cambio de vuelo
choice: Cambiarlo
ask_leg: ¿Qué trayecto de la reserva {{ booking.code }} desea cambiar?
leg_option: >-
  {% if leg == "both" %}Ambos{% else %}La {{ "ida" if leg == "outbound" else "vuelta" }}, desde {{ flight.origin | city }} el {{ flight.date | day }}{% endif %}
ask_date: ¿Qué fecha prefiere?
ask_which_date: ¿A qué fecha se refiere?
suggest_days: >-
  El vuelo de la reserva {{ booking.code }} sale de {{ flight.origin | city }} el {{ flight.date | day }} y admite cambios.
  {% if options | length == 1 %}Lo más cercano que tengo es el {{ options[0].label }}. ¿Le parece bien o prefiere otra fecha?
  {%- else %}Estos son los días más cercanos. Elija un vuelo o indíqueme otra fecha.{% endif %}
ask_flight: >-
  {% if options | length == 1 %}Tengo el {{ options[0].label }}. ¿Le parece bien?{% else %}¿Qué vuelo desde {{ flight.origin | city }} prefiere?{% endif %}
route_option: >-
  {%- set leaves, lands = route[0].local_departure, route[-1].arrives | at(route[-1].destination) -%}
  {{ route[0].date | day }}, de {{ leaves | time }}{% if leaves.date() != route[0].date %} ({{ leaves.date() | day }}, hora local){% endif %}
  a {{ lands | time }}{% if lands.date() > leaves.date() %} (+{{ (lands.date() - leaves.date()).days }}){% endif %},
  {{ "vuelo" if route | length == 1 else "vuelos" }} {{ route | map(attribute="number") | join(" y ") }},
  {% if route | length == 1 %}directo{% else %}con escala en {{ route[0].destination | city }}{% endif %}:
  {% if price > 0 %}{{ price | money(currency) }} más{% elif price < 0 %}{{ price | money(currency) }} a su favor{% else %}sin costo{% endif %}
ask_payment: >-
  {% if options | length == 1 %}¿Desea que use su {{ options[0].label }}?
  {%- elif amount > 0 %}¿Cómo desea pagar los {{ amount | money(currency) }}?
  {%- else %}¿Dónde desea recibir los {{ amount | money(currency) }}?{% endif %}
method_option: '{{ say("method") }}{% if method.balance is not none %} (saldo: {{ method.balance | money(currency) }}){% endif %}'

itinerary: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if new and flight not in new %} (sin cambios){% endif %}
  {% endfor %}
fee: '{% if quote.fee %}, {{ "incluido" if quote.amount >= quote.fee else "contando ya" }} un cargo por cambio de {{ quote.fee | money(currency) }}{% endif %}'
offer_change: |-
  Puedo cambiar la reserva {{ booking.code }}{% if booking.passengers | length > 1 %}, para {{ say("party") }},{% endif %} a este itinerario, en {{ say("cabin") }}:
  {{ say("itinerary") }}
  {% if quote.amount > 0 %}Pagaría {{ quote.amount | money(currency) }} con su {{ say("method") }}{{ say("fee") }}.
  {%- elif quote.amount < 0 %}Le devolveríamos {{ quote.amount | money(currency) }} a su {{ say("method") }}{{ say("fee") }}.
  {%- else %}No hay nada que pagar.{% endif %}
receipt_change: |-
  He cambiado la reserva {{ booking.code }}. Su itinerario, en {{ say("cabin") }}, queda así:
  {{ say("itinerary") }}
  {% if quote.amount > 0 %}He cargado {{ quote.amount | money(currency) }} a su {{ say("method") }}.
  {%- elif quote.amount < 0 %}Recibirá {{ quote.amount | money(currency) }} en su {{ say("method") }} en {{ say("refund_time") }}.
  {%- else %}No ha habido nada que pagar.{% endif %}

explain_timing: El cambio se aplica en cuanto me diga que sí.{% if quote.amount < 0 %} El dinero llega en {{ say("refund_time") }}.{% endif %}
explain_fee: >-
  {% if quote.fee %}El cargo por cambio es de {{ quote.fee | money(currency) }} y ya está contado en el importe que figura a continuación.{% else %}No hay cargo por cambio, solo la diferencia de tarifa, si la hay.{% endif %}
explain_method: >-
  {% if quote.amount %}La oferta indica el medio de pago; dígame si prefiere otro de su perfil.{% else %}No se cobra nada.{% endif %}
explain_undo: Volver atrás sería un nuevo cambio, con las tarifas y los asientos que haya en ese momento.

refused_not_changeable: La tarifa de la reserva {{ booking.code }} no permite cambiar de vuelo. Aún puedo cambiarla de clase, o puede pedir hablar con una persona.
refused_already_flown: El último vuelo de la reserva {{ booking.code }} ya ha salido, así que no puedo cambiarla.
refused_segment_flown: Ese vuelo ya ha salido, así que solo puedo cambiar los siguientes.
refused_cabin_after_departure: No se puede cambiar de clase una vez comenzado el viaje.
refused_unknown_cabin: No disponemos de esa clase.
refused_route_differs: Al cambiar la reserva {{ booking.code }} hay que mantener la ruta entre {{ say("place", code=booking.origin) }} y {{ say("place", code=booking.destination) }}. Para otros aeropuertos necesitaría una reserva nueva.
refused_no_change: Eso es lo que ya tiene reservado.
refused_bad_date: Esa fecha ya ha pasado o no existe.
refused_no_flights: No encuentro un vuelo así para ese día.
refused_not_on_sale: Eso ya no está a la venta.
refused_no_seats: No quedan suficientes asientos en esa clase.
refused_bad_connection: Eso no encaja con los demás vuelos de su reserva; quizá haya que cambiarlos también.
refused_no_match: Ningún vuelo con asientos libres coincide exactamente con lo que pide.
refused_guest_payment: Ese cambio {{ "cuesta" if amount > 0 else "supone una devolución de" }} {{ amount | money(currency) }}, y para ello tiene que iniciar sesión.
refused_no_payment: Ningún medio de pago de su perfil permite {{ "pagar" if amount > 0 else "recibir" }} los {{ amount | money(currency) }} de ese cambio.
refused_unknown_payment: Ese medio de pago no figura en su perfil.
refused_unusable_payment: Ese medio de pago no se puede usar para esto o no tiene saldo suficiente.
