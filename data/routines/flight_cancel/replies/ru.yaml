topic: отмена бронирования
choice: Отменить
ask_reason: >-
  {% if booking.insured %}Бронирование {{ booking.code }} застраховано, поэтому{% else %}Для бронирования {{ booking.code }}{% endif %} причина имеет значение. Почему вы хотите его отменить?
reason: >-
  {{ {"change_of_plan": "Изменение планов", "health": "Состояние здоровья", "weather": "Погодные условия", "bereavement": "Утрата близкого", "other": "Другая причина"}[reason] }}
ask_refund_method: >-
  {% if options | length == 1 %}Могу предложить {{ options[0].label }}. Вас это устроит?
  {%- elif quote.changes.status is defined and code is not defined %}Что вы хотите получить при отмене бронирования {{ say("trip") }}?
  {%- else %}Что вы хотите получить за эту часть бронирования {{ booking.code }}?{% endif %}
option_refund: возврат {{ quote.amount | money(currency) }} тем же способом, которым вы платили
option_credit: >-
  ваучер на перелёты на {{ quote.amount | money(currency) }}, действующий в течение {{ quote.credit_months }} {{ "месяца" if quote.credit_months % 10 == 1 and quote.credit_months % 100 != 11 else "месяцев" }}
  {%- if quote.fee %} (сбор {{ quote.fee | money(currency) }} уже вычтен){% endif %}

payout: >-
  {%- if credit %}вы получите ваучер на перелёты на {{ quote.amount | money(currency) }}, действующий до {{ (credit.expires | long_date).removesuffix("г.") | trim }} года
  {%- elif not payouts %}возврата не будет
  {%- else %}вам вернётся {{ quote.amount | money(currency) }}
  ({% for entry, method in payouts %}{{ say("method", method=method) }}{% if loop.length > 1 %} — {{ entry.amount | money(currency) }}{{ "; " if not loop.last }}{% endif %}{% endfor %})
  {% if quote.due %}не позднее {{ (quote.due | long_date).removesuffix("г.") | trim }} года{% else %}в течение {{ say("refund_time") }}{% endif %}{% endif %}
offer_cancel: >-
  {{ say("terms") }}
  Я могу отменить бронирование {{ say("trip") }}{% if booking.passengers | length > 1 %}, для {{ say("party") }}{% endif %}.
  {{ say("sum") }}
receipt_cancel: Бронирование {{ booking.code }} отменено, {{ say("payout") }}.

explain_timing: >-
  {% if offer.tool == "initiate_refund" %}Деньги {% if quote.due %}будут выплачены не позднее {{ (quote.due | long_date).removesuffix("г.") | trim }} года{% else %}поступят в течение {{ say("refund_time") }}{% endif %}.{% else %}Ваучер появится в личном кабинете, как только вы ответите «да».{% endif %}
explain_fee: >-
  {% if quote.fee %}Удерживается сбор за отмену {{ quote.fee | money(currency) }}, остаётся{% else %}Сбор не взимается. Вы получите{% endif %} {{ quote.amount | money(currency) }} ({{ currency }}).
explain_method: >-
  {% if offer.tool == "initiate_refund" %}Это возврат деньгами, и вернуть их можно только туда, откуда было оплачено бронирование.{% else %}Это не деньги на карту, а ваучер на перелёты, который хранится в вашем личном кабинете.{% endif %}
explain_expiry: >-
  {% if offer.tool == "initiate_refund" %}Предложение действует в течение {{ minutes }} {{ "минуты" if minutes % 10 == 1 and minutes % 100 != 11 else "минут" }}.{% else %}Ваучер действует в течение {{ quote.credit_months }} {{ "месяца" if quote.credit_months % 10 == 1 and quote.credit_months % 100 != 11 else "месяцев" }}.{% endif %}

refused_not_cancellable: >-
  К сожалению, {% if waiver %}бронирование {{ booking.code }} отменить нельзя. {{ waiver }}
  {%- else %}тариф бронирования {{ booking.code }} не допускает отмены: с момента покупки прошло более
  {{ airline.cancellation.grace_hours }} {{ "часа" if airline.cancellation.grace_hours % 10 == 1 and airline.cancellation.grace_hours % 100 != 11 else "часов" }}{% if airline.cancellation.grace_notice_days %}
  или до вылета при покупке оставалось менее {{ airline.cancellation.grace_notice_days }} {{ "дня" if airline.cancellation.grace_notice_days % 10 == 1 and airline.cancellation.grace_notice_days % 100 != 11 else "дней" }}{% endif %},
  а {% if booking.insured %}ваша страховка покрывает только такие причины:
  {% for covered in airline.cancellation.insured_reasons %}{{ say("reason", reason=covered) | lower }}{{ ", " if not loop.last }}{% endfor %}{% else %}страховка не оформлена{% endif %}.{% endif %}
  {% if changeable %}Вместо этого я могу перенести вылет на другой рейс{% else %}Я могу изменить класс обслуживания{% endif %} или соединить вас с оператором.
