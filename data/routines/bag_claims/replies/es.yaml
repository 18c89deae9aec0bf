ask_bags: Lo siento mucho. Usted registró {{ count }} maletas; ¿cuántas faltan?
bag_count: '{{ count }} maleta{{ "s" if count > 1 }}'
reported: >-
  {% if new %}Lamento lo ocurrido con su equipaje. He abierto{% else %}Ya tiene abierta{% endif %}
  {{ "una reclamación" if reports | length == 1 else "una reclamación por cada maleta" }} en la reserva {{ booking.code }},
  con {{ "la referencia" if reports | length == 1 else "las referencias" }} {{ reports | map(attribute="report") | listed }}.
refused_no_bags: No veo en la reserva {{ booking.code }} ninguna maleta registrada que ya haya volado.
refused_no_bookings: No veo ningún vuelo suyo con equipaje registrado.

topic: su reclamación de equipaje
ask_amount: ¿Cuánto gastó en total por el retraso de su maleta? Por favor, indique un solo importe.
offer_expenses: >-
  Me ha indicado que gastó {{ quote.amount | money(quote.currency) }} en artículos de primera necesidad por el retraso de su maleta.
  Puedo reembolsárselos en su {{ say("method") }}. Solo puedo tramitar una reclamación de gastos por reserva; por favor, conserve los recibos.
receipt_expenses: Le he reembolsado {{ quote.amount | money(quote.currency) }} en su {{ say("method") }}. El dinero llega en {{ say("refund_time") }}.
offer_bag_fee: Por el retraso de su maleta, le corresponde la devolución del cargo de equipaje ({{ quote.source }}). Puedo reembolsarle {{ quote.amount | money(currency) }} en su {{ say("method") }}.
receipt_bag_fee: Le he reembolsado el cargo de equipaje, de {{ quote.amount | money(currency) }}, en su {{ say("method") }}. El dinero llega en {{ say("refund_time") }}.
explain_timing: El dinero llega en {{ say("refund_time") }}.
over_expense_limit: Yo solo puedo reembolsar hasta {{ airline.baggage.expense_limit | money(airline.currency) }}, así que una persona se encargará de su reclamación. {{ say("liability") }}
refused_no_bag_fee: En la reserva {{ booking.code }} no se pagó ningún cargo de equipaje, así que no hay ninguno que devolver.
refused_bag_not_late_enough: El retraso de su maleta no alcanza el mínimo para que corresponda devolver el cargo de equipaje ({{ quote.source }}).
refused_claim_too_late: El plazo para esta reclamación venció el {{ quote.due | long_date }} ({{ quote.source }}).
