ask_bags: Очень жаль, что так вышло. Вы сдали {{ say("bag_count") }}. Сколько из них не прибыло?
bag_count: >-
  {{ count }} {{ "мест" if count % 100 in range(11, 15) else "место" if count % 10 == 1 else "места" if count % 10 in (2, 3, 4) else "мест" }} багажа
reported: >-
  {% if new %}Очень жаль, что так вышло с багажом. {% endif %}По бронированию {{ booking.code }}{{ " уже" if not new }}
  {{ "оформлено заявление о розыске, номер" if reports | length == 1 else "оформлены заявления о розыске каждого места, номера" }} {{ reports | map(attribute="report") | listed }}.
refused_no_bags: В бронировании {{ booking.code }} нет багажа, сданного на уже выполненный рейс.
refused_no_bookings: Не нахожу у вас рейса со сданным багажом.

topic: выплата за задержку багажа
ask_amount: Сколько всего вы потратили из-за задержки багажа? Назовите, пожалуйста, одну общую сумму.
offer_expenses: >-
  По вашим словам, из-за задержки багажа вы потратили {{ quote.amount | money(quote.currency) }} на вещи первой необходимости.
  Я могу возместить эту сумму ({{ say("method") }}). По одному бронированию я принимаю только одно такое заявление. Пожалуйста, сохраните чеки.
receipt_expenses: Расходы возмещены, вам вернётся {{ quote.amount | money(quote.currency) }} ({{ say("method") }}) в течение {{ say("refund_time") }}.
offer_bag_fee: Багаж задержался настолько, что вам положен возврат платы за его провоз ({{ quote.source }}). Я могу вернуть {{ quote.amount | money(currency) }} ({{ say("method") }}).
receipt_bag_fee: Возврат платы за багаж оформлен, вам вернётся {{ quote.amount | money(currency) }} ({{ say("method") }}) в течение {{ say("refund_time") }}.
explain_timing: Деньги поступят в течение {{ say("refund_time") }}.
over_expense_limit: Я могу возместить не более {{ airline.baggage.expense_limit | money(airline.currency) }}, поэтому ваше заявление рассмотрит сотрудник. {{ say("liability") }}
refused_no_bag_fee: По бронированию {{ booking.code }} плата за багаж не взималась, поэтому возвращать нечего.
refused_bag_not_late_enough: Задержка багажа не так велика, чтобы полагался возврат платы за его провоз ({{ quote.source }}).
refused_claim_too_late: Срок подачи такого заявления истёк {{ (quote.due | long_date).removesuffix("г.") | trim }} года ({{ quote.source }}).
