topic: las compensaciones y los reembolsos anteriores
kind: >-
  {{ {"compensation": "una compensación", "downgrade": "un reembolso por el cambio a una clase inferior", "goodwill": "un gesto comercial", "meal": "un vale de comida", "hotel": "un vale de hotel"}[kind] }}
heads: >-
  {% if quote.passengers == booking.passengers | length %}{{ say("party") }}{% else %}{{ quote.passengers }} pasajeros{% endif %}
more: >-
  {% if more %}También puede pedirme {% for kind in more %}{{ "" if loop.first else " y " if loop.last else ", " }}{{ say("kind", kind=kind) }}{% endfor %}.{% endif %}
offer_compensation: >-
  {% if quote.rule == "denied_boarding" %}Consta que se le denegó el embarque en la reserva {{ booking.code }}, por lo
  {%- elif quote.rule == "downgrade" %}Consta que voló en una clase inferior en la reserva {{ booking.code }}, por lo
  {%- elif quote.rule == "long_delay" %}Su vuelo de la reserva {{ booking.code }} llegó con tanto retraso{% else %}Su vuelo de la reserva {{ booking.code }} se canceló con tan poca antelación{% endif %}
  que le corresponden {{ quote.amount | money(quote.currency) }}{% if quote.passengers > 1 %} en total, para {{ say("heads") }}{% endif %} ({{ quote.source }}).
  Puedo abonárselos en su {{ say("method") }}.
receipt_compensation: Le he abonado {{ quote.amount | money(quote.currency) }} en su {{ say("method") }}. El dinero llega en {{ say("refund_time") }}. {{ say("more") }}
offer_voucher: >-
  Mientras espera, puedo darle {{ say("kind") }} por {{ quote.amount | money(quote.currency) }}{% if quote.passengers > 1 %} en total, para {{ say("heads") }}{% endif %}{% if quote.source %} ({{ quote.source }}){% endif %}.
  Esto no afecta a sus demás derechos.
receipt_voucher: Aquí tiene {{ say("kind") }} por {{ quote.amount | money(quote.currency) }}. Su código es {{ entry.method }}. {{ say("more") }}
offer_goodwill: >-
  Como gesto comercial por la reserva {{ booking.code }}, puedo darle {{ quote.amount | money(quote.currency) }}
  {{ "en crédito de vuelo" if funds.form == "credit" else "en un certificado de viaje" }}{% if funds.expires %}, válido hasta el {{ funds.expires | long_date }}{% endif %}.
  Esto no afecta a sus demás derechos.
receipt_goodwill: He añadido {{ quote.amount | money(quote.currency) }} a su cuenta, {{ "en crédito de vuelo" if funds.form == "credit" else "en un certificado de viaje" }}. {{ say("more") }}
refund_status: |-
  En la reserva {{ booking.code }}:
  {%- for entry, method in entries %}
  - Se abonaron {{ entry.amount | money(entry.currency or currency) }} en su {{ say("method", method=method) }}{% if entry.on %} el {{ entry.on | long_date }}{% endif %}.
  {%- endfor %}
  El dinero llega a una tarjeta en {{ say("refund_time") }}; el crédito está disponible de inmediato. Si ha pasado más tiempo, pida hablar con una persona.
explain_timing: >-
  {% if offer.action == "compensation" %}El dinero llega en {{ say("refund_time") }}.{% else %}Lo recibe en cuanto me diga que sí.{% endif %}

refused_no_bookings: >-
  No veo en sus reservas ningún reembolso, ni un retraso o una cancelación que dé derecho a lo que pide.
on_record: >-
  En la reserva {{ booking.code }} consta {% if late.status == "cancelled" %}la cancelación{% else %}el retraso{% endif %} del vuelo {{ late.number }}.
refused_nothing_owed: >-
  {% if late %}{{ say("on_record") }} Lo siento, pero según nuestras normas no puedo ofrecerle {{ say("kind") }} por ello.{% if kind == "goodwill" and airline.goodwill %} {{ say("goodwill_terms") }}{% endif %}
  {%- else %}No veo en la reserva {{ booking.code }} nada por lo que pueda ofrecerle {{ say("kind") }}.{% endif %}
goodwill_terms: >-
  {% if not qualifies %}Su categoría de socio y esta reserva no dan derecho a ello.
  {%- elif airline.goodwill.late_minutes %}Un retraso cuenta cuando ha aterrizado al menos {{ airline.goodwill.late_minutes }} minutos tarde.
  {%- else %}Un retraso solo cuenta si cambia o cancela el vuelo por ese motivo.{% endif %}
refused_not_covered: >-
  La ley no prevé una compensación en dinero por la incidencia de la reserva {{ say("trip") }}.
refused_no_long_delay: >-
  {% if late %}{{ say("on_record") }} {% if has_rights %}El retraso en la llegada, por ahora, no alcanza para una compensación.{% else %}La ley no prevé una compensación en dinero por un retraso en esta ruta.{% endif %}
  {%- else %}En la reserva {{ booking.code }} no consta ningún vuelo cancelado ni un gran retraso en la llegada.{% endif %}
refused_under_three_hours: >-
  {% if late %}{{ say("on_record") }} El retraso en la llegada no alcanza para una compensación ({{ quote.source }}).
  {%- else %}En la reserva {{ booking.code }} no consta ningún vuelo cancelado ni un gran retraso en la llegada, así que no corresponde una compensación ({{ quote.source }}).{% endif %}
refused_within_an_hour: Su vuelo alternativo de la reserva {{ booking.code }} llegó tan cerca de la hora prevista que no corresponde una compensación ({{ quote.source }}).
refused_not_flown: El reembolso por viajar en una clase inferior se paga después del vuelo, así que, por favor, vuelva a pedírmelo cuando haya aterrizado.
refused_not_on_record: Eso no consta en la reserva {{ booking.code }}, así que no puedo abonárselo yo.
refused_paid_before_split: Eso ya se abonó para todo el grupo antes de separar la reserva {{ booking.code }}.
refused_extraordinary: La causa fue ajena al control de la aerolínea, así que no corresponde una compensación ({{ quote.source }}).
refused_enough_notice: Se le avisó de la cancelación con suficiente antelación, así que no corresponde una compensación ({{ quote.source }}).
refused_close_rerouting: El horario de su nuevo vuelo es tan parecido al original que no corresponde una compensación ({{ quote.source }}).
refused_not_arrived: La compensación depende del retraso con el que llegue, así que, por favor, vuelva a pedírmela cuando haya aterrizado.
refused_choose_first: Puede que también le corresponda una compensación. Depende del vuelo alternativo, así que, por favor, elija primero otro vuelo o el reembolso y después vuelva a pedírmela.
refused_guest_voucher: Para recibir un vale o un gesto comercial tiene que iniciar sesión.
