topic: 補償や過去のご返金
kind: >-
  {{ {"compensation": "補償金", "downgrade": "ダウングレードのご返金", "goodwill": "お詫びの特典", "meal": "お食事券", "hotel": "宿泊券"}[kind] }}
heads: >-
  {% if quote.passengers == booking.passengers | length %}{{ say("party") }}{% else %}{{ quote.passengers }}名様{% endif %}
more: >-
  {% if more %}ほかに{% for kind in more %}{{ say("kind", kind=kind) }}{{ "と" if not loop.last }}{% endfor %}もお申し付けいただけます。{% endif %}
offer_compensation: >-
  ご予約{{ booking.code }}の便は{% if quote.rule == "denied_boarding" %}ご搭乗をお断りした{% elif quote.rule == "downgrade" %}下位のクラスでのご搭乗となった{% elif quote.rule == "long_delay" %}到着が大幅に遅れた{% else %}欠航のご連絡が間際となった{% endif %}ため、
  {%- if quote.passengers > 1 %}{{ say("heads") }}分で合計{% endif %}{{ quote.amount | money(quote.currency) }}の補償金をお受け取りいただけます（{{ quote.source }}）。
  {{- say("method") }}にお支払いできます。
receipt_compensation: '{{ quote.amount | money(quote.currency) }}を{{ say("method") }}にお支払いいたしました。ご入金には{{ say("refund_time") }}かかります。{{ say("more") }}'
offer_voucher: >-
  お待ちの間にお使いいただける{{ say("kind") }}を、{% if quote.passengers > 1 %}{{ say("heads") }}で合計{% endif %}{{ quote.amount | money(quote.currency) }}分お渡しできます
  {%- if quote.source %}（{{ quote.source }}）{% endif %}。お受け取りになっても、ほかの権利には影響しません。
receipt_voucher: '{{ quote.amount | money(quote.currency) }}分の{{ say("kind") }}を発行いたしました。コードは{{ entry.method }}です。{{ say("more") }}'
offer_goodwill: >-
  ご予約{{ booking.code }}のお詫びとして、{{ quote.amount | money(quote.currency) }}分の{{ "フライトクレジット" if funds.form == "credit" else "旅行券" }}
  {%- if funds.expires %}（{{ funds.expires | long_date }}まで有効）{% endif %}をお渡しできます。お受け取りになっても、ほかの権利には影響しません。
receipt_goodwill: '{{ quote.amount | money(quote.currency) }}分の{{ "フライトクレジット" if funds.form == "credit" else "旅行券" }}をアカウントに追加いたしました。{{ say("more") }}'
refund_status: |-
  ご予約{{ booking.code }}のご返金状況は次のとおりです。
  {%- for entry, method in entries %}
  - {% if entry.on %}{{ entry.on | long_date }}に、{% endif %}{{ entry.amount | money(entry.currency or currency) }}を{{ say("method", method=method) }}へお戻ししました。
  {%- endfor %}
  カードへのご入金には{{ say("refund_time") }}かかり、クレジットはすぐに反映されます。それを過ぎている場合は、担当者におつなぎしますのでお申し付けください。
explain_timing: >-
  {% if offer.action == "compensation" %}ご入金には{{ say("refund_time") }}かかります。{% else %}「はい」とお答えいただくと、すぐにお受け取りいただけます。{% endif %}

refused_no_bookings: >-
  お客様のご予約には、ご返金の記録も、ご希望のお支払いの対象となる遅延や欠航も見つかりません。
on_record: >-
  ご予約{{ booking.code }}の{{ late.number }}便には、{% if late.status == "cancelled" %}欠航{% else %}遅延{% endif %}の記録がございます。
refused_nothing_owed: >-
  {% if late %}{{ say("on_record") }}申し訳ございませんが、当社の規定では{{ say("kind") }}の対象とはなりません。{% if kind == "goodwill" and airline.goodwill %}{{ say("goodwill_terms") }}{% endif %}
  {%- else %}ご予約{{ booking.code }}には、{{ say("kind") }}の対象となる記録が見つかりません。{% endif %}
goodwill_terms: >-
  {% if not qualifies %}お客様の会員ステータスとこのご予約は、条件を満たしておりません。
  {%- elif airline.goodwill.late_minutes %}遅延は、{{ airline.goodwill.late_minutes }}分以上遅れて到着された後に対象となります。
  {%- else %}遅延は、そのために便を変更またはキャンセルされた場合のみ対象となります。{% endif %}
refused_not_covered: >-
  ご予約{{ say("trip") }}の運航の乱れについては、法令上、金銭での補償はございません。
refused_no_long_delay: >-
  {% if late %}{{ say("on_record") }}{% if has_rights %}現時点では、到着の遅れは補償金の基準に達しておりません。{% else %}この路線の遅延については、法令上、金銭での補償はございません。{% endif %}
  {%- else %}ご予約{{ booking.code }}には、欠航や到着の大幅な遅れの記録がございません。{% endif %}
refused_under_three_hours: >-
  {% if late %}{{ say("on_record") }}到着の遅れが基準に満たないため、補償金の対象とはなりません（{{ quote.source }}）。
  {%- else %}ご予約{{ booking.code }}には、欠航や到着の大幅な遅れの記録がございませんので、補償金の対象とはなりません（{{ quote.source }}）。{% endif %}
refused_within_an_hour: ご予約{{ booking.code }}の振替便は予定に近い時刻に到着しているため、補償金の対象とはなりません（{{ quote.source }}）。
refused_not_flown: ダウングレードのご返金はご搭乗後となりますので、ご到着後に改めてお問い合わせください。
refused_not_on_record: ご予約{{ booking.code }}にはその記録がないため、こちらではお支払いできません。
refused_paid_before_split: ご予約{{ booking.code }}を分割する前に、皆様の分をお支払い済みです。
refused_extraordinary: 航空会社の管理の及ばない事情が原因のため、補償金の対象とはなりません（{{ quote.source }}）。
refused_enough_notice: 欠航を所定の期日より前にお知らせしているため、補償金の対象とはなりません（{{ quote.source }}）。
refused_close_rerouting: 振替便の時刻が元の便に近いため、補償金の対象とはなりません（{{ quote.source }}）。
refused_not_arrived: 補償金は到着の遅れによって決まりますので、ご到着後に改めてお問い合わせください。
refused_choose_first: あわせて補償金の対象となる可能性がございます。振替便によって決まりますので、先に別の便かご返金をお選びのうえ、改めてお問い合わせください。
refused_guest_voucher: お食事券、宿泊券、お詫びの特典のお受け取りには、ログインが必要です。
