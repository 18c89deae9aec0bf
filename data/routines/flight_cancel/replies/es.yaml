topic: su cancelación
choice: Cancelarlo
ask_reason: >-
  {% if booking.insured %}La reserva {{ booking.code }} tiene seguro, así que el motivo es importante.{% else %}Para la reserva {{ booking.code }}, el motivo es importante.{% endif %} ¿Por qué necesita cancelar?
reason: >-
  {{ {"change_of_plan": "Un cambio de planes", "health": "Un problema de salud", "weather": "El mal tiempo", "bereavement": "Un fallecimiento", "other": "Otra causa"}[reason] }}
ask_refund_method: >-
  {% if options | length == 1 %}Puedo ofrecerle {{ options[0].label }}. ¿Le parece bien?
  {%- elif quote.changes.status is defined and code is not defined %}Si cancela la reserva {{ say("trip") }}, ¿qué prefiere?
  {%- else %}Para esa parte de la reserva {{ booking.code }}, ¿qué prefiere?{% endif %}
option_refund: un reembolso de {{ quote.amount | money(currency) }} a su medio de pago original
credit_life: '{{ quote.credit_months }} {{ "mes" if quote.credit_months == 1 else "meses" }}'
option_credit: >-
  {{ quote.amount | money(currency) }} en crédito de vuelo, válido durante {{ say("credit_life") }}
  {%- if quote.fee %}, ya descontado un cargo de {{ quote.fee | money(currency) }}{% endif %}

payout: >-
  {%- if credit %}{{ quote.amount | money(currency) }} en crédito de vuelo, válido hasta el {{ credit.expires | long_date }}
  {%- elif not payouts %}la cancelación sin reembolso
  {%- else %}un reembolso de {{ quote.amount | money(currency) }}
  {%- for entry, method in payouts %}{% if loop.length > 1 %}{{ ":" if loop.first else ";" }} {{ entry.amount | money(currency) }}{% endif %} en su {{ say("method", method=method) }}{% endfor %},
  {% if quote.due %}a más tardar el {{ quote.due | long_date }}{% else %}en {{ say("refund_time") }}{% endif %}{% endif %}
offer_cancel: >-
  {{ say("terms") }}
  Puedo cancelar la reserva {{ say("trip") }}{% if booking.passengers | length > 1 %}, para {{ say("party") }}{% endif %}.
  {{ say("sum") }}
receipt_cancel: >-
  La reserva {{ booking.code }} está cancelada.
  {% if credit or payouts %}Recibirá {{ say("payout") }}{% else %}No hay ningún importe que devolver{% endif %}.

explain_timing: >-
  {% if offer.tool == "initiate_refund" %}El reembolso {% if quote.due %}se paga a más tardar el {{ quote.due | long_date }}{% else %}llega en {{ say("refund_time") }}{% endif %}.{% else %}El crédito estará en su cuenta en cuanto me diga que sí.{% endif %}
explain_fee: >-
  {% if quote.fee %}Se descuenta un cargo por cancelación de {{ quote.fee | money(currency) }}, con lo que quedan{% else %}No hay ningún cargo. Recibe{% endif %} {{ quote.amount | money(currency) }} ({{ currency }}).
explain_method: >-
  {% if offer.tool == "initiate_refund" %}Es un reembolso en dinero, y solo puede hacerse al medio con el que se pagó la reserva.{% else %}Es crédito de vuelo, que queda en su cuenta, y no dinero en una tarjeta.{% endif %}
explain_expiry: >-
  {% if offer.tool == "initiate_refund" %}La oferta es válida durante {{ minutes }} minutos.{% else %}El crédito es válido durante {{ say("credit_life") }}.{% endif %}

refused_not_cancellable: >-
  {%- set causes = {"change_of_plan": "cambios de planes", "health": "problemas de salud", "weather": "mal tiempo", "bereavement": "fallecimientos", "other": "otras causas"} -%}
  Lo siento, {% if waiver %}la reserva {{ booking.code }} no se puede cancelar. {{ waiver }}
  {%- else %}la tarifa de la reserva {{ booking.code }} no admite cancelación: han pasado más de {{ airline.cancellation.grace_hours }} horas
  desde la compra{% if airline.cancellation.grace_notice_days %} o se compró con menos de {{ airline.cancellation.grace_notice_days }} días de antelación{% endif %},
  y {% if not booking.insured %}no tiene seguro{% elif not airline.cancellation.insured_reasons %}su seguro no lo cubre{% else %}su seguro solo cubre
  {% for cause in airline.cancellation.insured_reasons %}{{ "" if loop.first else " y " if loop.last else ", " }}{{ causes[cause] }}{% endfor %}{% endif %}.{% endif %}
  {% if changeable %}Lo que sí puedo hacer es cambiarla a otro vuelo{% else %}Aún puedo cambiarla de clase{% endif %}, o puede pedir hablar con una persona.
