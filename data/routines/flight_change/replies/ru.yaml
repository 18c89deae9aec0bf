topic: изменение рейса
choice: Изменить
ask_leg: Какой перелёт в бронировании {{ booking.code }} вы хотите изменить?
leg_option: >-
  {% if leg == "both" %}Оба{% else %}{{ "Туда" if leg == "outbound" else "Обратно" }}: из города {{ flight.origin | city }}, {{ flight.date | day }}{% endif %}
suggest_days: >-
  По бронированию {{ booking.code }} вы вылетаете из города {{ flight.origin | city }} {{ flight.date | day }}, и рейс можно поменять.
  {% if options | length == 1 %}Ближайший вариант — {{ options[0].label }}. Он подойдёт или посмотрим другую дату?
  {%- else %}Вот варианты на ближайшие дни. Выберите рейс или назовите другую дату.{% endif %}
itinerary: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if new and flight not in new %} (без изменений){% endif %}
  {% endfor %}
fee: '{% if quote.fee %}, {{ "включая сбор" if quote.amount >= quote.fee else "с учётом сбора" }} за изменение {{ quote.fee | money(currency) }}{% endif %}'
offer_change: |-
  Я могу изменить бронирование {{ booking.code }}{% if booking.passengers | length > 1 %} для {{ say("party") }}{% endif %}. Новый вариант, {{ say("cabin") }}:
  {{ say("itinerary") }}
  {% if quote.amount > 0 %}Доплата составит {{ quote.amount | money(currency) }} ({{ say("method") }}){{ say("fee") }}.
  {%- elif quote.amount < 0 %}Вам вернётся {{ quote.amount | money(currency) }} ({{ say("method") }}){{ say("fee") }}.
  {%- else %}Доплачивать ничего не нужно.{% endif %}
receipt_change: |-
  Бронирование {{ booking.code }} изменено. Ваш маршрут, {{ say("cabin") }}:
  {{ say("itinerary") }}
  {% if quote.amount > 0 %}Списано {{ quote.amount | money(currency) }} ({{ say("method") }}).
  {%- elif quote.amount < 0 %}Вам вернётся {{ quote.amount | money(currency) }} ({{ say("method") }}) в течение {{ say("refund_time") }}.
  {%- else %}Доплата не потребовалась.{% endif %}

explain_timing: Изменение вступит в силу, как только вы ответите «да».{% if quote.amount < 0 %} Деньги поступят в течение {{ say("refund_time") }}.{% endif %}
explain_fee: >-
  {% if quote.fee %}Сбор за изменение составляет {{ quote.fee | money(currency) }} и уже учтён в сумме ниже.{% else %}Сбора за изменение нет, учитывается только разница в тарифе.{% endif %}
explain_method: >-
  {% if quote.amount %}Способ оплаты указан в предложении. Напишите, если хотите выбрать другой из своего профиля.{% else %}Никаких списаний не будет.{% endif %}
explain_undo: Вернуть прежний рейс можно будет только новым изменением — по тарифам на тот момент и при наличии мест.

refused_not_changeable: Тариф бронирования {{ booking.code }} не позволяет менять рейсы. Я могу изменить класс обслуживания или соединить вас с оператором.
refused_already_flown: Последний рейс в бронировании {{ booking.code }} уже вылетел, поэтому изменить его я не могу.
refused_segment_flown: Этот рейс уже вылетел, поэтому я могу изменить только следующие.
refused_cabin_after_departure: После начала поездки изменить класс обслуживания нельзя.
refused_route_differs: "При изменении бронирования {{ booking.code }} маршрут должен остаться прежним: {{ say('place', code=booking.origin) }} — {{ say('place', code=booking.destination) }}. Для других аэропортов понадобится новое бронирование."
refused_no_change: Именно это у вас уже забронировано.
refused_bad_connection: Этот вариант не стыкуется с другими рейсами в вашем бронировании. Возможно, их тоже придётся перенести.
