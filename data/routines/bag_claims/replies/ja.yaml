ask_bags: ご迷惑をおかけし、申し訳ございません。お預かりしたお手荷物は{{ count }}個ですが、届いていないのは何個でしょうか？
bag_count: "{{ count }}個"
reported: >-
  {% if new %}お手荷物の件でご迷惑をおかけし、申し訳ございません。{% endif %}ご予約{{ booking.code }}の紛失届
  {{- "を" if new else "は、すでに" }}{{ "お手荷物ごとに" if reports | length > 1 }}{{ "作成いたしました" if new else "承っております" }}。照会番号は
  {{- reports | map(attribute="report") | listed }}です。
refused_no_bags: ご予約{{ booking.code }}には、ご搭乗済みの便でお預かりしたお手荷物の記録がございません。
refused_no_bookings: お手荷物をお預かりした便が見つかりません。
