topic: 便の変更
choice: 変更する
ask_leg: ご予約{{ booking.code }}のどちらの区間を変更なさいますか？
leg_option: >-
  {% if leg == "both" %}往復とも{% else %}{{ "往路" if leg == "outbound" else "復路" }}（{{ flight.date | day }}、{{ flight.origin | city }}発）{% endif %}
suggest_days: >-
  ご予約{{ booking.code }}（{{ flight.date | day }}、{{ flight.origin | city }}発）は変更できます。
  {%- if options | length == 1 %}最も近い便は「{{ options[0].label }}」です。こちらになさいますか？別の日付もご指定いただけます。
  {%- else %}近い日程の便は次のとおりです。便をお選びいただくか、別の日付をお知らせください。{% endif %}
itinerary: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if new and flight not in new %}（変更なし）{% endif %}
  {% endfor %}
fee: '{% if quote.fee %}（変更手数料{{ quote.fee | money(currency) }}{{ "込み" if quote.amount >= quote.fee else "を差額と相殺済み" }}）{% endif %}'
offer_change: |-
  ご予約{{ booking.code }}{% if booking.passengers | length > 1 %}（{{ say("party") }}）{% endif %}は、次の内容（{{ say("cabin") }}）に変更できます。
  {{ say("itinerary") }}
  {% if quote.amount > 0 %}{{ quote.amount | money(currency) }}{{ say("fee") }}を{{ say("method") }}でお支払いいただきます。
  {%- elif quote.amount < 0 %}{{ quote.amount | money(currency) }}{{ say("fee") }}を{{ say("method") }}にご返金いたします。
  {%- else %}追加のお支払いはございません。{% endif %}
receipt_change: |-
  ご予約{{ booking.code }}を変更いたしました。新しいご旅程（{{ say("cabin") }}）は次のとおりです。
  {{ say("itinerary") }}
  {% if quote.amount > 0 %}{{ quote.amount | money(currency) }}を{{ say("method") }}で決済いたしました。
  {%- elif quote.amount < 0 %}{{ quote.amount | money(currency) }}は、{{ say("refund_time") }}で{{ say("method") }}にご返金いたします。
  {%- else %}追加のお支払いはございません。{% endif %}

explain_timing: 変更は、「はい」とお答えいただくとすぐに反映されます。{% if quote.amount < 0 %}ご返金には{{ say("refund_time") }}かかります。{% endif %}
explain_fee: >-
  {% if quote.fee %}変更手数料は{{ quote.fee | money(currency) }}で、下記の金額に反映済みです。{% else %}変更手数料はかかりません。運賃に差額がある場合のみ精算いたします。{% endif %}
explain_method: >-
  {% if quote.amount %}お支払い方法は下記のとおりです。ご登録済みの別の方法をご希望でしたら、お知らせください。{% else %}ご請求はございません。{% endif %}
explain_undo: 元の便に戻す場合は、その時点の運賃と空席状況で、改めて変更のお手続きとなります。

refused_not_changeable: ご予約{{ booking.code }}の運賃では、便の変更はできません。クラスの変更は承れます。担当者におつなぎすることもできます。
refused_already_flown: ご予約{{ booking.code }}は最後の便がすでに出発しているため、変更できません。
refused_segment_flown: その便はすでに出発しているため、変更できるのはそれ以降の便のみです。
refused_cabin_after_departure: ご旅行の開始後は、クラスを変更できません。
refused_route_differs: ご予約{{ booking.code }}の変更は、{{ say("place", code=booking.origin) }}と{{ say("place", code=booking.destination) }}の間の便に限られます。ほかの空港をご利用の場合は、新しくご予約いただく必要がございます。
refused_no_change: 現在のご予約と同じ内容です。
refused_bad_connection: その便では、ご予約のほかの便と日程がつながりません。ほかの便も変更が必要になる場合がございます。
