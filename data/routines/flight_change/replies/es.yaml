topic: su cambio de vuelo
choice: Cambiarlo
ask_leg: ¿Qué trayecto de la reserva {{ booking.code }} desea cambiar?
leg_option: >-
  {% if leg == "both" %}Ambos{% else %}La {{ "ida" if leg == "outbound" else "vuelta" }}, desde {{ flight.origin | city }} el {{ flight.date | day }}{% endif %}
suggest_days: >-
  El vuelo de la reserva {{ booking.code }} sale de {{ flight.origin | city }} el {{ flight.date | day }} y admite cambios.
  {% if options | length == 1 %}Lo más cercano que tengo es el {{ options[0].label }}. ¿Le parece bien o prefiere otra fecha?
  {%- else %}Estos son los días más cercanos. Elija un vuelo o indíqueme otra fecha.{% endif %}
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
refused_route_differs: Al cambiar la reserva {{ booking.code }} hay que mantener la ruta entre {{ say("place", code=booking.origin) }} y {{ say("place", code=booking.destination) }}. Para otros aeropuertos necesitaría una reserva nueva.
refused_no_change: Eso es lo que ya tiene reservado.
refused_bad_connection: Eso no encaja con los demás vuelos de su reserva; quizá haya que cambiarlos también.
