topic: изменение рейса
choice: Изменить
ask_leg: Какой перелёт в бронировании {{ booking.code }} вы хотите изменить?
suggest_days: >-
  По бронированию {{ booking.code }} вы вылетаете из города {{ flight.origin | city }} {{ flight.date | day }}, и рейс можно поменять.
  {% if options | length == 1 %}Ближайший вариант — {{ options[0].label }}. Он подойдёт или посмотрим другую дату?
  {%- else %}Вот варианты на ближайшие дни. Выберите рейс или назовите другую дату.{% endif %}
itinerary: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if new and flight not in new %} (без изменений){% endif %}
  {% endfor %}
fee: >-
  {% if quote.fee %}В расчёт входит сбор за изменение {{ quote.fee | money(currency) }}
  {%- if quote.difference > 0 %} и разница в тарифе {{ quote.difference | money(currency) }}{% elif quote.difference < 0 %}, при этом новый тариф дешевле на {{ quote.difference | money(currency) }}{% endif %}.
  {%- elif quote.difference and (quote.taxes or quote.extras) %}Новый тариф {{ "дороже" if quote.difference > 0 else "дешевле" }} на {{ quote.difference | money(currency) }}.{% endif %}
  {%- if quote.taxes %} Таксы {{ "выше" if quote.taxes > 0 else "ниже" }} на {{ quote.taxes | money(currency) }}.{% endif %}
  {%- if quote.extras %} Багаж и дополнительные услуги стоят на {{ quote.extras | money(currency) }} больше, чем раньше.{% endif %}
proposal: >-
  Если рейс ниже вам не подходит, попросите другие рейсы{% if disruption and disruption.refundable %} или возврат{% endif %}.
offer_change: |-
  Я могу изменить бронирование {{ booking.code }}{% if booking.passengers | length > 1 %} для {{ say("party") }}{% endif %}. Новый вариант, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  {{ say("sum") }}
receipt_change: |-
  Бронирование {{ booking.code }} изменено. Ваш маршрут, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  {{ say("paid") }}

explain_timing: Изменение вступит в силу, как только вы ответите «да».{% if quote.amount < 0 %} Деньги поступят в течение {{ say("refund_time") }}.{% endif %}
explain_fee: >-
  {% if quote.fee or quote.taxes or quote.extras %}{{ say("fee") }}{% elif quote.amount %}Сбора за изменение нет. {{ quote.amount | money(currency) }} — это разница между новым тарифом и тем, который вы оплатили.{% else %}Сбора за изменение нет, и стоимость остаётся прежней.{% endif %}
explain_method: >-
  {% if quote.amount > 0 %}Способ оплаты — {{ say("method") }}. Напишите, если хотите выбрать другой из своего профиля.{% elif quote.amount %}Вам вернётся {{ say("paying_back") }}.{% else %}Никаких списаний не будет.{% endif %}
explain_undo: Вернуть прежний рейс можно будет только новым изменением — по тарифам на тот момент и при наличии мест.
fares: >-
  {% for name in trip.journeys | map(attribute="cabin" if airline.fare_follows_cabin else "fare") | unique %}
  {{- say("cabin", cabin=name) if airline.fare_follows_cabin else say("fare", fare=name) }}{{ " / " if not loop.last }}{% endfor %}

refused_not_changeable: >-
  {% if waiver %}{{ waiver }} {% endif %}Тариф бронирования {{ booking.code }} ({{ say("fares") }}) не позволяет менять рейсы.
  Я могу {{ "повысить тариф" if airline.fares.values() | selectattr("cabins") | list else "изменить класс обслуживания" }} или соединить вас с оператором.
