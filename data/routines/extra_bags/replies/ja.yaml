topic: お手荷物の追加
ask_bags: ご予約{{ booking.code }}の受託手荷物は{% if booking.bags %}{{ booking.bags }}個です{% else %}ございません{% endif %}。何個追加なさいますか？
offer_bags: >-
  ご予約{{ say("trip") }}に受託手荷物を{{ added }}個追加し、合計{{ total }}個にできます。
  {%- if quote.amount %}{{ quote.amount | money(currency) }}を{{ say("method") }}でお支払いいただきます。{% else %}無料でお預けいただける範囲内です。{% endif %}
receipt_bags: >-
  ご予約{{ booking.code }}の受託手荷物は{{ total }}個になりました。
  {%- if quote.amount %}{{ quote.amount | money(currency) }}を{{ say("method") }}で決済いたしました。{% else %}追加のお支払いはございません。{% endif %}
refused_fewer_bags: ご予約{{ booking.code }}の受託手荷物は{{ booking.bags }}個です。こちらでは追加のみ承っており、減らすことはできません。
