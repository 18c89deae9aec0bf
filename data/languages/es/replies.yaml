# Replies that every routine shares. They say "usted", and avoid words that assume the customer's gender.

intent: ¿En qué puedo ayudarle?
anything_else: ¿Puedo ayudarle en algo más?
handover: ¿Desea que le pase con una persona?
confirm: ¿Desea que proceda? (sí/no)
go_on: Ahora pasaríamos a {{ topic }}. ¿Continúo con eso?
greeting: ¡Hola{% if customer and customer.first_name %}, {{ customer.first_name }}{% endif %}!
thanks: De nada.
compliment: Muchas gracias, nos alegra mucho saberlo.
off_topic: Disculpe, solo puedo ayudarle con sus viajes con {{ airline.name }}, por ejemplo con reservas, vuelos, asientos, equipaje y reembolsos.
not_understood: Disculpe, no le he entendido.
no_hurry: Tómese su tiempo. No se ha modificado nada.
need_plain_answer: >-
  Todavía no se ha modificado nada. Para proceder tal como se indica a continuación, necesito un sí claro; de lo
  contrario, responda que no o dígame qué desea cambiar.{% if again %} También puede pedir hablar con una persona.{% endif %}
cannot_explain: Solo puedo garantizarle lo que dice la oferta. Para cualquier otra cuestión, puede pedir hablar con una persona.
explain_timing: Se aplica en cuanto me diga que sí.
explain_fee: El importe de la oferta es el total; no se añade nada después.
explain_method: Solo se cobra o se devuelve lo que indica la oferta, y por el medio que indica.
explain_undo: Una vez que me diga que sí, no podré deshacerlo.
explain_expiry: La oferta es válida durante {{ minutes }} minutos, y la compruebo de nuevo cuando me diga que sí.
queued: He tomado nota de {{ topic }}; lo vemos a continuación.
dropped: De acuerdo, no se ha modificado nada.
not_served: Yo no puedo ayudarle con {{ topic }}.
too_long: Disculpe, ese mensaje es demasiado largo para mí. Por favor, no supere los {{ limit }} caracteres.
trouble: Disculpe, no he podido atender su solicitud en este momento.
goodbye: Gracias por contactar con {{ airline.name }}. ¡Hasta pronto!

offer_expired: Esa oferta ha vencido, así que no se ha modificado nada. He vuelto a consultarlo.
offer_changed: >-
  {% if partly is defined and partly %}Algo ha cambiado antes de que pudiera hacer el resto, así que solo está hecho lo anterior.
  {%- else %}Algo ha cambiado desde que le hice esa oferta, así que no he procedido.{% endif %} He vuelto a consultarlo.
offer_gone: Esa oferta ya no está vigente, así que este mensaje no ha modificado nada.
already_done: "Eso ya está hecho. {{ receipt }}"
result_unknown: He enviado su solicitud, pero nuestro sistema de reservas aún no la ha confirmado, así que no sé si se ha tramitado. No puede tramitarse dos veces. Escríbame de nuevo en un momento y lo compruebo.
earlier_unsettled: Una solicitud suya anterior sigue sin confirmarse, así que todavía no puedo proceder. Por favor, inténtelo de nuevo en un momento.
offer_table: |-
  Trámite|Reserva|{{ "Usted recibe" if offer.amount < 0 else "Usted paga" }}
  {{ {"cancel": "cancelación", "change": "cambio", "delivery": "entrega", "sale": "compra", "bags": "equipaje", "correction": "corrección", "seat": "asiento", "assistance": "asistencia", "compensation": "compensación", "goodwill": "gesto comercial", "voucher": "vale", "expenses": "gastos", "bag_fee": "cargo de equipaje"}.get(offer.action, offer.action) | capitalize }}|{{ offer.booking }}|{{ offer.amount | money(offer.currency) }}

escalated: He pasado su caso a una persona, con un resumen para que no tenga que repetir nada. Su número de caso es {{ case }}. Todo lo que escriba aquí se añadirá al caso; también puede decir «volver al asistente» o «cerrar el caso».
added_to_case: Lo he añadido al caso {{ case }}, que está a la espera de una persona. ¿Desea añadir algo más?
goodbye_waiting: El caso {{ case }} sigue en espera, y una persona lo atenderá. ¡Hasta pronto!
back_again: Vuelve a hablar conmigo.{% if case %} El caso {{ case }} sigue a la espera de una persona.{% endif %}

