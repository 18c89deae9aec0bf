topic: 便の変更
choice: 変更する
ask_leg: ご予約{{ booking.code }}のどちらの区間を変更なさいますか？
suggest_days: >-
  ご予約{{ booking.code }}（{{ flight.date | day }}、{{ flight.origin | city }}発）は変更できます。
  {%- if options | length == 1 %}最も近い便は「{{ options[0].label }}」です。こちらになさいますか？別の日付もご指定いただけます。
  {%- else %}近い日程の便は次のとおりです。便をお選びいただくか、別の日付をお知らせください。{% endif %}
itinerary: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if new and flight not in new %}（変更なし）{% endif %}
  {% endfor %}
fee: >-
  {% if quote.fee %}この金額には、変更手数料{{ quote.fee | money(currency) }}
  {%- if quote.difference > 0 %}と運賃の差額{{ quote.difference | money(currency) }}{% elif quote.difference < 0 %}と、運賃が安くなる分{{ quote.difference | money(currency) }}との相殺{% endif %}が含まれます。
  {%- elif quote.difference and (quote.taxes or quote.extras) %}運賃は{{ quote.difference | money(currency) }}{{ "高く" if quote.difference > 0 else "安く" }}なります。{% endif %}
  {%- if quote.taxes %}税金は{{ quote.taxes | money(currency) }}{{ "高く" if quote.taxes > 0 else "安く" }}なります。{% endif %}
  {%- if quote.extras %}お手荷物とオプションの料金は{{ quote.extras | money(currency) }}高くなります。{% endif %}
proposal: >-
  下記の便でご都合が悪い場合は、「他の便」{% if disruption and disruption.refundable %}または「返金」{% endif %}とお申し付けください。
offer_change: |-
  ご予約{{ booking.code }}{% if booking.passengers | length > 1 %}（{{ say("party") }}）{% endif %}は、次の内容（{{ say("in_cabin") }}）に変更できます。
  {{ say("itinerary") }}
  {{ say("sum") }}
receipt_change: |-
  ご予約{{ booking.code }}を変更いたしました。新しいご旅程（{{ say("in_cabin") }}）は次のとおりです。
  {{ say("itinerary") }}
  {{ say("paid") }}

explain_timing: 変更は、「はい」とお答えいただくとすぐに反映されます。{% if quote.amount < 0 %}ご返金には{{ say("refund_time") }}かかります。{% endif %}
explain_fee: >-
  {% if quote.fee or quote.taxes or quote.extras %}{{ say("fee") }}{% elif quote.amount %}変更手数料はかかりません。{{ quote.amount | money(currency) }}は、新しい運賃とお支払い済みの運賃との差額です。{% else %}変更手数料はかからず、運賃も同額です。{% endif %}
explain_method: >-
  {% if quote.amount > 0 %}{{ say("method") }}でのお支払いとなります。ご登録済みの別の方法をご希望でしたら、お知らせください。{% elif quote.amount %}{{ say("paying_back") }}。{% else %}ご請求はございません。{% endif %}
explain_undo: 元の便に戻す場合は、その時点の運賃と空席状況で、改めて変更のお手続きとなります。
fares: >-
  {% for name in trip.journeys | map(attribute="cabin" if airline.fare_follows_cabin else "fare") | unique %}
  {{- say("cabin", cabin=name) if airline.fare_follows_cabin else say("fare", fare=name) }}{{ " / " if not loop.last }}{% endfor %}

refused_not_changeable: >-
  {% if waiver %}{{ waiver }}{% endif %}ご予約{{ booking.code }}の運賃（{{ say("fares") }}）では、便の変更はできません。
  {{- "上位の運賃への" if airline.fares.values() | selectattr("cabins") | list else "クラスの" }}変更は承れます。担当者におつなぎすることもできます。
