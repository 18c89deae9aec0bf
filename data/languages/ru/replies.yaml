# Replies that every routine shares. A routine's own reply of the same name comes first.
# Cities, weekdays, topics and payment methods come in the nominative only, so they stand after a colon,
# beside a dash or in brackets. Counts stand in the genitive, which has two forms instead of three.

intent: Чем я могу вам помочь?
anything_else: Могу ли я помочь чем-нибудь ещё?
handover: Соединить вас с оператором?
confirm: Подтверждаете? (да/нет)
go_on: Следующий вопрос — {{ topic }}. Перейдём к нему?
greeting: Здравствуйте{% if customer and customer.first_name %}, {{ customer.first_name }}{% endif %}!
thanks: Пожалуйста!
compliment: Спасибо, нам очень приятно это слышать.
off_topic: "Извините, я помогаю только с перелётами {{ airline.name }}: с бронированиями, рейсами, местами, багажом и возвратами."
not_understood: Извините, мне не удалось вас понять.
no_hurry: Не торопитесь. Пока всё остаётся без изменений.
need_plain_answer: >-
  Пока всё остаётся без изменений. Если вас устраивают условия ниже, ответьте просто «да». Иначе ответьте «нет» или
  напишите, что нужно поправить.{% if again %} Вы также можете позвать оператора.{% endif %}
cannot_explain: Я могу ручаться только за то, что указано в предложении. С остальными вопросами поможет оператор.
explain_timing: Всё вступит в силу, как только вы ответите «да».
explain_fee: Сумма в предложении окончательная, доплат потом не будет.
explain_method: Деньги списываются и возвращаются только так, как указано в предложении.
explain_undo: После вашего подтверждения вернуть всё назад я не смогу.
explain_expiry: Предложение действует в течение {{ minutes }} {{ "минуты" if minutes % 10 == 1 and minutes % 100 != 11 else "минут" }}. Когда вы ответите «да», я проверю его ещё раз.
queued: Следующим вопросом будет {{ topic }}.
dropped: Хорошо, всё остаётся без изменений.
not_served: К сожалению, {{ topic }} — не в моей компетенции.
too_long: Извините, сообщение слишком длинное. Оно должно быть короче {{ limit }} {{ "символа" if limit % 10 == 1 and limit % 100 != 11 else "символов" }}.
trouble: Извините, сейчас не удалось обработать ваш запрос.
goodbye: Спасибо, что обратились в {{ airline.name }}. До свидания!

offer_expired: Срок предложения истёк, поэтому всё осталось без изменений. Условия проверены заново.
offer_changed: >-
  {% if partly is defined and partly %}Кое-что изменилось до завершения остальных операций, поэтому выполнено только указанное выше.
  {%- else %}С момента предложения кое-что изменилось, поэтому операция не выполнена.{% endif %} Условия проверены заново.
offer_gone: Это предложение больше не действует, поэтому ваше сообщение ничего не изменило.
already_done: "Это уже сделано. {{ receipt }}"
result_unknown: Ваш запрос отправлен, но система бронирования его ещё не подтвердила, поэтому я пока не знаю, выполнен ли он. Дважды он выполнен не будет. Напишите чуть позже, и я проверю.
earlier_unsettled: Ваш предыдущий запрос ещё не подтверждён, поэтому продолжить пока нельзя. Пожалуйста, повторите чуть позже.
offer_table: |-
  Действие|Бронирование|{{ "Вы получите" if offer.amount < 0 else "К оплате" }}
  {{ {"cancel": "Отмена", "change": "Изменение", "delivery": "Доставка", "sale": "Покупка", "bags": "Багаж", "seat": "Выбор места", "assistance": "Специальная помощь", "correction": "Исправление данных", "compensation": "Компенсация", "voucher": "Ваучер", "goodwill": "Жест доброй воли", "expenses": "Возмещение расходов", "bag_fee": "Возврат платы за багаж"}.get(offer.action, offer.action) | capitalize }}|{{ offer.booking }}|{{ offer.amount | money(offer.currency) }}

