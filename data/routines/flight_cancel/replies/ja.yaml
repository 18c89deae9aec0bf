topic: ご予約のキャンセル
choice: キャンセルする
ask_reason: ご予約{{ booking.code }}{{ "には保険が付いており" if booking.insured else "は" }}、理由によってお取り扱いが異なります。キャンセルの理由を教えていただけますか？
reason: >-
  {{ {"change_of_plan": "ご予定の変更", "health": "健康上の事情", "weather": "悪天候", "bereavement": "ご不幸", "other": "その他の事情"}[reason] }}
ask_refund_method: >-
  {% if options | length == 1 %}{{ options[0].label }}でしたらご案内できます。ご希望になりますか？
  {%- elif quote.changes.status is defined and code is not defined %}ご予約{{ say("trip") }}をキャンセルされる場合、どちらをご希望でしょうか？
  {%- else %}ご予約{{ booking.code }}のうちキャンセルされる分について、どちらをご希望でしょうか？{% endif %}
option_refund: ご購入時のお支払い方法への{{ quote.amount | money(currency) }}のご返金
option_credit: >-
  {{ quote.amount | money(currency) }}分のフライトクレジット（{{ quote.credit_months }}か月間有効
  {%- if quote.fee %}、手数料{{ quote.fee | money(currency) }}差し引き後{% endif %}）

payout: >-
  {%- if credit %}{{ quote.amount | money(currency) }}分のフライトクレジット（{{ credit.expires | long_date }}まで有効）をお受け取りいただけます
  {%- elif not payouts %}ご返金はございません
  {%- else %}{{ quote.amount | money(currency) }}を
  {%- if payouts | length == 1 %}{{ say("method", method=payouts[0][1]) }}に{% else %}、
  {%- for entry, method in payouts %}{{ say("method", method=method) }}に{{ entry.amount | money(currency) }}{{ "と分けて" if loop.last else "、" }}{% endfor %}{% endif -%}
  ご返金いたします。{% if quote.due %}ご返金は{{ quote.due | long_date }}までに行います{% else %}ご返金には{{ say("refund_time") }}かかります{% endif %}{% endif %}
offer_cancel: >-
  {{ say("terms") }}ご予約{{ say("trip") }}は{% if booking.passengers | length > 1 %}、{{ say("party") }}分を{% endif %}キャンセルできます。{{ say("sum") }}
receipt_cancel: ご予約{{ booking.code }}をキャンセルいたしました。{{ say("payout") }}。

explain_timing: >-
  {% if offer.tool == "initiate_refund" %}{% if quote.due %}ご返金は{{ quote.due | long_date }}までに行います。{% else %}ご返金には{{ say("refund_time") }}かかります。{% endif %}{% else %}クレジットは、「はい」とお答えいただくとすぐにアカウントに反映されます。{% endif %}
explain_fee: >-
  {% if quote.fee %}キャンセル手数料{{ quote.fee | money(currency) }}を差し引き、{% else %}手数料はかかりません。{% endif %}お受け取り額は{{ quote.amount | money(currency) }}（{{ currency }}）です。
explain_method: >-
  {% if offer.tool == "initiate_refund" %}代金のご返金となり、ご返金先はご購入時のお支払い方法に限られます。{% else %}カードへのご返金ではなく、フライトクレジットとしてお客様のアカウントでお預かりします。{% endif %}
explain_expiry: >-
  {% if offer.tool == "initiate_refund" %}このご案内は{{ minutes }}分間有効です。{% else %}クレジットは{{ quote.credit_months }}か月間有効です。{% endif %}

refused_not_cancellable: >-
  {%- set names = {"change_of_plan": "ご予定の変更", "health": "健康上の事情", "weather": "悪天候", "bereavement": "ご不幸", "other": "その他の事情"} -%}
  申し訳ございませんが、ご予約{{ booking.code }}{% if waiver %}はキャンセルできません。{{ waiver }}
  {%- else %}の運賃はキャンセルできません。ご予約から{{ airline.cancellation.grace_hours }}時間を過ぎて
  {%- if airline.cancellation.grace_notice_days %}いるか、ご予約時に出発まで{{ airline.cancellation.grace_notice_days }}日を切って{% endif %}おり、
  {%- if booking.insured %}保険の対象も{% for name in airline.cancellation.insured_reasons %}{{ names[name] }}{{ "と" if not loop.last }}{% endfor %}に限られる{% else %}保険も付いていない{% endif %}ためです。{% endif %}
  {%- if changeable %}別の便への変更{% else %}クラスの変更{% endif %}は承れます。担当者におつなぎすることもできます。