ask_code: ¿Cuál es su código de reserva? Tiene seis caracteres, entre letras y números.
ask_surname: ¿Cuál es el apellido de la persona titular de la reserva?
no_match: No encuentro ninguna reserva con ese código y ese apellido.
ask_code_again: Por favor, revise ambos datos y envíelos de nuevo.
identity_failed: No puedo confirmar que la reserva sea suya, así que tendrá que atenderle una persona.
some_left_out: >-
  Es más de lo que puedo gestionar de una vez, así que he dejado fuera una parte. Pídame el resto después, por favor.
ask_booking: >-
  {% if options | length == 1 %}¿Se refiere a la reserva {{ options[0].label }}?{% else %}¿A qué reserva se refiere?{% endif %}
ask_booking_of_many: >-
  ¿A qué reserva se refiere? Estas son las más cercanas. Tiene {{ more }} más, que puede indicar por su código, ciudad o fecha.
refused_unknown_booking: >-
  {% if customer %}No encuentro esa reserva en su cuenta.{% else %}En esta conversación solo puedo ayudarle con la reserva que ha abierto.{% endif %}
refused_no_such_booking: No encuentro ninguna reserva suya que coincida con esos datos.
refused_no_bookings: No encuentro ninguna reserva suya a la que se pueda aplicar esto.
refused_already_cancelled: La reserva {{ booking.code }} ya está cancelada.
refused_unknown_fare: No dispongo de las condiciones de la tarifa de la reserva {{ booking.code }}.

day: "{{ date | day }}"
party: '{{ "ambos" if booking.passengers | length == 2 else "los " ~ booking.passengers | length }} pasajeros'
# The tariff, as the help articles quote it.
terms_cancel: |-
  {% if terms.cancel == "never" %}no se puede cancelar
  {%- elif terms.cancel == "person" %}lo gestiona una persona del equipo
  {%- elif terms.cancel == "seller" %}diríjase al vendedor
  {%- else %}{{ {"refund": "reembolso", "credit": "crédito de vuelo", "taxes": "solo se devuelven las tasas"}[terms.cancel] }}
  {%- if terms.cancel_fee %}, menos {{ terms.cancel_fee | money(airline.currency) }} por pasajero{{ " y trayecto" if airline.fees_per_journey }}{% endif %}{% endif %}
terms_change: |-
  {% if terms.change == "never" %}no se puede cambiar de vuelo
  {%- elif terms.change == "person" %}lo gestiona una persona del equipo
  {%- elif terms.change == "seller" %}diríjase al vendedor
  {%- else %}{% if terms.change_fee %}{{ terms.change_fee | money(airline.currency) }} por pasajero{{ " y trayecto" if airline.fees_per_journey }}{% else %}sin cargo{% endif %}
  {{- ", y sin diferencia de tarifa" if terms.change == "flat" else ", más la diferencia de tarifa" }}{{ "; también se puede cambiar de aeropuerto" if terms.other_airports }}{% endif %}
tariff_terms: |-
  {% set rows = airline.conditions | selectattr(action) | list -%}
  {% for name, fare in airline.fares.items() -%}
  - {{ say("fare", fare=name) | capitalize }}: {{ say("terms_" ~ action, terms=fare.as_row(name)) }}.
  {% endfor -%}
  {% if airline.fee_waiver_tiers %}Los socios {{ airline.fee_waiver_tiers | map("title") | listed }} no pagan ningún cargo.
  {% endif -%}
  {% for row in rows if "es" in row.applies -%}
  {% if loop.first %}Excepciones (se aplica la primera que corresponda):
  {% endif -%}
  - {{ row.applies["es"] }}
  {%- if row.origins %}, con salida de {{ row.origins | map("city") | listed("or") }}{% endif %}
  {%- if row.airports %}, pasando por {{ row.airports | map("city") | listed("or") }}{% endif %}
  {%- if row.first_day %}, desde el {{ row.first_day | long_date }}{% endif %}
  {%- if row.last_day %}, hasta el {{ row.last_day | long_date }}{% endif %}: {{ say("terms_" ~ action, terms=row) }}.
  {% endfor -%}
  {% if rows | rejectattr("applies.es") | list %}En algunos casos rigen otras condiciones: pregúnteme por su reserva.{% endif %}