escalated: Ваш вопрос передан оператору вместе с кратким описанием, так что повторять ничего не придётся. Номер обращения — {{ case }}. Всё, что вы напишете здесь, будет к нему добавлено. Вы также можете написать «вернуться к помощнику» или «закрыть обращение».
added_to_case: Сообщение добавлено к обращению {{ case }}, оно ожидает оператора. Хотите добавить что-нибудь ещё?
goodbye_waiting: Обращение {{ case }} остаётся в очереди, им займётся оператор. До свидания!
back_again: С вами снова виртуальный помощник.{% if case %} Обращение {{ case }} остаётся в очереди к оператору.{% endif %}

ask_code: Назовите, пожалуйста, код бронирования. В нём шесть знаков — латинские буквы и цифры.
ask_surname: На какую фамилию оформлено бронирование? Напишите её так же, как в билете.
no_match: Не удаётся найти бронирование с таким кодом и фамилией.
ask_code_again: Пожалуйста, проверьте их и отправьте ещё раз, латинскими буквами, как в билете.
identity_failed: Мне не удаётся подтвердить, что это ваше бронирование, поэтому нужна помощь оператора.
some_left_out: >-
  За один раз я не могу оформить так много, поэтому часть запросов не учтена. Пожалуйста, попросите об остальном после этого.
ask_booking: >-
  {% if options | length == 1 %}Вы имеете в виду бронирование {{ options[0].label }}?{% else %}О каком бронировании идёт речь?{% endif %}
ask_booking_of_many: >-
  О каком бронировании идёт речь? Вот ближайшие. Других у вас: {{ more }}; для них назовите код, город или дату.
refused_unknown_booking: >-
  {% if customer %}В вашем личном кабинете нет такого бронирования.{% else %}В этом разговоре я могу помочь только с тем бронированием, которое вы открыли.{% endif %}
refused_no_such_booking: Не нахожу у вас бронирования с такими данными.
refused_no_bookings: Не нахожу у вас подходящего бронирования.
refused_already_cancelled: Бронирование {{ booking.code }} уже отменено.
refused_unknown_fare: У меня нет правил тарифа для бронирования {{ booking.code }}.

day: "{{ date | day }}"
party: '{{ "обоих" if booking.passengers | length == 2 else "всех " ~ booking.passengers | length }} пассажиров'
# The tariff, as the help articles quote it.
terms_cancel: |-
  {% if terms.cancel == "never" %}отменить нельзя
  {%- elif terms.cancel == "person" %}решает сотрудник
  {%- elif terms.cancel == "seller" %}обратитесь к продавцу
  {%- else %}{{ {"refund": "возвращаются деньги", "credit": "выдаётся ваучер на перелёты", "taxes": "возвращаются только налоги и сборы"}[terms.cancel] }}
  {%- if terms.cancel_fee %} за вычетом {{ terms.cancel_fee | money(airline.currency) }} с пассажира{{ " за направление" if airline.fees_per_journey }}{% endif %}{% endif %}
terms_change: |-
  {% if terms.change == "never" %}сменить рейс нельзя
  {%- elif terms.change == "person" %}решает сотрудник
  {%- elif terms.change == "seller" %}обратитесь к продавцу
  {%- else %}{% if terms.change_fee %}{{ terms.change_fee | money(airline.currency) }} с пассажира{{ " за направление" if airline.fees_per_journey }}{% else %}без сбора{% endif %}
  {{- ", разница в стоимости не взимается" if terms.change == "flat" else ", плюс разница в стоимости" }}{{ "; можно сменить и аэропорт" if terms.other_airports }}{% endif %}
tariff_terms: |-
  {% set rows = airline.conditions | selectattr(action) | list -%}
  {% for name, fare in airline.fares.items() -%}
  - {{ say("fare", fare=name) | capitalize }}: {{ say("terms_" ~ action, terms=fare.as_row(name)) }}.
  {% endfor -%}
  {% if airline.fee_waiver_tiers %}Для уровней {{ airline.fee_waiver_tiers | map("title") | listed }} сбора нет.
  {% endif -%}
  {% for row in rows if "ru" in row.applies -%}
  {% if loop.first %}Исключения (действует первое подходящее):
  {% endif -%}
  - {{ row.applies["ru"] }}
  {%- if row.origins %}, вылет из {{ row.origins | map("city") | listed("or") }}{% endif %}
  {%- if row.airports %}, через {{ row.airports | map("city") | listed("or") }}{% endif %}
  {%- if row.first_day %}, с {{ row.first_day | long_date }}{% endif %}
  {%- if row.last_day %}, по {{ row.last_day | long_date }}{% endif %}: {{ say("terms_" ~ action, terms=row) }}.
  {% endfor -%}
  {% if rows | rejectattr("applies.ru") | list %}В отдельных случаях действуют другие условия: спросите меня о своём бронировании.{% endif %}
