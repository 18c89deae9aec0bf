topic: изменение рейса
choice: Изменить
ask_leg: Какой перелёт в бронировании {{ booking.code }} вы хотите изменить?
leg_option: >-
  {% if leg == "both" %}Оба{% else %}{{ "Туда" if leg == "outbound" else "Обратно" }}: из города {{ flight.origin | city }}, {{ flight.date | day }}{% endif %}
ask_date: Какая дата вам подойдёт?
ask_which_date: Какую дату вы имеете в виду?
suggest_days: >-
  По бронированию {{ booking.code }} вы вылетаете из города {{ flight.origin | city }} {{ flight.date | day }}, и рейс можно поменять.
  {% if options | length == 1 %}Ближайший вариант — {{ options[0].label }}. Он подойдёт или посмотрим другую дату?
  {%- else %}Вот варианты на ближайшие дни. Выберите рейс или назовите другую дату.{% endif %}
ask_flight: >-
  {% if options | length == 1 %}Есть такой вариант — {{ options[0].label }}. Вам подойдёт?{% else %}Какой рейс из города {{ flight.origin | city }} вам подойдёт?{% endif %}
route_option: >-
  {%- set leaves, lands = route[0].local_departure, route[-1].arrives | at(route[-1].destination) -%}
  {{ route[0].date | day }}, {{ leaves | time }}{% if leaves.date() != route[0].date %} (по местному времени {{ leaves.date() | day }}){% endif %}
  – {{ lands | time }}{% if lands.date() > leaves.date() %} (+{{ (lands.date() - leaves.date()).days }}){% endif %},
  {{ "рейс" if route | length == 1 else "рейсы" }} {{ route | map(attribute="number") | join(" и ") }},
  {% if route | length == 1 %}без пересадок{% else %}пересадка в городе {{ route[0].destination | city }}{% endif %}:
  {% if price > 0 %}доплата {{ price | money(currency) }}{% elif price < 0 %}возврат {{ price | money(currency) }}{% else %}без доплаты{% endif %}
ask_payment: >-
  {% if options | length == 1 %}У вас есть {{ options[0].label }}. Использовать этот способ оплаты?
  {%- elif amount > 0 %}Как вам удобнее оплатить {{ amount | money(currency) }}?
  {%- else %}Куда вернуть {{ amount | money(currency) }}?{% endif %}
method_option: '{{ say("method") }}{% if method.balance is not none %} (остаток {{ method.balance | money(currency) }}){% endif %}'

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
refused_unknown_cabin: Такого класса обслуживания у нас нет.
refused_route_differs: "При изменении бронирования {{ booking.code }} маршрут должен остаться прежним: {{ say('place', code=booking.origin) }} — {{ say('place', code=booking.destination) }}. Для других аэропортов понадобится новое бронирование."
refused_no_change: Именно это у вас уже забронировано.
refused_bad_date: Эта дата уже прошла, или её не существует.
refused_no_flights: Не нахожу такого рейса в этот день.
refused_not_on_sale: Этого варианта больше нет в продаже.
refused_no_seats: В этом классе не хватает свободных мест.
refused_bad_connection: Этот вариант не стыкуется с другими рейсами в вашем бронировании. Возможно, их тоже придётся перенести.
refused_no_match: Именно такого рейса со свободными местами нет.
refused_guest_payment: Это изменение требует {{ "доплаты" if amount > 0 else "возврата" }} {{ amount | money(currency) }}, а для этого нужно войти в личный кабинет.
refused_no_payment: В вашем профиле нет способа оплаты, {{ "с которого можно списать" if amount > 0 else "на который можно вернуть" }} {{ amount | money(currency) }} за это изменение.
refused_unknown_payment: Такого способа оплаты нет в вашем профиле.
refused_unusable_payment: Этот способ оплаты здесь не подходит, или на нём недостаточно средств.
