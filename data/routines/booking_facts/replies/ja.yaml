topic: ご質問
heading: 'ご予約{{ say("trip") }}{{ "（キャンセル済み）" if booking.status == "cancelled" }}：'
covered_causes: >-
  {%- set names = {"change_of_plan": "ご予定の変更", "health": "健康上の事情", "weather": "悪天候", "other": "その他の事情"} -%}
  {% for name in airline.cancellation.insured_reasons %}{{ names[name] }}{{ "または" if not loop.last }}{% endfor %}
fact_flights: |-
  {% for flight in flights -%}
  - {{ say("flight", flight=flight) }}{% if booking.status == "active" %}。{{ say("state", flight=flight) }}{% endif %}
  {% endfor %}
fact_duration: |-
  {% for flight in flights -%}
  - {{ flight.number }}便の所要時間は{{ (flight.arrives - flight.departs) | duration | replace(" ", "") }}です。
  {% endfor -%}
  {% if flights | length > durations | length %}- 乗り継ぎを含む所要時間は{{ durations | map("duration") | listed | replace(" ", "") }}です。{% endif %}
fact_passengers: >-
  - ご搭乗者は{{ booking.passengers | length }}名様（{% for person in booking.passengers %}{{ person.name }}様{{ "、" if not loop.last }}{% endfor %}）です。
fact_fare: |-
  {% set is_mixed = booking.segments | selectattr("fare") | list or booking.segments | selectattr("cabin") | list -%}
  {% for journey in (trip.journeys if is_mixed else trip.journeys[:1]) -%}
  - {% if is_mixed %}{{ journey.flights[0].origin | city }}発は、{% endif %}{{ say("cabin", cabin=journey.cabin) }}{% if not airline.fare_follows_cabin %}、{{ say("fare", fare=journey.fare) }}運賃{% endif %}でのご予約です。
  {% endfor %}
fact_insurance: >-
  - {% if booking.insured %}保険が付いており、{{ say("covered_causes") }}によるキャンセルはご返金の対象です。{% else %}保険は付いておりません。{% endif %}
fact_bags: >-
  {%- set party = trip.seated -%}
  - {% if customer %}{{ {"regular": "一般", "silver": "シルバー", "gold": "ゴールド", "premium": "プレミアム"}.get(customer.tier | lower, customer.tier) }}会員のお客様の場合、{% endif -%}
  {{ say("cabin", cabin=cabin) }}{% if airline.fares_in(cabin) | length > 1 %}の{{ say("fare") }}運賃{% endif %}で無料でお預けいただけるお手荷物は{% if party > 1 %}お一人様{{ free }}個、合計{{ free * party }}個{% else %}{{ free }}個{% endif %}です。
  {%- if airline.bag_extra %}{{ say("tariff_extra", kind=airline.bag_extra) ~ "\n" ~ say("fact_extras") }}
  {%- else %}{% if airline.baggage.fee %}追加のお手荷物は一個につき{{ airline.baggage.fee | money(airline.currency) }}です。{% endif -%}
  現在、このご予約の受託手荷物は{% if booking.bags %}{{ booking.bags }}個です{% else %}ございません{% endif %}。{% endif %}
fact_seats: |-
  {% for segment in booking.segments -%}
  - {{ segment.flight }}便のお座席：{{ segment.seats | select | listed or "未指定" }}
  {% endfor %}
fact_booked: '- ご予約日時は{{ booking.booked_at.date() | long_date }} {{ booking.booked_at | time }}（{{ booking.booked_at | zone }}）です。'
fact_paid: >-
  - お支払い額は{{ booking.paid | money(currency) }}です
  {%- for entry, method in payments %}{{ "（" if loop.first else "、" }}{{ say("method", method=method) }}{{ "で" if entry.amount >= 0 else "に" }}
  {%- if loop.length > 1 %}{{ entry.amount | money(currency) }}を{% endif %}{{ "お支払い" if entry.amount >= 0 else "ご返金" }}{{ "）" if loop.last }}{% endfor %}。
fact_cancel: >-
  - {% if quote.amount and form is defined and form == "seller" %}キャンセルされる場合、航空会社から航空券のご購入元へ{{ quote.amount | money(currency) }}が返金されます。お客様へのご返金は、ご購入元が行います。
  {%- elif quote.allowed %}{{ "残りの便を" if quote.changes.status is not defined }}キャンセルされる場合、{% if quote.fee %}手数料{{ quote.fee | money(currency) }}を差し引き、{% endif %}{{ quote.amount | money(currency) }}{{ "をご返金いたします" if "refund" in quote.forms else "分のフライトクレジットをお受け取りいただけます" }}。
  {%- if quote.rule == "taxes_only" %}運賃そのものはご返金できません。{% endif %}
  {%- elif quote.rule == "already_cancelled" %}すでにキャンセルされています。
  {%- elif quote.rule == "already_flown" %}すでにご旅行が始まっているため、キャンセルできません。
  {%- elif quote.rule == "not_cancellable" %}この運賃はキャンセルできません。
  {%- elif quote.rule == "for_seller" %}キャンセルは、ご購入元でのみ承れます。
  {%- else %}キャンセルできるかどうかは、担当者の判断となります。{% endif %}
  {%- if covered %}{{ say("covered_causes") }}による場合は、保険により{{ covered.amount | money(currency) }}をご返金いたします。{% endif %}