refused_already_flown: >-
  {% if airline.cancellation.in_part %}Этот рейс по бронированию {{ booking.code }} уже вылетел{% else %}Поездка по бронированию {{ booking.code }} уже началась{% endif %}, поэтому отменить его я не могу.
refused_no_refund: Тариф бронирования {{ booking.code }} не предусматривает возврата денег.
refused_no_credit: >-
  {% if customer %}Для этого бронирования ваучер недоступен.{% else %}Чтобы получить ваучер, нужно войти в личный кабинет.{% endif %}
refused_guest_credit: По этому тарифу при отмене выдаётся только ваучер на {{ quote.amount | money(currency) }}, а для этого нужно войти в личный кабинет.
ask_sure: >-
  {% if rivals %}Я могу отменить бронирование перелёта, но не гостиницу, автомобиль, питание или страховку. {% endif %}Вы хотите отменить перелёт?
ask_leg: Какой перелёт в бронировании {{ booking.code }} вы хотите отменить?
refused_one_direction: Я не могу отменить только одно направление, поэтому всё остаётся без изменений. Могу отменить бронирование {{ booking.code }} целиком или перенести любой из рейсов.
refused_some_passengers: Я не могу отменить перелёт только для части пассажиров, поэтому всё остаётся без изменений. Могу отменить бронирование {{ booking.code }} для всех.
terms: >-
  {% if reason %}Указанная вами причина — {{ say("reason") | lower }}{{ " — покрывается страховкой" if quote.rule == "insured_reason" }}. {% endif -%}
  {% if waiver %}{{ waiver }} {% endif -%}
  {% if quote.rule == "credit_fare" %}По этому тарифу вместо денег выдаётся ваучер.{% elif quote.rule == "taxes_only" %}{{ "Часть тарифа" if quote.amount != quote.taxes and quote.rows | length > 1 else "Сам тариф" }} не возвращается, но таксы вернуть можно.{% endif %}
sum: >-
  {% if quote.fee %}После вычета сбора {{ quote.fee | money(currency) }}{% else %}В этом случае{% endif %} {{ say("payout") }}.
  {%- if quote.taxes and quote.taxes != quote.amount %} Из этой суммы {{ quote.taxes | money(currency) }} — таксы.{% endif %}
  {%- if quote.kept %} Остальные уплаченные {{ quote.kept | money(currency) }} не возвращаются.{% endif %}
part: |-
  {% for flight in given_up -%}
  - {{ say("flight", flight=flight) }}
  {% endfor %}
offer_cancel_part: |-
  {{ say("terms") }} В бронировании {{ booking.code }} я могу отменить для {{ "пассажира" if leaving | length == 1 else "пассажиров" }} {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {{ say("sum") }} {% if staying %}Для {{ "пассажира" if staying | length == 1 else "пассажиров" }} {{ staying | map(attribute="name") | listed }} ничего не изменится.{% else %}Остальная часть бронирования не изменится.{% endif %}
  {%- if code %} Бронирование будет разделено на два.{% endif %}
receipt_cancel_part: |-
  Для {{ "пассажира" if leaving | length == 1 else "пассажиров" }} {{ leaving | map(attribute="name") | listed }} отменено:
  {{ say("part") }}
  По этой отмене {{ say("payout") }}.
  {%- if code %} Бронирование {{ booking.code }} ({{ staying | map(attribute="name") | listed }}) остаётся в силе, а {{ leaving | map(attribute="name") | listed }} теперь в бронировании {{ code }}.
  {%- else %} Остальная часть бронирования {{ booking.code }} остаётся без изменений.{% endif %}
refused_direction_gone: Эта часть бронирования {{ booking.code }} уже отменена.
offer_quoted: |-
  В бронировании {{ booking.code }} я могу отменить для {{ "пассажира" if leaving | length == 1 else "пассажиров" }} {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {{ say("quoted_money") }}
receipt_quoted: |-
  В бронировании {{ booking.code }} для {{ "пассажира" if leaving | length == 1 else "пассажиров" }} {{ leaving | map(attribute="name") | listed }} отменено:
  {{ say("part") }}
  {{ say("quoted_money") }}