tariff_bags: |-
  {% for tier, free in airline.baggage.free.items() -%}
  {% if loop.first %}Бесплатных мест багажа на пассажира:
  {% endif -%}
  - {% if tier != "regular" %}Уровень {{ tier | title }} ({% endif %}{% for name, count in free.items() %}{{ say("cabin", cabin=name) if name in airline.cabins else say("fare", fare=name) }} — {{ count }}{{ "; " if not loop.last }}{% endfor %}{{ ")" if tier != "regular" }}
  {% endfor -%}
  {% if airline.bag_extra %}{{ say("tariff_extra", kind=airline.bag_extra) }}{% elif airline.baggage.fee %}Каждое следующее место стоит {{ airline.baggage.fee | money(airline.currency) }}.{% endif %}
tariff_extra: |-
  {% set sold = airline.extras[kind] %}{% set name = say("extra", language="ru") -%}
  {{ "Сверх нормы — " if sold.checked_bag }}{{ name if sold.checked_bag else name | capitalize }}: {{ sold.price | money(airline.currency) if sold.price else "бесплатно" }} с пассажира за направление, не более {{ sold.most }} на человека.
  {%- for row in sold.prices if "ru" in row.applies %} {{ row.applies["ru"] }}: {{ row.price | money(airline.currency) }}.{% endfor %}
  {%- if "ru" in sold.applies %} {{ sold.applies["ru"] }}.{% endif %}
  {%- if sold.price %} {{ "При отказе от услуги деньги возвращаются." if sold.refundable else "Деньги за услугу не возвращаются." }}{% endif %}

cabin: '{{ {"basic_economy": "базовый эконом", "economy": "эконом-класс", "premium_economy": "премиум-эконом", "business": "бизнес-класс", "first": "первый класс"}.get(cabin, cabin | replace("_", " ")) }}'
place: "{{ code | city }} ({{ code }})"
trip: >-
  {{ trip.booking.code }}, {{ trip.booking.origin | city }} — {{ trip.destination | city }}
  {%- if trip.booking.round_trip %} и обратно{% endif %}, {{ trip.flights[0].date | day }}
flight: >-
  {%- set leaves, lands = flight.local_departure, flight.local_arrival -%}
  рейс {{ flight.number }}, {{ say("place", code=flight.origin) }} — {{ say("place", code=flight.destination) }},
  {{ leaves.date() | day }}, вылет в {{ leaves | time }},
  прилёт{% if lands.date() != leaves.date() %} {{ lands.date() | day }}{% endif %} в {{ lands | time }}
  {%- if not flight.local_times %} (время {{ leaves | zone }}){% endif %}
method: >-
  {%- if not method.id %}исходный способ оплаты
  {%- elif method.form == "credit" %}ваучер на перелёты
  {%- elif method.form == "card" %}карта{% if method.brand %} {{ method.brand | title }}{% endif %} ****{{ method.ending }}
  {%- else %}{{ {"gift_card": "подарочная карта", "certificate": "сертификат"}.get(method.form, method.form | replace("_", " ")) }} ****{{ method.ending }}{% endif %}
refund_time: >-
  {{ airline.cancellation.refund_days_min }}–{{ airline.cancellation.refund_days_max }} {{ "рабочего дня" if airline.cancellation.refund_days_max % 10 == 1 and airline.cancellation.refund_days_max % 100 != 11 else "рабочих дней" }}

unsupported: Отсюда я этого сделать не могу, поэтому вопросом займётся сотрудник.
receipt_subject: Подтверждение от {{ airline.name }}
with_staff: "Сообщение передано сотруднику ({{ name }})."
requeued: Обращение {{ case }} снова в очереди, им займётся другой оператор.
offer_set_aside: Предложение выше больше не действует, ничего не изменено.
done_by_staff: "Вот что было сделано:"
staff_joined: "К разговору подключается {{ name }}."

page_yes: "Да"
page_no: "Нет"
page_pay: "К оплате"
page_get: "Вы получите"
page_prompt: "Введите сообщение"
page_send: "Отправить"
page_welcome: "Вас приветствует {{ airline.name }}. Чем могу помочь?"
page_title: "Служба поддержки"
page_assistant: "Помощник"
page_conversation: "Переписка"
page_new_chat: "Новый чат"
page_again: "Повторить"
page_offline: "Связь потеряна. Подключаемся…"
page_failed: "На сообщение нет ответа. Его можно безопасно отправить снова."
page_too_fast: "Слишком много сообщений. Подождите минуту."
page_gone: "Тот разговор больше недоступен. Начат новый."
page_case: "Сотрудник ответит здесь, в этом чате."
page_case_link: "Скопируйте эту личную ссылку, чтобы вернуться"
page_trips: "Ваши поездки"
page_no_trips: "Здесь появятся ваши бронирования."
page_trips_failed: "Не удалось загрузить поездки."
page_upcoming: "Предстоит"
page_past: "В прошлом"
page_cancelled: "Отменено"
page_flight_delayed: "Рейс задержан"
page_flight_cancelled: "Рейс отменён"
page_flight: "Рейс"
page_nonstop: "Без пересадок"
page_via: "Пересадка:"
page_seats: "Места"
page_bags: "Мест багажа"
page_seat_map: "Схема мест"
page_choose_seats: "Выбрать эти места"
page_offer: "Предложение"
page_before: "Сейчас"
page_after: "Станет"
page_new_booking: "Новое бронирование"
page_free: "Без доплаты"
page_part_fare: "Тариф"
page_part_difference: "Разница в тарифе"
page_part_taxes: "Налоги и сборы"
page_part_extras: "Дополнительные услуги"
page_part_fee: "Сбор"
page_part_value: "Стоимость отменяемого"
page_part_kept: "Не возвращается"
page_money_back: "Возврат денег"
page_credit: "Ваучер на перелёты, не деньги"
page_voucher: "Ваучер, не деньги"
page_original: "исходный способ оплаты"
page_seller: "через продавца билета"
page_until: "Действует до"
page_demo_customer: "Демо-клиент"
page_guest: "Гость"
page_inside: "За кулисами"
page_rule: "Применённое правило"
page_console: "Ответить как сотрудник"
agent_title: >-
  {{ {"triage": "Приёмная", "flight_modification": "Изменение бронирования", "flight_cancel": "Отмена рейса",
  "flight_change": "Замена рейса", "lost_baggage": "Розыск багажа", "bag_claims": "Претензии по багажу",
  "flight_status": "Статус рейса", "compensation": "Компенсации", "sales": "Продажи",
  "extra_bags": "Дополнительный багаж", "extras": "Дополнительные услуги", "passenger_details": "Данные пассажира",
  "seats": "Выбор места", "account": "Учётная запись", "help_centre": "Справочная"}.get(agent, title) }}

ask_date: Какая дата вам подойдёт?
ask_which_date: >-
  {% if options | length == 1 %}Вы имеете в виду {{ options[0].label }}? Если нет, назовите дату.{% else %}Какую дату вы имеете в виду? Выберите одну из этих или назовите другую.{% endif %}
ask_flight: >-
  {% if options | length == 1 %}Есть такой вариант — {{ options[0].label }}. Вам подойдёт?{% else %}Какой рейс из города {{ flight.origin | city }} вам подойдёт?{% endif %}
route_option: >-
  {%- set leaves, lands = route[0].local_departure, route[-1].local_arrival -%}
  {{ leaves.date() | day }}, {{ leaves | time }}
  – {{ lands | time }}{% if lands.date() > leaves.date() %} (+{{ (lands.date() - leaves.date()).days }}){% endif %},
  {{ "рейс" if route | length == 1 else "рейсы" }} {{ route | map(attribute="number") | join(" и ") }},
  {% if route | length == 1 %}без пересадок{% else %}пересадка в городе {{ route[0].destination | city }}{% endif %}:
  {% if price > 0 %}доплата {{ price | money(currency) }}{% elif price < 0 %}возврат {{ price | money(currency) }}{% else %}без доплаты{% endif %}
ask_payment: >-
  {% if options | length == 1 %}У вас есть {{ options[0].label }}. Использовать этот способ оплаты?
  {%- elif amount > 0 %}Как вам удобнее оплатить {{ amount | money(currency) }}?
  {%- else %}Куда вернуть {{ amount | money(currency) }}?{% endif %}
method_option: '{{ say("method") }}{% if method.balance is not none %} (остаток {{ method.balance | money(currency) }}){% endif %}'
refused_unknown_cabin: Такого класса обслуживания у нас нет.
refused_bad_date: Эта дата уже прошла, или её не существует.
refused_no_flights: >-
  {% if booking is defined %}Бронирование {{ booking.code }}. {% endif %}Не нахожу такого рейса в этот день.
refused_not_on_sale: Этого варианта больше нет в продаже.
refused_no_seats: >-
  {% if booking is defined %}Бронирование {{ booking.code }}. {% endif %}В этом классе не хватает свободных мест.
refused_no_match: >-
  {% if booking is defined %}Бронирование {{ booking.code }}. {% endif %}Именно такого рейса со свободными местами нет.
refused_guest_payment: Это требует {{ "доплаты" if amount > 0 else "возврата" }} {{ amount | money(currency) }}, а для этого нужно войти в личный кабинет.
refused_no_payment: >-
  В вашем профиле нет способа оплаты, {{ "с которого можно списать" if amount > 0 else "на который можно вернуть" }} {{ amount | money(currency) }}{% if amount > 0 %}: нужна банковская карта либо подарочная карта или ваучер с достаточным остатком{% endif %}.
refused_unknown_payment: Такого способа оплаты нет в вашем профиле.
refused_unusable_payment: >-
  Этот способ оплаты ({{ say("method") }}) не подходит
  {%- if why == "expired" %}: срок действия истёк {{ method.expires | long_date }}
  {%- elif why == "balance" %}: доступно только {{ method.balance | money(currency) }}.
  {%- else %} для этой операции.{% endif %}

needs_person: Данные бронирования и подтверждённые правила не дают ответа, а гадать я не стану, поэтому решение примет сотрудник.
refused_not_upcoming: В бронировании {{ booking.code }} не осталось рейсов, для которых я могу это сделать.
refused_too_many_bags: Я могу оформить не более {{ airline.baggage.most }} {{ "места" if airline.baggage.most % 10 == 1 and airline.baggage.most % 100 != 11 else "мест" }} багажа на пассажира.
refused_already_paid: По бронированию {{ booking.code }} это уже выплачено ({{ quote.amount | money(quote.currency or currency) }}), а повторная выплата невозможна.
liability: >-
  {% if liability %} За подтверждённый ущерб можно требовать до
  {% if liability.currency == "XDR" %}{{ liability.amount | number }} СПЗ (специальных прав заимствования){% else %}{{ liability.amount | money(liability.currency) }}{% endif %}
  на пассажира ({{ liability.source }}).{% endif %}
mailed: Копия отправлена на адрес электронной почты из вашего профиля.
notice_subject: '{% if flight.status == "cancelled" %}Рейс {{ flight.number }} отменён (бронирование {{ booking.code }}){% else %}Время рейса {{ flight.number }} изменилось (бронирование {{ booking.code }}){% endif %}'
notice: |-
  {% set leaves = flight.clock_at(flight.origin, flight.leaves) -%}
  {% if flight.status == "cancelled" %}Рейс {{ flight.number }} ({{ flight.origin | city }} — {{ flight.destination | city }}, {{ flight.date | day }}) отменён.{% else %}У рейса {{ flight.number }} ({{ flight.origin | city }} — {{ flight.destination | city }}) в бронировании {{ booking.code }} новое время вылета: {{ leaves.date() | day }}, {{ leaves | time }}.{% endif %}
  {%- if disruption %}
  {{ say("disruption") }}{% endif %}
  {%- if route %}
  Если вы всё же хотите лететь, могу предложить этот вариант, пока есть места. Без вашего согласия ничего не изменится:
  {%- for one in route %}
  - {{ say("flight", flight=one) }}{% endfor %}{% endif %}
  {%- if automatic %}
  Если вы ничего не выберете и не полетите, мы сами отменим всё бронирование и вернём уплаченное.{% endif %}
  {% if link %}Выбрать вариант или задать вопрос можно здесь. Не передавайте ссылку другим: она открывает ваше бронирование. {{ link }}{% else %}Чтобы выбрать вариант или задать вопрос, сообщите нам код бронирования и фамилию.{% endif %}
refund_subject: "Возврат по бронированию {{ code }}"
refund_automatic: |-
  Мы отменили рейс в бронировании {{ code }}, а другой вы не выбрали, поэтому возврат оформлен автоматически.
  {{ receipt }}
refund_checked: >-
  Если вы не воспользовались затронутым рейсом в бронировании {{ code }}, вам положен возврат. Открыто обращение {{ case }}, им займётся сотрудник.
disruption: >-
  {% if disruption.rule == "airline_cancelled" %}К сожалению, авиакомпания отменила рейс в бронировании {{ booking.code }}.
  {%- elif disruption.rule == "missed_connection" %}К сожалению, из-за задержки вы не успеваете на пересадку по бронированию {{ booking.code }}.
  {%- else %}К сожалению, время рейсов в бронировании {{ booking.code }} существенно изменилось.{% endif %}
  {%- if disruption.refundable %} Если вы не полетите, вам положен полный возврат денег{% if due %} — не позднее {{ (due | long_date).removesuffix("г.") | trim }} года при обращении сегодня{% endif %}{% if disruption.source %} ({{ disruption.source }}){% endif %}.{% endif %}
  {%- if airline.rights %} Вы {{ "также " if disruption.refundable }}можете бесплатно перейти на другой рейс.{% endif %}

trips: |-
  {%- for trip in trips %}
  Бронирование {{ trip.booking.code }} ({{ "отменено" if trip.booking.status == "cancelled" else say("cabin", cabin=trip.booking.cabin) }}):
  {%- for flight in trip.flights %}
  - {{ say("flight", flight=flight) }}{% if trip.booking.status == "active" %}. {{ say("state", flight=flight) }}{% endif %}
  {%- endfor %}
  {%- endfor %}
  {% if more %}Других бронирований у вас: {{ more }}. Назовите код, город или дату нужного.{% endif %}
flight_status: 'Вот {{ say("flight") }}. {{ say("state") }}'
state: >-
  {%- if flight.status == "cancelled" %}Рейс отменён авиакомпанией.
  {%- elif flight.status == "delayed" %}Рейс задерживается{% if flight.expected_departure %}, вылет ожидается в {{ flight.clock_at(flight.origin, flight.expected_departure) | time }}{% endif %}.
  {%- elif flight.status == "landed" %}Самолёт приземлился{% if flight.lands > flight.arrives %}, опоздание — {{ (flight.lands - flight.arrives) | duration }}{% endif %}.
  {%- elif flight.status == "flying" %}Самолёт в пути{% if flight.expected_arrival %}, прилёт ожидается в {{ flight.clock_at(flight.destination, flight.expected_arrival) | time }}{% endif %}.
  {%- elif flight.status == "on_time" %}Рейс выполняется по расписанию.
  {%- else %}Сведений о задержке нет.{% endif %}
  {%- if flight.status in ("cancelled", "delayed") or flight.lands > flight.arrives %} {{ say("cause") }}{% endif %}
cause: >-
  {% if flight.extraordinary %}По нашим данным, причина не зависела от авиакомпании.
  {%- elif flight.extraordinary is false %}По нашим данным, причина зависела от авиакомпании.
  {%- else %}Причина в наших данных не указана.{% endif %}
unknown_flight: В нашем расписании на этот день такого рейса нет.
nothing_upcoming: У вас нет предстоящих рейсов.
ask_sure: Тема вашего обращения — {{ topic }}, верно?
sympathy: Мне очень жаль. Надеюсь, скоро всё наладится.
condolence: Примите мои искренние соболезнования.
apology: Извините, что так вышло.
ask_what_differs: Мне не удалось понять, что нужно изменить, поэтому предложение отложено. Скажите, что поменять, или ответьте «да», чтобы увидеть его снова.
still_need: Из вашего сообщения мне не удалось это понять.
stuck: Мы можем вернуться к этому вопросу ({{ topic }}), когда вам будет удобно.
set_down: Пока отложим этот вопрос ({{ topic }}), всё остаётся без изменений. Вы можете в любой момент позвать оператора.
what_i_do: Я могу отменить, изменить или забронировать перелёт, выбрать места, добавить или разыскать багаж, рассчитать компенсацию и ответить на вопросы о ваших бронированиях. Напишите, что вам нужно, или позовите оператора.
items: |-
  Я могу сделать всё это сразу:
  {%- for item in items %}
  • {{ item }}
  {%- endfor %}
  В итоге {% if amount > 0 %}к оплате {{ amount | money(currency) }}{% elif amount < 0 %}вам вернётся {{ amount | money(currency) }}{% else %}платить ничего не нужно{% endif %}.
only_a_quote: Это только расчёт стоимости, пока всё остаётся без изменений. Подготовить предложение?
quote_beside: |-
  Только для сравнения: {{ quoted }}
  Моё предложение остаётся прежним.
price: '{% if amount >= 0 %}Это будет стоить{% else %}В этом случае вам вернётся{% endif %} {{ amount | money(currency) }}.'
paying: >-
  {% for entry, method in payments %}{{ say("method", method=method) }}{% if loop.length > 1 %} — {{ entry.amount | money(currency) }}{% endif %}{{ "; " if not loop.last }}{% endfor %}
explain_flights: |-
  {% for flight in flights -%}
  Рейс {{ flight.number }} вылетает из города {{ flight.origin | city }} в {{ flight.local_departure | time }} и прибывает в город {{ flight.destination | city }} в {{ flight.local_arrival | time }}.
  {% endfor %}
explain_duration: |-
  {% for flight in flights -%}
  Время в пути на рейсе {{ flight.number }} — {{ (flight.arrives - flight.departs) | duration }}.
  {% endfor %}
leg_option: >-
  {% if leg == "both" %}{{ "Вся поездка" if numbered is defined and numbered else "Оба направления" }}
  {%- elif numbered is defined and numbered %}Рейс из города {{ flight.origin | city }}, {{ flight.date | day }}
  {%- else %}{{ "Туда" if leg == "outbound" else "Обратно" }}: из города {{ flight.origin | city }}, {{ flight.date | day }}{% endif %}
ask_which_passengers: Для кого из пассажиров в бронировании {{ booking.code }} это нужно?
everyone: Для всех
refused_unknown_passenger: В бронировании {{ booking.code }} нет пассажира с таким именем.
refused_unknown_flight: Не нахожу этого рейса в указанный день.
refused_over_budget: Это будет стоить {{ amount | money(currency) }} — больше, чем вы готовы заплатить, поэтому всё остаётся без изменений.
refused_guest_account: Чтобы увидеть эти данные, нужно войти в личный кабинет.
funds: |-
  {% if funds %}У вас есть:{% else %}У вас нет ваучеров на перелёты, подарочных карт и сертификатов.{% endif %}
  {%- for method in funds %}
  - {{ say("method", method=method) }}: {{ method.balance | money(method.currency or airline.currency) }}{% if method.expires %}, действует до {{ (method.expires | long_date).removesuffix("г.") | trim }} года{% endif %}
  {%- endfor %}
  {%- for form, amount in totals.items() %}
  Всего на {{ {"gift_card": "подарочных картах", "certificate": "сертификатах"}.get(form, "ваучерах на перелёты") }} — {{ amount | money(airline.currency) }}.
  {%- endfor %}
card_total: >-
  Итого со способа оплаты «{{ say("method") }}» спишется {{ amount | money(currency) }}.
most_methods: >-
  В одном платеже можно использовать {{ {"certificate": "сертификатов", "gift_card": "подарочных карт"}.get(method.form, "ваучеров на перелёты") }} не больше, чем {{ count }}.
covered_so_far: >-
  Часть суммы покрыта: {% for entry, method in payments %}{{ say("method", method=method) }} — {{ entry.amount | money(currency) }}{{ "." if loop.last else "; " }}{% endfor %}
fare: '{{ {"basic": "базовый", "standard": "стандартный", "refundable": "возвратный"}.get(fare, fare | replace("_", " ")) }}'
fare_option: тариф «{{ say("fare") }}»
extra: '{% set names = airline.extras[kind].names if kind in airline.extras else {} %}{{ (names.get(language) or names.get("en") or [kind])[0] }}'
extra_lines: |-
  {% for kind, name, flight, count in lines -%}
  - {{ say("extra", kind=kind) }}{% if count > 1 %} × {{ count }}{% endif %}: {{ name }}, из города {{ flight.origin | city }}, {{ flight.date | day }}
  {% endfor %}
paying_back: >-
  {{ quote.amount | money(currency) }} ({% for entry, method in payments %}{{ say("method", method=method) }}{% if loop.length > 1 %} — {{ entry.amount | money(currency) }}{% endif %}{{ "; " if not loop.last }}{% endfor %})
only_to_what_paid: Деньги можно вернуть только тем же способом, которым оплачено бронирование.
for_person: '{% if waiver %}{{ waiver }}{% else %}Такими бронированиями занимается оператор.{% endif %}'
refused_for_seller: >-
  {% if waiver %}{{ waiver }} {% endif %}Бронирование {{ booking.code }} оформлено через турагентство или другого продавца, и изменить или отменить его может только продавец. Пожалуйста, обратитесь к нему.
refused_needs_adult: Ребёнок не может лететь без взрослого, а каждому младенцу нужен свой сопровождающий, поэтому всё остаётся без изменений.
refused_too_many_extras: Это больше, чем я могу добавить одному пассажиру в одном направлении.
refused_extra_not_sold: Этому пассажиру на этом рейсе я не могу добавить такую услугу.
refused_extra_in_the_way: Одна из услуг в бронировании {{ booking.code }} недоступна на этом рейсе, поэтому сначала её нужно убрать.
refused_fare_not_sold: В этом классе ({{ say("cabin") }}) такой тариф не продаётся.
being_approved: Я запрашиваю для вас одобрение руководителя. Пока ничего не изменено.
not_approved: К сожалению, руководитель не дал одобрения. Ничего не изменено.
action_paused: >-
  Сейчас я не могу оформить это самостоятельно, поэтому запрос не выполнен: {{ topic }}.
needs_release: >-
  Сначала это должен проверить сотрудник, поэтому запрос пока не выполнен: {{ topic }}. Если его одобрят, вы получите здесь предложение, которое сможете принять или отклонить.
staff_offer_gone: Срок предложения истёк или бронирование изменилось, поэтому ничего не сделано. Сотрудник может предложить это снова.
refused_more_than_paid: Это больше, чем было оплачено.
quoted_money: >-
  {% if not quote.amount %}{{ "Деньги не возвращаются." if quote.forms else "Доплата не требуется." }}
  {%- elif form == "seller" and quote.amount < 0 %}Авиакомпания возвращает {{ quote.amount | money(currency) }} тому, кто продал вам билет, и уже он должен передать эти деньги вам.
  {%- elif form == "seller" %}Стоимость — {{ quote.amount | money(currency) }}, оплату с вас возьмёт тот, кто продал вам билет.
  {%- elif quote.amount > 0 %}Стоимость — {{ quote.amount | money(currency) }} ({{ say("method") }}).
  {%- elif form == "credit" %}Вы получите не деньги, а ваучер на перелёты на {{ quote.amount | money(currency) }}.
  {%- else %}Вам вернётся {{ quote.amount | money(currency) }} на исходный способ оплаты.{% endif %}
  {%- if quote.fee %} Сбор {{ quote.fee | money(currency) }} уже учтён.{% endif %}
explain_quoted: '{% if fact == "flights" %}{{ say("explain_flights") }}{% elif fact == "duration" %}{{ say("explain_duration") }}{% elif fact in ("fee", "method") %}{{ say("quoted_money") }}{% else %}{{ say("cannot_explain") }}{% endif %}'
refused_by_system: К сожалению, система бронирования не допускает этого для бронирования {{ booking.code }}. Ничего не изменено.
law_gives_more: По закону вам может полагаться больше, чем предлагает система бронирования, поэтому ничего не изменено, а решение примет сотрудник.
unreadable_booking: Мне не удаётся прочитать часть данных бронирования {{ code }}, поэтому его должен проверить сотрудник.
write_refused: К сожалению, система бронирования отклонила операцию, поэтому {% if partly %}выполнено только указанное выше{% else %}ничего не изменено{% endif %}.
payment_declined: Платёж отклонён, поэтому {% if partly %}выполнено только указанное выше{% else %}ничего не изменено и не списано{% endif %}.
keeps_changing: Условия снова изменились до завершения операции, поэтому она не выполнена.
result_differs: Операция по бронированию {{ code }} выполнена, но система бронирования {{ "списала" if amount > 0 else "вернула" }} {{ amount | money(currency) }}, а в предложении была другая сумма. Открыто обращение {{ case }}, чтобы сотрудник это исправил.
still_unknown: Система бронирования так и не подтвердила ваш запрос по бронированию {{ code }}, поэтому я не знаю, выполнен ли он. Открыто обращение {{ case }}, сотрудник всё выяснит и сообщит вам.