refused_already_flown: Последний рейс в бронировании {{ booking.code }} уже вылетел, поэтому изменить его я не могу.
refused_segment_flown: Этот рейс уже вылетел, поэтому я могу изменить только следующие.
refused_cabin_after_departure: После начала поездки изменить класс обслуживания нельзя.
refused_route_differs: Я не могу поменять аэропорты, потому что тариф бронирования {{ booking.code }} действует на маршруте {{ say("place", code=booking.origin) }} — {{ say("place", code=trip.destination) }}. Могу поменять даты или рейсы либо оформить новое бронирование для других аэропортов.
refused_no_change: Именно это у вас уже забронировано.
refused_bad_connection: Этот вариант не стыкуется с другими рейсами в вашем бронировании. Возможно, их тоже придётся перенести.
ask_sure: Вы хотите изменить дату, время или класс обслуживания своего рейса?
ask_cabin: В бронировании {{ booking.code }} сейчас {{ say("cabin") }}. Какой {{ "тариф или класс" if airline.fares.values() | selectattr("cabins") | list else "класс" }} вы хотите?
cabin_all_flights: Класс обслуживания в бронировании один, поэтому новый будет действовать на всех его рейсах.
refused_cabin_one_direction: Я не могу изменить класс только для одного направления, потому что он один на всё бронирование. Могу изменить его для всего бронирования {{ booking.code }}.
refused_some_passengers: У всех пассажиров в бронировании {{ booking.code }} общие рейсы и класс, поэтому изменить их только для некоторых я не могу. Могу изменить для всех.
refused_no_such_cabin: В бронировании {{ booking.code }} уже {{ say("cabin") }}, и следующего класса у нас нет.
new_terms: >-
  {%- for journey in after.journeys %}{% set before = trip.journeys[loop.index0] %}
  {%- if journey.fare != before.fare or (journey.cabin != before.cabin and journey.cabin != cabin) or journey.cabin != after.booking.cabin %} Из города {{ journey.flights[0].origin | city }}: {{ say("cabin", cabin=journey.cabin) }}, тариф «{{ say("fare", fare=journey.fare) }}»
  {%- if journey.segments[0].cancels_as %}, при отмене действуют условия тарифа «{{ say("fare", fare=journey.segments[0].cancels_as) }}»{% endif %}.{% endif %}
  {%- endfor %}{% if waiver %} {{ waiver }}{% endif %}
in_cabin: '{% if after.journeys | map(attribute="cabin") | unique | list | length == 1 %}{{ say("cabin") }}{% else %}туда — {{ say("cabin", cabin=after.booking.cabin) }}{% endif %}'
sum: >-
  {% if quote.amount > 0 %}Доплата составит {{ quote.amount | money(currency) }} ({{ say("paying") }}).
  {%- elif quote.amount < 0 %}Вам вернётся {{ say("paying_back") }}.
  {%- else %}Доплачивать ничего не нужно.{% endif %} {{ [say("fee"), say("new_terms")] | select | join(" ") }}
paid: >-
  {% if quote.amount > 0 and payments | length > 1 %}Оплачено: {{ say("paying") }}.
  {%- elif quote.amount > 0 %}Списано {{ quote.amount | money(currency) }} ({{ say("method") }}).
  {%- elif quote.amount < 0 and payments | length > 1 %}Вам вернётся {{ say("paying_back") }}.
  {%- elif quote.amount < 0 %}Вам вернётся {{ quote.amount | money(currency) }} ({{ say("method") }}) в течение {{ say("refund_time") }}.
  {%- else %}Доплата не потребовалась.{% endif %} {{ say("new_terms") }}
offer_change_part: |-
  Я могу выделить {{ "пассажира" if booking.passengers | length == 1 else "пассажиров" }} {{ booking.passengers | map(attribute="name") | listed }} в отдельное бронирование. Новый вариант, {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  Бронирование {{ booking.code }} ({{ staying | map(attribute="name") | listed }}) остаётся в силе. {{ say("sum") }}
receipt_change_part: |-
  Бронирование {{ booking.code }} ({{ staying | map(attribute="name") | listed }}) остаётся в силе. Новое бронирование {{ code }} ({{ booking.passengers | map(attribute="name") | listed }}), {{ say("in_cabin") }}:
  {{ say("itinerary") }}
  {{ say("paid") }}
refused_lower_fare: Я могу перевести бронирование на более дорогой тариф, но не на более дешёвый.
refused_unknown_fare_name: Тарифа с таким названием у нас нет.
offer_quoted: |-
  Я могу изменить бронирование {{ booking.code }}{% if booking.passengers | length > 1 %} для {{ say("party") }}{% endif %}. Новый вариант, {{ say("cabin") }}{% if fare %}, {{ say("fare_option") }}{% endif %}:
  {{ say("itinerary") }}
  {{ say("quoted_money") }}
receipt_quoted: |-
  Бронирование {{ booking.code }} изменено. Ваш маршрут, {{ say("cabin") }}:
  {{ say("itinerary") }}
  {{ say("quoted_money") }}
refused_after_no_show: По бронированию {{ booking.code }} была неявка на рейс, поэтому остальные рейсы изменить нельзя.
