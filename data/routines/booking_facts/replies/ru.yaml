topic: ваш вопрос
heading: 'Бронирование {{ say("trip") }}{{ " (отменено)" if booking.status == "cancelled" }}:'
covered_causes: >-
  {%- set causes = {"change_of_plan": "изменения планов", "health": "состояния здоровья", "weather": "погодных условий", "other": "других причин"} -%}
  из-за {% for cause in airline.cancellation.insured_reasons %}{{ "" if loop.first else " или " if loop.last else ", " }}{{ causes[cause] }}{% endfor %}
bag_count: >-
  {{ count }} {{ "мест" if count % 100 in range(11, 15) else "место" if count % 10 == 1 else "места" if count % 10 in (2, 3, 4) else "мест" }} багажа
fact_flights: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if booking.status == "active" %}. {{ say("state", flight=flight) }}{% endif %}
  {% endfor %}
fact_duration: |-
  {% for flight in flights -%}
  - Время в пути на рейсе {{ flight.number }} — {{ (flight.arrives - flight.departs) | duration }}.
  {% endfor -%}
  {% if flights | length > durations | length %}- Время в пути с пересадками — {{ durations | map("duration") | listed }}.{% endif %}
fact_passengers: >-
  - {% if booking.passengers | length > 1 %}Пассажиров — {{ booking.passengers | length }}{% else %}Пассажир один{% endif %}: {{ booking.passengers | map(attribute="name") | listed }}.
fact_fare: |-
  {% set is_mixed = booking.segments | selectattr("fare") | list or booking.segments | selectattr("cabin") | list -%}
  {% for journey in (trip.journeys if is_mixed else trip.journeys[:1]) -%}
  - {% if is_mixed %}Из города {{ journey.flights[0].origin | city }}: {{ say("cabin", cabin=journey.cabin) }}{% else %}{{ say("cabin", cabin=journey.cabin) | capitalize }}{% endif %}{% if not airline.fare_follows_cabin %}, тариф «{{ say("fare", fare=journey.fare) }}»{% endif %}.
  {% endfor %}
fact_insurance: >-
  - {% if booking.insured %}Оформлена страховка: по ней деньги возвращаются при отмене {{ say("covered_causes") }}.{% else %}Страховка не оформлена.{% endif %}
fact_bags: >-
  {%- set party = trip.seated -%}
  - У вас {{ say("cabin", cabin=cabin) }}{% if airline.fares_in(cabin) | length > 1 %}, тариф «{{ say("fare") }}»{% endif %}{% if customer %} и уровень участника «{{ "базовый" if customer.tier == "regular" else customer.tier | title }}»{% endif %}: бесплатно можно сдать {{ say("bag_count", count=free) }}
  {%- if party > 1 %} на пассажира, всего {{ free * party }}{% endif %}.
  {% if airline.bag_extra %}{{ say("tariff_extra", kind=airline.bag_extra) ~ "\n" ~ say("fact_extras") }}
  {%- else %}{% if airline.baggage.fee %}Каждое дополнительное место стоит {{ airline.baggage.fee | money(airline.currency) }}. {% endif %}Сейчас в бронировании {{ say("bag_count", count=booking.bags) if booking.bags else "нет багажа" }}.{% endif %}
fact_seats: |-
  {% for segment in booking.segments -%}
  - На рейсе {{ segment.flight }}: {{ segment.seats | select | listed or "место пока не выбрано" }}.
  {% endfor %}
fact_booked: '- Оформлено {{ booking.booked_at.date() | long_date }} в {{ booking.booked_at | time }} ({{ booking.booked_at | zone }}).'
fact_paid: >-
  - Оплачено {{ booking.paid | money(currency) }}
  {%- for entry, method in payments %}{{ " (" if loop.first else "; " }}{{ say("method", method=method) }}
  {%- if loop.length > 1 or entry.amount < 0 %} — {{ "возврат " if entry.amount < 0 }}{{ entry.amount | money(currency) }}{% endif %}{{ ")" if loop.last }}{% endfor %}.
fact_cancel: >-
  - {% if quote.amount and form is defined and form == "seller" %}При отмене авиакомпания вернёт {{ quote.amount | money(currency) }} тому, кто продал вам билет, и уже он должен передать эти деньги вам.
  {%- elif quote.allowed %}При отмене{{ " оставшихся рейсов" if quote.changes.status is not defined }} {{ "вам вернётся" if "refund" in quote.forms else "вы получите ваучер на перелёты на" }} {{ quote.amount | money(currency) }}{% if quote.fee %} (сбор {{ quote.fee | money(currency) }} уже вычтен){% endif %}.
  {%- if quote.rule == "taxes_only" %} Сам тариф не возвращается.{% endif %}
  {%- elif quote.rule == "already_cancelled" %}Бронирование уже отменено.
  {%- elif quote.rule == "already_flown" %}Поездка уже началась, поэтому отменить бронирование я не могу.
  {%- elif quote.rule == "not_cancellable" %}Тариф не допускает отмены.
  {%- elif quote.rule == "for_seller" %}Отменить бронирование может только тот, кто вам его продал.
  {%- else %}Решение об отмене должен принять сотрудник.{% endif %}
  {%- if covered %} При отмене {{ say("covered_causes") }} по страховке вам вернётся {{ covered.amount | money(currency) }}.{% endif %}