refused_already_flown: ご予約{{ booking.code }}{{ "のその便はすでに出発している" if airline.cancellation.in_part else "はすでにご旅行が始まっている" }}ため、キャンセルできません。
refused_no_refund: ご予約{{ booking.code }}の運賃は、ご返金の対象外です。
refused_no_credit: >-
  {% if customer %}このご予約では、フライトクレジットをお選びいただけません。{% else %}フライトクレジットのお受け取りには、ログインが必要です。{% endif %}
refused_guest_credit: この運賃のキャンセルは{{ quote.amount | money(currency) }}分のフライトクレジットでのお戻しのみとなり、お受け取りにはログインが必要です。
ask_sure: >-
  {% if rivals %}こちらでは航空便のご予約をキャンセルできますが、ホテル、レンタカー、お食事、保険のキャンセルは承れません。{% endif %}便のキャンセルをご希望でしょうか？
ask_leg: ご予約{{ booking.code }}のどちらの区間をキャンセルなさいますか？
refused_one_direction: 片道のみのキャンセルは承れないため、何も変更しておりません。ご予約{{ booking.code }}全体のキャンセル、またはいずれかの便の変更は承れます。
refused_some_passengers: 一部のご搭乗者のみのキャンセルは承れないため、何も変更しておりません。ご予約{{ booking.code }}の全員分のキャンセルは承れます。
terms: >-
  {% if reason %}理由は{{ say("reason") }}と伺いました{{ "ので、保険の対象となります" if quote.rule == "insured_reason" }}。{% endif -%}
  {% if waiver %}{{ waiver }}{% endif -%}
  {% if quote.rule == "credit_fare" %}この運賃は、ご返金ではなくフライトクレジットでのお戻しとなります。{% elif quote.rule == "taxes_only" %}運賃{{ "の一部" if quote.amount != quote.taxes and quote.rows | length > 1 }}はご返金できませんが、税金はご返金できます。{% endif %}
sum: >-
  その場合、{% if quote.fee %}手数料{{ quote.fee | money(currency) }}を差し引き、{% endif %}{{ say("payout") }}。
  {%- if quote.taxes and quote.taxes != quote.amount %}お戻しする額のうち{{ quote.taxes | money(currency) }}は税金です。{% endif %}
  {%- if quote.kept %}お支払い済みの残り{{ quote.kept | money(currency) }}はお戻しできません。{% endif %}
part: |-
  {% for flight in given_up -%}
  - {{ say("flight", flight=flight) }}
  {% endfor %}
offer_cancel_part: |-
  {{ say("terms") }}ご予約{{ booking.code }}のうち、{{ leaving | map(attribute="name") | join("様、") }}様の次の便をキャンセルできます。
  {{ say("part") }}
  {{ say("sum") }}{% if staying %}{{ staying | map(attribute="name") | join("様、") }}様のご旅程は変わりません。{% else %}ご予約のほかの部分は変わりません。{% endif %}
  {%- if code %}ご予約は二件に分かれます。{% endif %}
receipt_cancel_part: |-
  {{ leaving | map(attribute="name") | join("様、") }}様の次の便をキャンセルいたしました。
  {{ say("part") }}
  {{ say("payout") }}。
  {%- if code %}{{ staying | map(attribute="name") | join("様、") }}様のご予約{{ booking.code }}はそのままで、{{ leaving | map(attribute="name") | join("様、") }}様の予約番号は{{ code }}になりました。
  {%- else %}ご予約{{ booking.code }}のほかの部分は変わりません。{% endif %}
refused_direction_gone: ご予約{{ booking.code }}のその区間は、すでにキャンセルされています。
offer_quoted: |-
  ご予約{{ booking.code }}について、{{ leaving | map(attribute="name") | join("様、") }}様の次の便をキャンセルできます。
  {{ say("part") }}
  {{ say("quoted_money") }}
receipt_quoted: |-
  ご予約{{ booking.code }}について、{{ leaving | map(attribute="name") | join("様、") }}様の次の便をキャンセルいたしました。
  {{ say("part") }}
  {{ say("quoted_money") }}