refused_already_flown: >-
  {% if airline.cancellation.in_part %}Ese vuelo de la reserva {{ booking.code }} ya ha salido, así que no puedo cancelarlo.{% else %}El viaje de la reserva {{ booking.code }} ya ha comenzado, así que no puedo cancelarla.{% endif %}
refused_no_refund: La tarifa de la reserva {{ booking.code }} no admite reembolso en dinero.
refused_no_credit: >-
  {% if customer %}El crédito de vuelo no está disponible para esta reserva.{% else %}Para recibir crédito de vuelo tiene que iniciar sesión.{% endif %}
refused_guest_credit: Esta tarifa solo se puede cancelar a cambio de {{ quote.amount | money(currency) }} en crédito de vuelo, y para ello tiene que iniciar sesión.
ask_sure: >-
  {% if rivals %}Puedo cancelar una reserva de vuelo, pero no un hotel, un coche, una comida ni un seguro. {% endif %}¿Desea cancelar un vuelo?
ask_leg: ¿Qué trayecto de la reserva {{ booking.code }} desea cancelar?
refused_one_direction: No puedo cancelar un solo trayecto, así que no he modificado nada. Puedo cancelar toda la reserva {{ booking.code }} o cambiar cualquiera de los vuelos.
refused_some_passengers: No puedo cancelar solo para algunos pasajeros, así que no he modificado nada. Puedo cancelar la reserva {{ booking.code }} para todos.
terms: >-
  {% if reason %}Me ha indicado que el motivo es {{ say("reason") | lower }}{{ ", y su seguro lo cubre" if quote.rule == "insured_reason" }}. {% endif -%}
  {% if waiver %}{{ waiver }} {% endif -%}
  {% if quote.rule == "credit_fare" %}Esta tarifa da derecho a crédito de vuelo, no a la devolución del dinero.{% elif quote.rule == "taxes_only" %}{{ "Parte de la" if quote.amount != quote.taxes and quote.rows | length > 1 else "La" }} tarifa no es reembolsable, pero sus impuestos sí.{% endif %}
sum: >-
  {% if quote.fee %}Descontado un cargo de {{ quote.fee | money(currency) }}, obtendría{% else %}Obtendría{% endif %} {{ say("payout") }}.
  {%- if quote.taxes and quote.taxes != quote.amount %} De ese importe, {{ quote.taxes | money(currency) }} son impuestos.{% endif %}
  {%- if quote.kept %} Los otros {{ quote.kept | money(currency) }} que pagó no se devuelven.{% endif %}
part: |-
  {% for flight in given_up -%}
  - {{ say("flight", flight=flight) }}
  {% endfor %}
offer_cancel_part: |-
  {{ say("terms") }} En la reserva {{ booking.code }}, puedo cancelar esto para {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {% if staying %}Para {{ staying | map(attribute="name") | listed }} no cambia nada.{% else %}El resto de la reserva queda igual.{% endif %}
  {%- if code %} La reserva se dividiría en dos.{% endif %} {{ say("sum") }}
receipt_cancel_part: |-
  He cancelado esto para {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {% if credit or payouts %}Recibirá {{ say("payout") }}{% else %}No hay ningún importe que devolver{% endif %}.
  {%- if code %} La reserva {{ booking.code }} queda igual para {{ staying | map(attribute="name") | listed }}, y la de {{ leaving | map(attribute="name") | listed }} es ahora {{ code }}.
  {%- else %} El resto de la reserva {{ booking.code }} queda igual.{% endif %}
refused_direction_gone: Esa parte de la reserva {{ booking.code }} ya está cancelada.
offer_quoted: |-
  En la reserva {{ booking.code }}, puedo cancelar esto para {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {{ say("quoted_money") }}
receipt_quoted: |-
  En la reserva {{ booking.code }}, he cancelado esto para {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {{ say("quoted_money") }}