tariff_bags: |-
  {% for tier, free in airline.baggage.free.items() -%}
  {% if loop.first %}Maletas facturadas gratis por pasajero:
  {% endif -%}
  - {% if tier != "regular" %}Socios {{ tier | title }} ({% endif %}{% for name, count in free.items() %}{{ say("cabin", cabin=name) if name in airline.cabins else say("fare", fare=name) }}: {{ count }}{{ "; " if not loop.last }}{% endfor %}{{ ")" if tier != "regular" }}
  {% endfor -%}
  {% if airline.bag_extra %}{{ say("tariff_extra", kind=airline.bag_extra) }}{% elif airline.baggage.fee %}Cada maleta adicional cuesta {{ airline.baggage.fee | money(airline.currency) }}.{% endif %}
tariff_extra: |-
  {% set sold = airline.extras[kind] %}{% set name = say("extra", language="es") -%}
  {{ "Aparte, cada " if sold.checked_bag }}{{ name if sold.checked_bag else name | capitalize }}: {{ sold.price | money(airline.currency) if sold.price else "gratis" }} por pasajero y trayecto, con un máximo de {{ sold.most }} por persona.
  {%- for row in sold.prices if "es" in row.applies %} {{ row.applies["es"] }}: {{ row.price | money(airline.currency) }}.{% endfor %}
  {%- if "es" in sold.applies %} {{ sold.applies["es"] }}.{% endif %}
  {%- if sold.price %} {{ "Se reembolsa si lo quita de la reserva." if sold.refundable else "No es reembolsable." }}{% endif %}

cabin: 'clase {{ {"basic_economy": "económica básica", "economy": "económica", "business": "ejecutiva"}.get(cabin, cabin | replace("_", " ")) }}'
place: "{{ code | city }} ({{ code }})"
trip: >-
  {{ trip.booking.code }}, de {{ trip.booking.origin | city }} a {{ trip.destination | city }}
  {%- if trip.booking.round_trip %}, ida y vuelta{% endif %}, del {{ trip.flights[0].date | day }}
at_time: '{{ "a la" if moment.hour == 1 else "a las" }} {{ moment | time }}'
flight: >-
  {%- set leaves, lands = flight.local_departure, flight.local_arrival -%}
  vuelo {{ flight.number }}, de {{ say("place", code=flight.origin) }} a {{ say("place", code=flight.destination) }},
  {{ leaves.date() | day }}, con salida {{ say("at_time", moment=leaves) }}
  y llegada {{ say("at_time", moment=lands) }}{% if lands.date() != leaves.date() %} del {{ lands.date() | day }}{% endif %}
  {%- if not flight.local_times %} (horas en {{ leaves | zone }}){% endif %}
method: >-
  {%- if not method.id %}medio de pago original
  {%- elif method.form == "credit" %}crédito de vuelo
  {%- elif method.form == "card" %}{{ method.brand | title or "tarjeta" }} terminada en {{ method.ending }}
  {%- elif method.form == "gift_card" %}tarjeta de regalo terminada en {{ method.ending }}
  {%- else %}{{ "certificado" if method.form == "certificate" else "medio de pago" }} terminado en {{ method.ending }}{% endif %}
refund_time: "un plazo de {{ airline.cancellation.refund_days_min }} a {{ airline.cancellation.refund_days_max }} días hábiles"

unsupported: No puedo hacerlo desde aquí, así que se encargará una persona.
receipt_subject: Su comprobante de {{ airline.name }}
with_staff: "{{ name }} ha recibido su mensaje."
requeued: El caso {{ case }} vuelve a estar en espera, y otra persona lo atenderá.
offer_set_aside: La oferta anterior ya no está vigente, y no se ha cambiado nada.
done_by_staff: "Esto es lo que se ha hecho:"
staff_joined: "{{ name }} se ha unido a la conversación."

page_yes: "Sí"
page_no: "No"
page_pay: "Usted paga"
page_get: "Usted recibe"
page_prompt: "Escriba un mensaje"
page_send: "Enviar"
page_welcome: "Le damos la bienvenida a {{ airline.name }}. ¿En qué puedo ayudarle?"
page_title: "Atención al cliente"
page_assistant: "Asistente"
page_conversation: "Conversación"
page_new_chat: "Nuevo chat"
page_again: "Reintentar"
page_offline: "Se ha perdido la conexión. Reconectando…"
page_failed: "Su mensaje no ha recibido respuesta. Puede reintentarlo sin riesgo."
page_too_fast: "Son demasiados mensajes. Espere un minuto, por favor."
page_gone: "Esa conversación ya no está disponible. Esta es nueva."
page_case: "Una persona le responderá aquí, en este chat."
page_case_link: "Copie este enlace privado para volver"
page_trips: "Sus viajes"
page_no_trips: "Sus reservas aparecerán aquí."
page_trips_failed: "No se han podido cargar sus viajes."
page_upcoming: "Próximo"
page_past: "Pasado"
page_cancelled: "Cancelado"
page_flight_delayed: "Vuelo retrasado"
page_flight_cancelled: "Vuelo cancelado"
page_flight: "Vuelo"
page_nonstop: "Directo"
page_via: "Escala en"
page_seats: "Asientos"
page_bags: "Maletas facturadas"
page_seat_map: "Mapa de asientos"
page_choose_seats: "Elegir estos asientos"
page_offer: "Oferta"
page_before: "Ahora"
page_after: "Después"
page_new_booking: "Nueva reserva"
page_free: "Sin cargo"
page_part_fare: "Tarifa"
page_part_difference: "Diferencia de tarifa"
page_part_taxes: "Impuestos"
page_part_extras: "Extras"
page_part_fee: "Cargo"
page_part_value: "Valor de lo cancelado"
page_part_kept: "No reembolsable"
page_money_back: "Devolución de dinero"
page_credit: "Crédito de vuelo, no dinero"
page_voucher: "Un vale, no dinero"
page_original: "medio de pago original"
page_seller: "a través de quien vendió el billete"
page_until: "Válido hasta el"
page_demo_customer: "Cliente de prueba"
page_guest: "Un invitado"
page_inside: "Entre bastidores"
page_rule: "Regla aplicada"
page_console: "Responder como personal"
agent_title: >-
  {{ {"triage": "Recepción", "flight_modification": "Modificación de vuelos", "flight_cancel": "Cancelaciones",
  "flight_change": "Cambios de vuelo", "lost_baggage": "Equipaje perdido", "bag_claims": "Reclamaciones de equipaje",
  "flight_status": "Estado de vuelos", "compensation": "Compensaciones", "sales": "Ventas",
  "extra_bags": "Equipaje adicional", "extras": "Extras", "passenger_details": "Datos del pasajero",
  "seats": "Asientos", "account": "Cuenta", "help_centre": "Centro de ayuda"}.get(agent, title) }}

ask_date: ¿Qué fecha prefiere?
ask_which_date: >-
  {% if options | length == 1 %}¿Se refiere al {{ options[0].label }}? Si no es así, indíqueme la fecha.{% else %}¿A qué fecha se refiere? Elija una o indíqueme otra.{% endif %}
ask_flight: >-
  {% if options | length == 1 %}Tengo el {{ options[0].label }}. ¿Le parece bien?{% else %}¿Qué vuelo desde {{ flight.origin | city }} prefiere?{% endif %}
route_option: >-
  {%- set leaves, lands = route[0].local_departure, route[-1].local_arrival -%}
  {{ leaves.date() | day }}, de {{ leaves | time }}
  a {{ lands | time }}{% if lands.date() > leaves.date() %} (+{{ (lands.date() - leaves.date()).days }}){% endif %},
  {{ "vuelo" if route | length == 1 else "vuelos" }} {{ route | map(attribute="number") | join(" y ") }},
  {% if route | length == 1 %}directo{% else %}con escala en {{ route[0].destination | city }}{% endif %}:
  {% if price > 0 %}{{ price | money(currency) }} más{% elif price < 0 %}{{ price | money(currency) }} a su favor{% else %}sin costo{% endif %}
ask_payment: >-
  {% if options | length == 1 %}¿Desea que use su {{ options[0].label }}?
  {%- elif amount > 0 %}¿Cómo desea pagar los {{ amount | money(currency) }}?
  {%- else %}¿Dónde desea recibir los {{ amount | money(currency) }}?{% endif %}
method_option: '{{ say("method") }}{% if method.balance is not none %} (saldo: {{ method.balance | money(currency) }}){% endif %}'
refused_unknown_cabin: No disponemos de esa clase.
refused_bad_date: Esa fecha ya ha pasado o no existe.
refused_no_flights: >-
  No encuentro un vuelo así para ese día{% if booking is defined %} para la reserva {{ booking.code }}{% endif %}.
refused_not_on_sale: Eso ya no está a la venta.
refused_no_seats: >-
  No quedan suficientes asientos en esa clase{% if booking is defined %} para la reserva {{ booking.code }}{% endif %}.
refused_no_match: >-
  Ningún vuelo con asientos libres coincide exactamente con lo que pide{% if booking is defined %} para la reserva {{ booking.code }}{% endif %}.
refused_guest_payment: Eso {{ "cuesta" if amount > 0 else "supone una devolución de" }} {{ amount | money(currency) }}, y para ello tiene que iniciar sesión.
refused_no_payment: >-
  Ningún medio de pago de su perfil permite {{ "pagar" if amount > 0 else "recibir" }} los {{ amount | money(currency) }}{% if amount > 0 %}: hace falta una tarjeta, o una tarjeta de regalo o un crédito que cubra el importe{% endif %}.
refused_unknown_payment: Ese medio de pago no figura en su perfil.
refused_unusable_payment: >-
  No puedo usar su {{ say("method") }}
  {%- if why == "expired" %}: venció el {{ method.expires | long_date }}.
  {%- elif why == "balance" %}: solo tiene {{ method.balance | money(currency) }} disponibles.
  {%- else %} para esto.{% endif %}

needs_person: Los registros y las normas confirmadas no resuelven este caso, y no quiero hacer suposiciones, así que lo decidirá una persona.
refused_not_upcoming: En la reserva {{ booking.code }} no queda ningún vuelo en el que pueda hacer eso.
refused_too_many_bags: Puedo reservar como máximo {{ airline.baggage.most }} maletas por pasajero.
refused_already_paid: Eso ya se ha pagado en la reserva {{ booking.code }} ({{ quote.amount | money(quote.currency or currency) }}) y no se puede pagar dos veces.
liability: >-
  {% if liability %} Los perjuicios demostrados se pueden reclamar hasta un máximo de
  {% if liability.currency == "XDR" %}{{ liability.amount | number }} derechos especiales de giro{% else %}{{ liability.amount | money(liability.currency) }}{% endif %}
  por pasajero ({{ liability.source }}).{% endif %}
mailed: Le estamos enviando una copia al correo electrónico de su perfil.
notice_subject: '{% if flight.status == "cancelled" %}El vuelo {{ flight.number }} está cancelado (reserva {{ booking.code }}){% else %}El vuelo {{ flight.number }} tiene un nuevo horario (reserva {{ booking.code }}){% endif %}'
notice: |-
  {% set leaves = flight.clock_at(flight.origin, flight.leaves) -%}
  {% if flight.status == "cancelled" %}El vuelo {{ flight.number }} de {{ flight.origin | city }} a {{ flight.destination | city }} del {{ flight.date | day }} está cancelado.{% else %}El vuelo {{ flight.number }} de {{ flight.origin | city }} a {{ flight.destination | city }}, de la reserva {{ booking.code }}, tiene una nueva salida: {{ leaves.date() | day }}, {{ leaves | time }}.{% endif %}
  {%- if disruption %}
  {{ say("disruption") }}{% endif %}
  {%- if route %}
  Si aún desea viajar, puedo ofrecerle esto mientras queden plazas. Nada cambia hasta que acepte:
  {%- for one in route %}
  - {{ say("flight", flight=one) }}{% endfor %}{% endif %}
  {%- if automatic %}
  Si no elige nada y no viaja, cancelaremos toda la reserva y le reembolsaremos lo pagado sin que lo pida.{% endif %}
  {% if link %}Elija o pregunte aquí. No comparta este enlace, porque abre su reserva: {{ link }}{% else %}Para elegir o preguntar, contáctenos con su código de reserva y su apellido.{% endif %}
refund_subject: "Su reembolso de la reserva {{ code }}"
refund_automatic: |-
  Cancelamos un vuelo de la reserva {{ code }} y usted no tomó otro, así que se la hemos reembolsado sin que lo pidiera.
  {{ receipt }}
refund_checked: >-
  Si no viajó en el vuelo afectado de la reserva {{ code }}, le corresponde un reembolso. He abierto el caso {{ case }} para que una persona se ocupe.
disruption: >-
  {% if disruption.rule == "airline_cancelled" %}Lo siento: la aerolínea ha cancelado un vuelo de la reserva {{ booking.code }}.
  {%- elif disruption.rule == "missed_connection" %}Lo siento: con este retraso perdería su conexión de la reserva {{ booking.code }}.
  {%- else %}Lo siento: los horarios de la reserva {{ booking.code }} han cambiado considerablemente.{% endif %}
  {%- if disruption.refundable %} Si no viaja, tiene derecho al reembolso íntegro en dinero{% if due %}, que se paga a más tardar el {{ due | long_date }} si lo pide hoy{% endif %}{% if disruption.source %} ({{ disruption.source }}){% endif %}.{% endif %}
  {%- if airline.rights %} {{ "También puede" if disruption.refundable else "Puede" }} cambiar a otro vuelo sin costo.{% endif %}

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
  {%- elif flight.status == "delayed" %}Lleva retraso{% if flight.expected_departure %} y ahora se prevé que salga {{ say("at_time", moment=flight.clock_at(flight.origin, flight.expected_departure)) }}{% endif %}.
  {%- elif flight.status == "landed" %}Ya ha aterrizado{% if flight.lands > flight.arrives %}, con {{ (flight.lands - flight.arrives) | duration }} de retraso{% endif %}.
  {%- elif flight.status == "flying" %}Está en el aire{% if flight.expected_arrival %} y se prevé que llegue {{ say("at_time", moment=flight.clock_at(flight.destination, flight.expected_arrival)) }}{% endif %}.
  {%- elif flight.status == "on_time" %}Está en horario.
  {%- else %}No consta ningún retraso.{% endif %}
  {%- if flight.status in ("cancelled", "delayed") or flight.lands > flight.arrives %} {{ say("cause") }}{% endif %}
cause: >-
  {% if flight.extraordinary %}Según nuestros registros, la causa fue ajena al control de la aerolínea.
  {%- elif flight.extraordinary is false %}Según nuestros registros, la causa estaba bajo el control de la aerolínea.
  {%- else %}En nuestros registros no consta la causa.{% endif %}
unknown_flight: No encuentro ese vuelo en nuestro horario de ese día.
nothing_upcoming: No tiene ningún vuelo próximo.
ask_sure: ¿Se trata de {{ topic }}?
sympathy: Lo siento mucho, y espero que todo mejore pronto.
condolence: Lamento mucho su pérdida.
apology: Lamento lo ocurrido.
ask_what_differs: No he entendido qué debe cambiar, así que he dejado esa oferta en espera. Dígame qué cambio, o responda sí para verla de nuevo.
still_need: No he podido deducirlo de su mensaje.
stuck: Podemos seguir con {{ topic }} cuando usted quiera.
set_down: Dejo {{ topic }} por ahora; no se ha modificado nada. Puede pedir hablar con una persona en cualquier momento.
what_i_do: Puedo cancelar, cambiar o reservar un vuelo, elegir asientos, añadir o localizar maletas, calcular compensaciones y responder a preguntas sobre sus reservas. Dígame qué necesita o pida hablar con una persona.
items: |-
  Puedo hacer todo esto a la vez:
  {%- for item in items %}
  • {{ item }}
  {%- endfor %}
  En total, {% if amount > 0 %}pagaría {{ amount | money(currency) }}{% elif amount < 0 %}le devolveríamos {{ amount | money(currency) }}{% else %}no hay nada que pagar{% endif %}.
only_a_quote: Ese es solo el precio; no se ha modificado nada. ¿Desea que se lo prepare?
quote_beside: |-
  Solo para comparar: {{ quoted }}
  Mi oferta sigue siendo esta.
price: Eso {% if amount >= 0 %}costaría{% else %}supondría una devolución de{% endif %} {{ amount | money(currency) }}.
paying: >-
  {% for entry, method in payments %}{% if loop.length > 1 %}{{ entry.amount | money(currency) }} {% endif %}con su {{ say("method", method=method) }}{{ " y " if not loop.last }}{% endfor %}
explain_flights: |-
  {% for flight in flights -%}
  El vuelo {{ flight.number }} sale de {{ flight.origin | city }} {{ say("at_time", moment=flight.local_departure) }} y llega a {{ flight.destination | city }} {{ say("at_time", moment=flight.local_arrival) }}.
  {% endfor %}
explain_duration: |-
  {% for flight in flights -%}
  El vuelo {{ flight.number }} dura {{ (flight.arrives - flight.departs) | duration }}.
  {% endfor %}
leg_option: >-
  {% if leg == "both" %}{{ "Todo el viaje" if numbered is defined and numbered else "Ambos trayectos" }}
  {%- elif numbered is defined and numbered %}El vuelo desde {{ flight.origin | city }} el {{ flight.date | day }}
  {%- else %}La {{ "ida" if leg == "outbound" else "vuelta" }}, desde {{ flight.origin | city }} el {{ flight.date | day }}{% endif %}
ask_which_passengers: ¿Para qué pasajeros de la reserva {{ booking.code }} es?
everyone: Todos
refused_unknown_passenger: En la reserva {{ booking.code }} no figura nadie con ese nombre.
refused_unknown_flight: No encuentro ese vuelo en esa fecha.
refused_over_budget: Eso costaría {{ amount | money(currency) }}, más de lo que desea pagar, así que no he modificado nada.
refused_guest_account: Para ver una cuenta tiene que iniciar sesión.
funds: |-
  {% if funds %}Tiene:{% else %}No tiene crédito de vuelo, tarjetas de regalo ni certificados.{% endif %}
  {%- for method in funds %}
  - {{ method.balance | money(method.currency or airline.currency) }} en su {{ say("method", method=method) }}{% if method.expires %}, con validez hasta el {{ method.expires | long_date }}{% endif %}
  {%- endfor %}
  {%- for form, amount in totals.items() %}
  {{ {"gift_card": "Sus tarjetas de regalo suman", "certificate": "Sus certificados suman"}.get(form, "Su crédito de vuelo suma") }} {{ amount | money(airline.currency) }} en total.
  {%- endfor %}
card_total: >-
  En total se cargarían {{ amount | money(currency) }} en su {{ say("method") }}.
most_methods: >-
  En un mismo pago se puede usar como máximo {{ count }} de estos medios: {{ {"certificate": "certificados", "gift_card": "tarjetas de regalo"}.get(method.form, "créditos de vuelo") }}.
covered_so_far: >-
  {% for entry, method in payments %}Su {{ say("method", method=method) }} cubre {{ entry.amount | money(currency) }}. {% endfor %}
fare: '{{ {"basic": "básica", "standard": "estándar", "refundable": "reembolsable"}.get(fare, fare | replace("_", " ")) }}'
fare_option: la tarifa {{ say("fare") }}
extra: '{% set names = airline.extras[kind].names if kind in airline.extras else {} %}{{ (names.get(language) or names.get("en") or [kind])[0] }}'
extra_lines: |-
  {% for kind, name, flight, count in lines -%}
  - {{ say("extra", kind=kind) }}{% if count > 1 %} × {{ count }}{% endif %} para {{ name }}, desde {{ flight.origin | city }} el {{ flight.date | day }}
  {% endfor %}
paying_back: >-
  un reembolso de {{ quote.amount | money(currency) }}
  {%- for entry, method in payments %}{% if loop.length > 1 %}{{ ":" if loop.first else ";" }} {{ entry.amount | money(currency) }}{% endif %} en su {{ say("method", method=method) }}{% endfor %}
only_to_what_paid: El dinero solo puede devolverse al medio con el que se pagó la reserva.
for_person: '{% if waiver %}{{ waiver }}{% else %}De este tipo de reservas se encarga una persona del equipo.{% endif %}'
refused_for_seller: >-
  {% if waiver %}{{ waiver }} {% endif %}La reserva {{ booking.code }} se compró a través de una agencia de viajes u otro vendedor, y solo ellos pueden cambiarla o cancelarla. Por favor, póngase en contacto con ellos.
refused_needs_adult: Un niño no puede viajar sin un adulto, y cada bebé necesita el suyo, así que no he cambiado nada.
refused_too_many_extras: Es más de lo que puedo añadir para un pasajero en un trayecto.
refused_extra_not_sold: No puedo añadir eso para este pasajero en este vuelo.
refused_extra_in_the_way: Un extra de la reserva {{ booking.code }} no está disponible en ese vuelo, así que habría que quitarlo primero.
refused_fare_not_sold: No vendo esa tarifa en {{ say("cabin") }}.
being_approved: Estoy pidiendo a un supervisor que apruebe algo para usted. Todavía no se ha modificado nada.
not_approved: "Lo siento: el supervisor no lo ha aprobado. No se ha modificado nada."
action_paused: >-
  En este momento no puedo tramitar esto yo mismo, así que no se ha hecho: {{ topic }}.
needs_release: >-
  Un colega tiene que revisar esto primero, así que aún no se ha hecho: {{ topic }}. Si se aprueba, recibirá aquí una oferta que podrá aceptar o rechazar.
staff_offer_gone: Esa oferta ha caducado o la reserva ha cambiado, así que no se ha hecho nada. Mi colega puede volver a hacérsela.
refused_more_than_paid: Eso es más de lo que se pagó.
quoted_money: >-
  {% if not quote.amount %}{{ "No se devuelve ningún importe." if quote.forms else "No hay nada que pagar." }}
  {%- elif form == "seller" and quote.amount < 0 %}La aerolínea reembolsa {{ quote.amount | money(currency) }} a quien le vendió el billete, que es quien debe hacérselo llegar.
  {%- elif form == "seller" %}Cuesta {{ quote.amount | money(currency) }}, que le cobrará quien le vendió el billete.
  {%- elif quote.amount > 0 %}Cuesta {{ quote.amount | money(currency) }}, con cargo a su {{ say("method") }}.
  {%- elif form == "credit" %}Recibe {{ quote.amount | money(currency) }} en crédito de vuelo, no en dinero.
  {%- else %}Recibe un reembolso de {{ quote.amount | money(currency) }} en su medio de pago original.{% endif %}
  {%- if quote.fee %} Ese importe ya tiene en cuenta un cargo de {{ quote.fee | money(currency) }}.{% endif %}
explain_quoted: '{% if fact == "flights" %}{{ say("explain_flights") }}{% elif fact == "duration" %}{{ say("explain_duration") }}{% elif fact in ("fee", "method") %}{{ say("quoted_money") }}{% else %}{{ say("cannot_explain") }}{% endif %}'
refused_by_system: Lo siento, nuestro sistema de reservas no lo permite para la reserva {{ booking.code }}. No se ha cambiado nada.
law_gives_more: Puede que por ley le corresponda más de lo que ofrece nuestro sistema de reservas, así que no he cambiado nada y lo decidirá una persona.
unreadable_booking: No puedo leer todos los datos de la reserva {{ code }}, así que tiene que revisarla una persona.
write_refused: Lo siento, nuestro sistema de reservas lo ha rechazado, así que {% if partly %}solo está hecho lo anterior{% else %}no se ha cambiado nada{% endif %}.
payment_declined: El pago ha sido rechazado, así que {% if partly %}solo está hecho lo anterior{% else %}no se ha cambiado ni cobrado nada{% endif %}.
keeps_changing: Los datos han vuelto a cambiar antes de que pudiera terminar, así que no he procedido.
result_differs: Está hecho en la reserva {{ code }}, pero nuestro sistema de reservas ha {{ "cobrado" if amount > 0 else "reembolsado" }} {{ amount | money(currency) }}, que no es lo que le ofrecí. He abierto el caso {{ case }} para que una persona lo corrija.
still_unknown: Nuestro sistema de reservas sigue sin confirmar su solicitud sobre la reserva {{ code }}, así que no sé si se ha tramitado. He abierto el caso {{ case }}, y una persona lo averiguará y se lo comunicará.
