topic: компенсация или прежний возврат
# In the accusative: every reply has it as an object.
kind: >-
  {{ {"compensation": "компенсацию", "downgrade": "возврат за понижение класса", "goodwill": "бонус в знак извинения", "meal": "ваучер на питание", "hotel": "ваучер на гостиницу"}[kind] }}
heads: >-
  {% if quote.passengers == booking.passengers | length %}{{ say("party") }}{% else %}{{ quote.passengers }} пассажиров{% endif %}
more: >-
  {% if more %}Вы также можете попросить у меня {% for kind in more %}{{ say("kind", kind=kind) }}{{ " и " if not loop.last }}{% endfor %}.{% endif %}
offer_compensation: >-
  {% if quote.rule == "denied_boarding" %}По бронированию {{ booking.code }} отмечен отказ в посадке, поэтому
  {%- elif quote.rule == "downgrade" %}По бронированию {{ booking.code }} вы летели классом ниже, поэтому
  {%- else %}Ваш рейс по бронированию {{ booking.code }} {% if quote.rule == "long_delay" %}прибыл с таким опозданием{% else %}отменили так поздно{% endif %}, что{% endif %}
  вам положена компенсация {{ quote.amount | money(quote.currency) }}{% if quote.passengers > 1 %} в сумме на {{ say("heads") }}{% endif %} ({{ quote.source }}).
  Я могу её выплатить ({{ say("method") }}).
receipt_compensation: Компенсация {{ quote.amount | money(quote.currency) }} выплачена ({{ say("method") }}). Деньги поступят в течение {{ say("refund_time") }}. {{ say("more") }}
offer_voucher: >-
  На время ожидания я могу выдать вам {{ say("kind") }} на {{ quote.amount | money(quote.currency) }}{% if quote.passengers > 1 %} в сумме на {{ say("heads") }}{% endif %}{% if quote.source %} ({{ quote.source }}){% endif %}.
  Остальные ваши права при этом сохраняются.
receipt_voucher: Вы получили {{ say("kind") }} на {{ quote.amount | money(quote.currency) }}. Его код — {{ entry.method }}. {{ say("more") }}
offer_goodwill: >-
  В знак извинения по бронированию {{ booking.code }} я могу выдать вам {{ "ваучер на перелёты" if funds.form == "credit" else "сертификат" }}
  на {{ quote.amount | money(quote.currency) }}{% if funds.expires %}, действующий до {{ (funds.expires | long_date).removesuffix("г.") | trim }} года{% endif %}.
  Остальные ваши права при этом сохраняются.
receipt_goodwill: В ваш личный кабинет добавлен {{ "ваучер на перелёты" if funds.form == "credit" else "сертификат" }} на {{ quote.amount | money(quote.currency) }}. {{ say("more") }}
refund_status: |-
  По бронированию {{ booking.code }}:
  {%- for entry, method in entries %}
  - {% if entry.on %}{{ entry.on | long_date }} {% endif %}отправлено {{ entry.amount | money(entry.currency or currency) }} ({{ say("method", method=method) }}).
  {%- endfor %}
  На карту деньги поступают в течение {{ say("refund_time") }}, а ваучер доступен сразу. Если прошло больше времени, позовите оператора.
explain_timing: >-
  {% if offer.action == "compensation" %}Деньги поступят в течение {{ say("refund_time") }}.{% else %}Вы получите его, как только ответите «да».{% endif %}

refused_no_bookings: >-
  Не нахожу в ваших бронированиях ни возврата, ни задержки или отмены, которые давали бы право на такую выплату.
on_record: >-
  По бронированию {{ booking.code }} зафиксирована {% if late.status == "cancelled" %}отмена{% else %}задержка{% endif %} рейса {{ late.number }}.
refused_nothing_owed: >-
  {% if late %}{{ say("on_record") }} К сожалению, по нашим правилам я не могу предоставить за это {{ say("kind") }}.{% if kind == "goodwill" and airline.goodwill %} {{ say("goodwill_terms") }}{% endif %}
  {%- else %}Не вижу в бронировании {{ booking.code }} оснований, чтобы предоставить {{ say("kind") }}.{% endif %}
goodwill_terms: >-
  {% if not qualifies %}Ваш статус и это бронирование не дают на него права.
  {%- elif airline.goodwill.late_minutes %}Задержка учитывается после прилёта с опозданием от {{ airline.goodwill.late_minutes }} мин.
  {%- else %}Задержка учитывается, только если из-за неё вы меняете или отменяете рейс.{% endif %}
refused_not_covered: >-
  Закон не предусматривает денежной компенсации за сбой по бронированию {{ say("trip") }}.
refused_no_long_delay: >-
  {% if late %}{{ say("on_record") }} {% if has_rights %}На данный момент опоздание недостаточно велико для компенсации.{% else %}Закон не предусматривает денежной компенсации за задержку на этом маршруте.{% endif %}
  {%- else %}По бронированию {{ booking.code }} нет ни отменённых рейсов, ни длительного опоздания.{% endif %}
refused_under_three_hours: >-
  {% if late %}{{ say("on_record") }} Опоздание недостаточно велико для компенсации ({{ quote.source }}).
  {%- else %}По бронированию {{ booking.code }} нет ни отменённых рейсов, ни длительного опоздания, поэтому компенсация не положена ({{ quote.source }}).{% endif %}
refused_within_an_hour: Новый рейс по бронированию {{ booking.code }} прибыл с небольшим отклонением от планового времени, поэтому компенсация не положена ({{ quote.source }}).
refused_not_flown: Возврат за понижение класса выплачивается после полёта, поэтому напишите мне ещё раз после прилёта.
refused_not_on_record: В бронировании {{ booking.code }} такой отметки нет, поэтому я не могу оформить выплату.
refused_paid_before_split: Это было выплачено за всех пассажиров ещё до выделения бронирования {{ booking.code }}.
refused_extraordinary: Причина не зависела от авиакомпании, поэтому компенсация не положена ({{ quote.source }}).
refused_enough_notice: Вас предупредили об отмене заблаговременно, поэтому компенсация не положена ({{ quote.source }}).
refused_close_rerouting: Время нового рейса мало отличается от прежнего, поэтому компенсация не положена ({{ quote.source }}).
refused_not_arrived: Компенсация зависит от того, с каким опозданием вы прибудете, поэтому напишите мне ещё раз после прилёта.
refused_choose_first: Возможно, вам положена и компенсация. Это зависит от нового рейса, поэтому сначала выберите другой рейс или возврат, а затем спросите меня ещё раз.
refused_guest_voucher: Чтобы получить ваучер или бонус в знак извинения, нужно войти в личный кабинет.
