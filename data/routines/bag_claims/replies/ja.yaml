ask_bags: ご迷惑をおかけし、申し訳ございません。お預かりしたお手荷物は{{ count }}個ですが、届いていないのは何個でしょうか？
bag_count: "{{ count }}個"
reported: >-
  {% if new %}お手荷物の件でご迷惑をおかけし、申し訳ございません。{% endif %}ご予約{{ booking.code }}の紛失届
  {{- "を" if new else "は、すでに" }}{{ "お手荷物ごとに" if reports | length > 1 }}{{ "作成いたしました" if new else "承っております" }}。照会番号は
  {{- reports | map(attribute="report") | listed }}です。
refused_no_bags: ご予約{{ booking.code }}には、ご搭乗済みの便でお預かりしたお手荷物の記録がございません。
refused_no_bookings: お手荷物をお預かりした便が見つかりません。

topic: お手荷物に関するご請求
ask_amount: お手荷物の遅れによるご出費は、全部でいくらでしたか？合計額を一つだけ、通貨を添えてお知らせください。
offer_expenses: >-
  お手荷物の遅れのため、必需品に{{ quote.amount | money(quote.currency) }}を支出されたと伺いました。この金額を{{ say("method") -}}
  にお支払いできます。こちらで承れるこのご請求は、ご予約ごとに一度のみです。レシートは保管しておいてください。
receipt_expenses: '{{ quote.amount | money(quote.currency) }}を{{ say("method") }}にお支払いいたしました。ご入金には{{ say("refund_time") }}かかります。'
offer_bag_fee: お手荷物が大幅に遅れたため、手荷物料金はご返金の対象です（{{ quote.source }}）。{{ quote.amount | money(currency) }}を{{ say("method") }}にご返金できます。
receipt_bag_fee: 手荷物料金{{ quote.amount | money(currency) }}を{{ say("method") }}にご返金いたしました。ご入金には{{ say("refund_time") }}かかります。
explain_timing: ご入金には{{ say("refund_time") }}かかります。
over_expense_limit: こちらでお支払いできるのは{{ airline.baggage.expense_limit | money(airline.currency) }}までのため、ご請求は担当者が承ります。{{ say("liability") }}
refused_no_bag_fee: ご予約{{ booking.code }}では手荷物料金をいただいていないため、ご返金はございません。
refused_bag_not_late_enough: お手荷物の遅れは、手荷物料金のご返金の対象となる時間に達しておりません（{{ quote.source }}）。
refused_claim_too_late: このご請求の期限は{{ quote.due | long_date }}でした（{{ quote.source }}）。
