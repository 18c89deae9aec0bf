topic: 便の変更
choice: 変更する
ask_leg: ご予約{{ booking.code }}のどちらの区間を変更なさいますか？
leg_option: >-
  {% if leg == "both" %}往復とも{% else %}{{ "往路" if leg == "outbound" else "復路" }}（{{ flight.date | day }}、{{ flight.origin | city }}発）{% endif %}
ask_date: ご希望の日付を教えていただけますか？
ask_which_date: どちらの日付でしょうか？
suggest_days: >-
  ご予約{{ booking.code }}（{{ flight.date | day }}、{{ flight.origin | city }}発）は変更できます。
  {%- if options | length == 1 %}最も近い便は「{{ options[0].label }}」です。こちらになさいますか？別の日付もご指定いただけます。
  {%- else %}近い日程の便は次のとおりです。便をお選びいただくか、別の日付をお知らせください。{% endif %}
ask_flight: >-
  {% if options | length == 1 %}「{{ options[0].label }}」がございます。こちらになさいますか？{% else %}{{ flight.origin | city }}発のどの便をご希望でしょうか？{% endif %}
route_option: >-
  {%- set leaves, lands = route[0].local_departure, route[-1].arrives | at(route[-1].destination) -%}
  {{ route[0].date | day }}、{{ leaves | time }}発{% if leaves.date() != route[0].date %}（現地時間{{ leaves.date() | day }}）{% endif %}、
  {{- lands | time }}着{% if lands.date() > leaves.date() %}（+{{ (lands.date() - leaves.date()).days }}日）{% endif %}、
  {{- route | map(attribute="number") | join("便・") }}便、
  {%- if route | length == 1 %}直行{% else %}{{ route[0].destination | city }}経由{% endif %}：
  {%- if price > 0 %}{{ price | money(currency) }}の追加{% elif price < 0 %}{{ price | money(currency) }}のご返金{% else %}追加料金なし{% endif %}
ask_payment: >-
  {% if options | length == 1 %}{{ options[0].label }}でよろしいでしょうか？
  {%- elif amount > 0 %}{{ amount | money(currency) }}のお支払い方法は、どちらになさいますか？
  {%- else %}{{ amount | money(currency) }}のご返金先は、どちらになさいますか？{% endif %}
method_option: '{{ say("method") }}{% if method.balance is not none %}（残高{{ method.balance | money(currency) }}）{% endif %}'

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
refused_unknown_cabin: そのクラスのお取り扱いはございません。
refused_route_differs: ご予約{{ booking.code }}の変更は、{{ say("place", code=booking.origin) }}と{{ say("place", code=booking.destination) }}の間の便に限られます。ほかの空港をご利用の場合は、新しくご予約いただく必要がございます。
refused_no_change: 現在のご予約と同じ内容です。
refused_bad_date: その日付はすでに過ぎているか、存在しない日付です。
refused_no_flights: その日には、該当する便が見つかりません。
refused_not_on_sale: そちらはすでに販売を終了しております。
refused_no_seats: そのクラスは空席が足りません。
refused_bad_connection: その便では、ご予約のほかの便と日程がつながりません。ほかの便も変更が必要になる場合がございます。
refused_no_match: ご希望にぴったり合う便で、空席のあるものはございません。
refused_guest_payment: この変更には{{ amount | money(currency) }}の{{ "お支払い" if amount > 0 else "ご返金" }}が生じるため、ログインが必要です。
refused_no_payment: この変更に伴う{{ amount | money(currency) }}の{{ "お支払い" if amount > 0 else "ご返金" }}に使えるお支払い方法が登録されていません。
refused_unknown_payment: そのお支払い方法は登録されていません。
refused_unusable_payment: そのお支払い方法は、このお手続きにはご利用いただけないか、残高が不足しています。