refused_already_flown: ご予約{{ booking.code }}は最後の便がすでに出発しているため、変更できません。
refused_segment_flown: その便はすでに出発しているため、変更できるのはそれ以降の便のみです。
refused_cabin_after_departure: ご旅行の開始後は、クラスを変更できません。
refused_route_differs: ご予約{{ booking.code }}は{{ say("place", code=booking.origin) }}と{{ say("place", code=trip.destination) }}の間の運賃のため、空港は変更できません。日付や便の変更、またはほかの空港での新規のご予約は承れます。
refused_no_change: 現在のご予約と同じ内容です。
refused_bad_connection: その便では、ご予約のほかの便と日程がつながりません。ほかの便も変更が必要になる場合がございます。
ask_sure: 便の日付、時間、またはクラスの変更をご希望でしょうか？
ask_cabin: ご予約{{ booking.code }}は{{ say("cabin") }}です。どの{{ "運賃または" if airline.fares.values() | selectattr("cabins") | list }}クラスをご希望でしょうか？
cabin_all_flights: クラスはご予約全体で共通のため、新しいクラスはすべての便に適用されます。
refused_cabin_one_direction: クラスはご予約全体で共通のため、片道のみの変更はできません。ご予約{{ booking.code }}全体のクラスの変更は承れます。
refused_some_passengers: ご予約{{ booking.code }}は全員が同じ便とクラスのため、一部のご搭乗者のみの変更はできません。全員分の変更は承れます。
refused_no_such_cabin: ご予約{{ booking.code }}はすでに{{ say("cabin") }}で、その先のクラスはございません。
new_terms: >-
  {%- for journey in after.journeys %}{% set before = trip.journeys[loop.index0] %}
  {%- if journey.fare != before.fare or (journey.cabin != before.cabin and journey.cabin != cabin) or journey.cabin != after.booking.cabin %}{{ journey.flights[0].origin | city }}発は、{{ say("cabin", cabin=journey.cabin) }}の{{ say("fare", fare=journey.fare) }}運賃です
  {%- if journey.segments[0].cancels_as %}（キャンセル時は{{ say("fare", fare=journey.segments[0].cancels_as) }}運賃の条件が適用されます）{% endif %}。{% endif %}
  {%- endfor %}{% if waiver %}{{ waiver }}{% endif %}
in_cabin: '{% if after.journeys | map(attribute="cabin") | unique | list | length == 1 %}{{ say("cabin") }}{% else %}往路は{{ say("cabin", cabin=after.booking.cabin) }}{% endif %}'
sum: >-
  {% if quote.amount > 0 %}{{ quote.amount | money(currency) }}を{{ "、" if payments | length > 1 }}{{ say("paying") }}お支払いいただきます。
  {%- elif quote.amount < 0 %}{{ say("paying_back") }}。
  {%- else %}追加のお支払いはございません。{% endif %}{{ say("fee") }}{{ say("new_terms") }}
paid: >-
  {% if quote.amount > 0 and payments | length > 1 %}{{ say("paying") }}決済いたしました。
  {%- elif quote.amount > 0 %}{{ quote.amount | money(currency) }}を{{ say("method") }}で決済いたしました。
  {%- elif quote.amount < 0 and payments | length > 1 %}{{ say("paying_back") }}。
  {%- elif quote.amount < 0 %}{{ quote.amount | money(currency) }}は、{{ say("refund_time") }}で{{ say("method") }}にご返金いたします。
  {%- else %}追加のお支払いはございません。{% endif %}{{ say("new_terms") }}
offer_change_part: |-
  {{ booking.passengers | map(attribute="name") | join("様、") }}様を別のご予約に分けて、次の内容（{{ say("in_cabin") }}）に変更できます。
  {{ say("itinerary") }}
  {{ say("sum") }}{{ staying | map(attribute="name") | join("様、") }}様のご予約{{ booking.code }}は変わりません。
receipt_change_part: |-
  {{ staying | map(attribute="name") | join("様、") }}様のご予約{{ booking.code }}はそのままです。{{ booking.passengers | map(attribute="name") | join("様、") }}様の新しい予約番号は{{ code }}で、ご旅程（{{ say("in_cabin") }}）は次のとおりです。
  {{ say("itinerary") }}
  {{ say("paid") }}
refused_lower_fare: 上位の運賃への変更は承れますが、下位の運賃へは変更できません。
refused_unknown_fare_name: その名前の運賃はございません。
offer_quoted: |-
  ご予約{{ booking.code }}{% if booking.passengers | length > 1 %}（{{ say("party") }}）{% endif %}は、次の内容（{{ say("cabin") }}{% if fare %}、{{ say("fare_option") }}{% endif %}）に変更できます。
  {{ say("itinerary") }}
  {{ say("quoted_money") }}
receipt_quoted: |-
  ご予約{{ booking.code }}を変更いたしました。新しいご旅程（{{ say("cabin") }}）は次のとおりです。
  {{ say("itinerary") }}
  {{ say("quoted_money") }}
refused_after_no_show: ご予約{{ booking.code }}にはご搭乗のなかった便があるため、残りの便は変更できません。
