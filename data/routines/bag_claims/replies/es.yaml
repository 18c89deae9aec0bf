ask_bags: Lo siento mucho. Usted registró {{ count }} maletas; ¿cuántas faltan?
bag_count: '{{ count }} maleta{{ "s" if count > 1 }}'
reported: >-
  {% if new %}Lamento lo ocurrido con su equipaje. He abierto{% else %}Ya tiene abierta{% endif %}
  {{ "una reclamación" if reports | length == 1 else "una reclamación por cada maleta" }} en la reserva {{ booking.code }},
  con {{ "la referencia" if reports | length == 1 else "las referencias" }} {{ reports | map(attribute="report") | listed }}.
refused_no_bags: No veo en la reserva {{ booking.code }} ninguna maleta registrada que ya haya volado.
refused_no_bookings: No veo ningún vuelo suyo con equipaje registrado.