fact_change: >-
  {%- set is_flat = quote.rows and quote.rows | rejectattr("change", "eq", "flat") | list | length == 0 -%}
  - {% if quote.rule == "free_rebooking" or (is_flat and not quote.fee) %}Вы можете бесплатно перейти на другой рейс.
  {%- elif quote.allowed and quote.fee %}Рейсы можно поменять со сбором {{ quote.fee | money(currency) }}{{ " за всех пассажиров" if trip.seated > 1 }}{{ " в каждом направлении" if airline.fees_per_journey and trip.legs | length > 1 }}{{ ", также учитывается разница в тарифе" if not is_flat }}.
  {%- elif quote.allowed %}Рейсы можно поменять без сбора, учитывается только разница в тарифе.
  {%- elif quote.rule == "not_changeable" %}Тариф не позволяет менять рейсы, но класс обслуживания изменить можно.
  {%- elif quote.rule in ("already_cancelled", "already_flown") %}Рейсов, которые можно изменить, не осталось.
  {%- elif quote.rule == "quoted" %}Стоимость изменения зависит от нового рейса. Назовите день, и я её уточню.
  {%- elif quote.rule == "for_seller" %}Изменить бронирование может только тот, кто вам его продал.
  {%- else %}Решение об изменении должен принять сотрудник.{% endif %}
total_paid: >-
  Общая стоимость {{ count }} {{ "бронирования" if count % 10 == 1 and count % 100 != 11 else "бронирований" }} — {% for currency, amount in totals.items() %}{{ amount | money(currency) }}{{ " и " if not loop.last }}{% endfor %}.
more_bookings: 'Других бронирований у вас: {{ more }}. Назовите код, город или дату нужного.'
comparison: >-
  {%- set words = {"paid": ("Самое дешёвое бронирование", "Самое дорогое"), "duration": ("Самый короткий перелёт", "Самый долгий"), "departure": ("Самый ранний вылет", "Самый поздний"), "booked": ("Первым оформлено бронирование", "Последним")}[measure] -%}
  {{ words[0] }}: {{ say("trip", trip=least) }}. {{ words[1] }}: {{ say("trip", trip=most) }}.
fact_history: |-
  {% if trips %}Ваши бронирования:{% else %}У вас нет бронирований.{% endif %}
  {%- for trip in trips %}
  - {{ say("trip", trip=trip) }}: {{ "отменено" if trip.booking.status == "cancelled" else "поездка состоялась" if trip.flights[-1].status == "landed" else "действует" }}
  {%- endfor %}
  {% if trips and not trips | selectattr("booking.status", "eq", "cancelled") | list %}Отменённых среди них нет.{% endif %}
fact_tier: По нашим данным, ваш уровень участника — {{ "базовый" if customer.tier == "regular" else customer.tier | title }}.
fact_balances: '{{ say("funds") }}'
fact_timing: На карту деньги возвращаются в течение {{ say("refund_time") }}, а ваучер на перелёты доступен сразу.
fact_expiry: >-
  {% if airline.cancellation.credit_months %}Ваучер на перелёты действует в течение {{ airline.cancellation.credit_months }} {{ "месяца" if airline.cancellation.credit_months % 10 == 1 and airline.cancellation.credit_months % 100 != 11 else "месяцев" }}.{% else %}Мы не выдаём ваучеры на перелёты.{% endif %}
fact_no_later_insurance: Нет. Страховка продаётся только с новым бронированием, поэтому ни добавить, ни убрать её я не могу. Могу рассказать, что позволяет ваш тариф без неё.
fact_no_party_change: >-
  {% if airline.cancellation.in_part %}Добавить пассажира в бронирование нельзя, но отменить билет одного из пассажиров можно.{% else %}Нет. Число пассажиров в бронировании изменить нельзя.{% endif %}
  Я могу оформить отдельное бронирование для другого человека или исправить данные пассажира.
fact_no_split_cabin: >-
  {% if not airline.changes.in_part %}Один пассажир не может перейти в другой класс без остальных. {% endif %}
  {%- if airline.changes.mixed_cabins %}Класс обслуживания можно изменить и для одного направления.{% else %}Класс обслуживания в бронировании один для всех рейсов.{% endif %}
  {% if airline.changes.in_part %}Его можно изменить для части пассажиров, выделив их в отдельное бронирование.{% else %}Я могу изменить его для всех пассажиров бронирования.{% endif %}
fact_no_other_airport: >-
  {% set fares = airline.fares.items() | selectattr("1.other_airports") | map("first") | list -%}
  {% if fares %}Поменять аэропорт можно только по {{ "тарифу" if fares | length == 1 else "тарифам" }} {{ fares | listed }}.{% else %}Нет. При изменении бронирования аэропорты остаются прежними.{% endif %}
  Я могу поменять даты или рейсы либо оформить новое бронирование для других аэропортов.
fact_no_fewer_bags: >-
  {% if airline.bag_extra %}По вашей просьбе я могу убрать место багажа у нужного пассажира в нужном направлении.{% else %}Нет. Багаж можно добавить в бронирование, но убрать его нельзя.{% endif %}
fact_no_exceptions: К сожалению, нет. Я действую по правилам авиакомпании и не могу сделать исключение.
fact_extras: '{% if lines %}{{ say("extra_lines") }}{% else %}- Дополнительных услуг нет.{% endif %}'
heading_sale: "Бронирование, которое я предлагаю:"