fact_change: >-
  {%- set is_flat = quote.rows and quote.rows | rejectattr("change", "eq", "flat") | list | length == 0 -%}
  - {% if quote.rule == "free_rebooking" or (is_flat and not quote.fee) %}別の便へ無料で変更できます。
  {%- elif quote.allowed and quote.fee %}{{ "全員分で" if trip.seated > 1 }}{{ "片道につき" if airline.fees_per_journey and trip.legs | length > 1 }}{{ quote.fee | money(currency) }}の手数料{{ "と運賃の差額の精算" if not is_flat }}で、便を変更できます。
  {%- elif quote.allowed %}手数料なしで便を変更できます。運賃に差額がある場合のみ精算いたします。
  {%- elif quote.rule == "not_changeable" %}この運賃では便の変更はできませんが、クラスの変更は承れます。
  {%- elif quote.rule in ("already_cancelled", "already_flown") %}変更できる便は残っておりません。
  {%- elif quote.rule == "quoted" %}変更の料金は、変更先の便によって異なります。ご希望の日付をお知らせいただければ、お調べいたします。
  {%- elif quote.rule == "for_seller" %}変更は、ご購入元でのみ承れます。
  {%- else %}変更できるかどうかは、担当者の判断となります。{% endif %}
total_paid: >-
  これら{{ count }}件のご予約の合計は{% for currency, amount in totals.items() %}{{ amount | money(currency) }}{{ "と" if not loop.last }}{% endfor %}です。
more_bookings: ほかに{{ more }}件のご予約がございます。予約番号、都市名、日付のいずれかでご指定ください。
comparison: >-
  {%- set words = {"paid": ("最も安い", "最も高い"), "duration": ("所要時間が最も短い", "所要時間が最も長い"), "departure": ("ご出発が最も早い", "ご出発が最も遅い"), "booked": ("最初にお取りになった", "最後にお取りになった")}[measure] -%}
  {{ words[0] }}ご予約は{{ say("trip", trip=least) }}です。{{ words[1] }}ご予約は{{ say("trip", trip=most) }}です。
fact_history: |-
  {% if trips %}お客様のご予約は次のとおりです。{% else %}ご予約はございません。{% endif %}
  {%- for trip in trips %}
  - {{ say("trip", trip=trip) }}：{{ "キャンセル済み" if trip.booking.status == "cancelled" else "ご搭乗済み" if trip.flights[-1].status == "landed" else "有効" }}
  {%- endfor %}
  {% if trips and not trips | selectattr("booking.status", "eq", "cancelled") | list %}キャンセルされたご予約はございません。{% endif %}
fact_tier: >-
  お客様は{{ {"regular": "一般", "silver": "シルバー", "gold": "ゴールド", "premium": "プレミアム"}.get(customer.tier | lower, customer.tier) }}会員としてご登録いただいております。
fact_balances: '{{ say("funds") }}'
fact_timing: カードへのご返金には{{ say("refund_time") }}かかり、フライトクレジットはすぐに反映されます。
fact_expiry: >-
  {% if airline.cancellation.credit_months %}フライトクレジットは{{ airline.cancellation.credit_months }}か月間有効です。{% else %}フライトクレジットは発行しておりません。{% endif %}
fact_no_later_insurance: 申し訳ございませんが、保険は新規のご予約時にのみ販売しており、あとから付けることも外すこともできません。保険なしの場合の運賃の条件はご案内できます。
fact_no_party_change: >-
  {% if airline.cancellation.in_part %}ご予約にご搭乗者は追加できませんが、お一人分の航空券のキャンセルは承れます。{% else %}申し訳ございませんが、ご予約の人数は変更できません。{% endif -%}
  ほかの方の分を別にご予約することや、ご搭乗者情報の訂正は承れます。
fact_no_split_cabin: >-
  {% if not airline.changes.in_part %}申し訳ございませんが、一部のご搭乗者のみのクラスの変更はできません。{% endif %}
  {%- if airline.changes.mixed_cabins %}片道のみのクラスの変更も承れます。{% else %}クラスはご予約のすべての便で共通です。{% endif %}
  {%- if airline.changes.in_part %}一部のご搭乗者のみの変更は、別のご予約に分けて承れます。{% else %}ご搭乗者全員のクラスの変更は承れます。{% endif %}
fact_no_other_airport: >-
  {% set fares = airline.fares.items() | selectattr("1.other_airports") | map("first") | list -%}
  {% if fares %}空港を変更できるのは、{{ fares | listed }}運賃のみです。{% else %}申し訳ございませんが、ご予約の空港は変更できません。{% endif -%}
  日付や便の変更、またはほかの空港での新規のご予約は承れます。
fact_no_fewer_bags: >-
  {% if airline.bag_extra %}お申し付けいただければ、ご搭乗者と区間ごとに受託手荷物を減らせます。{% else %}申し訳ございませんが、受託手荷物は追加のみ承っており、減らすことはできません。{% endif %}
fact_no_exceptions: 申し訳ございませんが、こちらでは当社の規定どおりのお取り扱いとなり、例外の適用はいたしかねます。
fact_extras: '{% if lines %}{{ say("extra_lines") }}{% else %}- 追加されたオプションはございません。{% endif %}'
heading_sale: ご案内中のご予約：
