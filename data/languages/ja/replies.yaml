# Replies that every routine shares. A folded line break would become a space, so long lines end in a Jinja `-`.

intent: どのようなご用件でしょうか？
anything_else: ほかにお手伝いできることはございますか？
handover: 担当者におつなぎしましょうか？
confirm: この内容でお手続きいたしましょうか？（はい／いいえ）
go_on: 次は{{ topic }}についてです。続けてよろしいでしょうか？
greeting: "{% if customer and customer.last_name %}{{ customer.last_name }}様、{% endif %}こんにちは。"
thanks: どういたしまして。
compliment: 温かいお言葉をいただき、ありがとうございます。
off_topic: 申し訳ございません。こちらでは、ご予約、運航状況、お座席、お手荷物、ご返金など、{{ airline.name }}でのご旅行に関するご用件のみ承っております。
not_understood: 申し訳ございません。内容を理解できませんでした。
no_hurry: ごゆっくりご検討ください。まだ何も変更しておりません。
need_plain_answer: >-
  まだ何も変更しておりません。下記の内容どおりでよろしければ「はい」とお答えください。おやめになる場合は「いいえ」、内容を変える場合はご希望をお知らせください。
  {%- if again %}担当者におつなぎすることもできます。{% endif %}
cannot_explain: こちらで確かにお伝えできるのは、ご案内した内容のみです。それ以外の点は、担当者におつなぎすることもできます。
explain_timing: 「はい」とお答えいただくと、すぐに反映されます。
explain_fee: ご案内した金額がすべてで、あとから追加されることはございません。
explain_method: お支払いやご返金は、ご案内した方法でのみ行います。
explain_undo: 「はい」とお答えいただいたあとは、こちらでは元に戻せません。
explain_expiry: このご案内は{{ minutes }}分間有効です。「はい」とお答えいただいた時点で、改めて内容を確認いたします。
queued: "{{ topic }}についても承りました。このあと対応いたします。"
dropped: かしこまりました。何も変更しておりません。
not_served: 申し訳ございませんが、{{ topic }}については、こちらでは対応いたしかねます。
too_long: 申し訳ございません。メッセージが長すぎるため、{{ limit }}文字以内でお送りください。
trouble: 申し訳ございません。ただいま処理できませんでした。
goodbye: "{{ airline.name }}にお問い合わせいただき、ありがとうございました。"

offer_expired: 先ほどのご案内は有効期限が切れたため、何も変更しておりません。改めて確認いたしました。
offer_changed: >-
  {% if partly is defined and partly %}残りのお手続きの前に状況が変わったため、完了したのは上記のみです。
  {%- else %}先ほどのご案内から状況が変わったため、お手続きは行っておりません。{% endif %}改めて確認いたしました。
offer_gone: そのご案内はすでに終了しているため、このメッセージによる変更はございません。
already_done: そのお手続きはすでに完了しております。{{ receipt }}
result_unknown: ご依頼は送信しましたが、予約システムから応答がなく、完了したかどうかまだ確認できておりません。二重に処理されることはございません。少ししてからもう一度ご連絡いただければ、確認いたします。
earlier_unsettled: 先のご依頼の結果がまだ確認できていないため、お手続きを進められません。少ししてからもう一度お試しください。
offer_table: |-
  お手続き|ご予約|{{ "お受け取り額" if offer.amount < 0 else "お支払い額" }}
  {{ {"cancel": "キャンセル", "change": "変更", "delivery": "配送", "sale": "新規予約", "bags": "お手荷物の追加", "seat": "座席指定", "assistance": "お手伝いの手配", "correction": "搭乗者情報の訂正", "compensation": "補償金", "voucher": "ご利用券", "goodwill": "お詫び", "expenses": "購入費用の精算", "bag_fee": "手荷物料金のご返金"}.get(offer.action, offer.action) }}|{{ offer.booking }}|{{ offer.amount | money(offer.currency) }}

escalated: 担当者に引き継ぎました。これまでの経緯も伝えておりますので、改めてご説明いただく必要はございません。受付番号は{{ case }}です。ここにお書きいただいた内容は、この案件に追加されます。「アシスタントに戻る」または「案件を閉じる」とお送りいただくこともできます。
added_to_case: 担当者の対応をお待ちいただいている案件（受付番号{{ case }}）に追加いたしました。ほかにお伝えすることはございますか？
goodbye_waiting: 受付番号{{ case }}の案件は引き続きお預かりし、担当者が順番に対応いたします。お問い合わせありがとうございました。
back_again: ここからは、再びアシスタントが承ります。{% if case %}受付番号{{ case }}の案件は、引き続き担当者の対応待ちです。{% endif %}

ask_code: 予約番号（英数字六桁）を教えていただけますか？
ask_surname: ご予約者様の姓を、ご予約時と同じローマ字で教えていただけますか？
no_match: その予約番号と姓に一致するご予約が見つかりません。
ask_code_again: 予約番号とローマ字の姓をお確かめのうえ、もう一度お送りください。
identity_failed: ご本人様のご予約であることを確認できないため、担当者が対応いたします。
some_left_out: >-
  一度に承れる件数を超えているため、一部は含まれておりません。残りは、このあと改めてお申し付けください。
ask_booking: >-
  {% if options | length == 1 %}ご予約{{ options[0].label }}のことでしょうか？{% else %}どちらのご予約でしょうか？{% endif %}
ask_booking_of_many: >-
  どちらのご予約でしょうか？日付の近いものをご案内します。ほかの{{ more }}件は、予約番号、都市名、日付のいずれかでご指定ください。
refused_unknown_booking: >-
  {% if customer %}お客様のアカウントには、そのご予約が見つかりません。{% else %}このチャットでは、先ほど確認したご予約についてのみ承れます。{% endif %}
refused_no_such_booking: その内容に該当するご予約が見つかりません。
refused_no_bookings: 対象となるご予約が見つかりません。
refused_already_cancelled: ご予約{{ booking.code }}は、すでにキャンセルされています。
refused_unknown_fare: ご予約{{ booking.code }}の運賃規則は、こちらでは確認できません。

day: "{{ date | day }}"
party: "{{ booking.passengers | length }}名様全員"
# The tariff, as the help articles quote it.
terms_cancel: |-
  {% if terms.cancel == "never" %}キャンセルできません
  {%- elif terms.cancel == "person" %}担当者が承ります
  {%- elif terms.cancel == "seller" %}ご購入元にお問い合わせください
  {%- else %}{% if terms.cancel_fee %}お一人様{{ "片道につき" if airline.fees_per_journey }}{{ terms.cancel_fee | money(airline.currency) }}を差し引いて、{% endif %}
  {{- {"refund": "ご返金します", "credit": "フライトクレジットでお戻しします", "taxes": "税金のみご返金します"}[terms.cancel] }}{% endif %}
terms_change: |-
  {% if terms.change == "never" %}便を変更できません
  {%- elif terms.change == "person" %}担当者が承ります
  {%- elif terms.change == "seller" %}ご購入元にお問い合わせください
  {%- else %}手数料は{% if terms.change_fee %}お一人様{{ "片道につき" if airline.fees_per_journey }}{{ terms.change_fee | money(airline.currency) }}{% else %}無料{% endif %}で、
  {{- "運賃の差額はかかりません" if terms.change == "flat" else "運賃の差額を別途精算します" }}{{ "。空港も変更できます" if terms.other_airports }}{% endif %}
tariff_terms: |-
  {% set rows = airline.conditions | selectattr(action) | list -%}
  {% for name, fare in airline.fares.items() -%}
  - {{ say("fare", fare=name) | capitalize }}：{{ say("terms_" ~ action, terms=fare.as_row(name)) }}。
  {% endfor -%}
  {% if airline.fee_waiver_tiers %}{{ airline.fee_waiver_tiers | map("title") | listed }}会員は手数料が無料です。
  {% endif -%}
  {% for row in rows if "ja" in row.applies -%}
  {% if loop.first %}例外（最初に該当するものが適用されます）：
  {% endif -%}
  - {{ row.applies["ja"] }}
  {%- if row.origins %}、出発空港 {{ row.origins | map("city") | listed("or") }}{% endif %}
  {%- if row.airports %}、利用空港 {{ row.airports | map("city") | listed("or") }}{% endif %}
  {%- if row.first_day %}、開始日 {{ row.first_day | long_date }}{% endif %}
  {%- if row.last_day %}、終了日 {{ row.last_day | long_date }}{% endif %}：{{ say("terms_" ~ action, terms=row) }}。
  {% endfor -%}
  {% if rows | rejectattr("applies.ja") | list %}ほかの条件が適用される場合もありますので、ご予約についてお尋ねください。{% endif %}
tariff_bags: |-
  {% for tier, free in airline.baggage.free.items() -%}
  {% if loop.first %}お一人様あたりの無料の受託手荷物：
  {% endif -%}
  - {% if tier != "regular" %}{{ tier | title }}会員（{% endif %}{% for name, count in free.items() %}{{ say("cabin", cabin=name) if name in airline.cabins else say("fare", fare=name) }} {{ count }}個{{ "、" if not loop.last }}{% endfor %}{{ "）" if tier != "regular" }}
  {% endfor -%}
  {% if airline.bag_extra %}{{ say("tariff_extra", kind=airline.bag_extra) }}{% elif airline.baggage.fee %}それを超える分は1個につき{{ airline.baggage.fee | money(airline.currency) }}です。{% endif %}
tariff_extra: |-
  {% set sold = airline.extras[kind] %}{% set name = say("extra", language="ja") -%}
  {{ "それを超える" if sold.checked_bag }}{{ name }}は、お一人様片道につき{{ sold.price | money(airline.currency) if sold.price else "無料" }}で、上限は{{ sold.most }}点です。
  {%- for row in sold.prices if "ja" in row.applies %}{{ row.applies["ja"] }}：{{ row.price | money(airline.currency) }}。{% endfor %}
  {%- if "ja" in sold.applies %}{{ sold.applies["ja"] }}。{% endif %}
  {%- if sold.price %}{{ "お取り消しの場合はご返金します。" if sold.refundable else "ご返金はできません。" }}{% endif %}

cabin: '{{ {"basic_economy": "ベーシックエコノミー", "economy": "エコノミークラス", "business": "ビジネスクラス"}.get(cabin, cabin | replace("_", " ")) }}'
place: "{{ code | city }}（{{ code }}）"
trip: >-
  {{ trip.booking.code }}（{{ trip.flights[0].date | day }}、{{ trip.booking.origin | city }}発{{ trip.destination | city }}行き
  {%- if trip.booking.round_trip %}、往復{% endif %}）
flight: >-
  {%- set leaves, lands = flight.local_departure, flight.local_arrival -%}
  {{ flight.number }}便、{{ say("place", code=flight.origin) }}発{{ say("place", code=flight.destination) }}行き、
  {{- leaves.date() | day }}、{{ leaves | time }}発、
  {%- if lands.date() != leaves.date() %}{{ lands.date() | day }} {% endif %}{{ lands | time }}着
  {%- if not flight.local_times %}（時刻は{{ leaves | zone }}）{% endif %}
method: >-
  {%- if not method.id %}ご購入時のお支払い方法
  {%- elif method.form == "credit" %}フライトクレジット
  {%- elif method.form == "card" %}末尾{{ method.ending }}の{{ method.brand | title }}カード
  {%- else %}末尾{{ method.ending }}の{{ {"gift_card": "ギフトカード", "certificate": "旅行券"}.get(method.form, method.form | replace("_", " ")) }}{% endif %}
refund_time: "{{ airline.cancellation.refund_days_min }}〜{{ airline.cancellation.refund_days_max }}営業日"

unsupported: こちらではお手続きできないため、担当者が承ります。
receipt_subject: "{{ airline.name }} お手続きの控え"
with_staff: "担当の{{ name }}にお伝えしました。"
requeued: 受付番号{{ case }}の案件は、別の担当者が順番に対応いたします。
offer_set_aside: 先ほどのご提案は無効となりました。変更は行っておりません。
done_by_staff: "対応した内容は次のとおりです。"
staff_joined: "担当の{{ name }}が対応いたします。"

page_yes: "はい"
page_no: "いいえ"
page_pay: "お支払い額"
page_get: "お受け取り額"
page_prompt: "メッセージを入力"
page_send: "送信"
page_welcome: "{{ airline.name }}へようこそ。ご用件をお聞かせください。"
page_title: "カスタマーサービス"
page_assistant: "アシスタント"
page_conversation: "会話"
page_new_chat: "新しいチャット"
page_again: "再試行"
page_offline: "接続が切れました。再接続しています…"
page_failed: "メッセージへの応答がありませんでした。再試行しても二重に処理されることはありません。"
page_too_fast: "メッセージが多すぎます。しばらくお待ちください。"
page_gone: "その会話はご利用いただけません。新しい会話を開始しました。"
page_case: "担当者がこのチャットでお返事いたします。"
page_case_link: "戻るには、この専用リンクをコピーしてください"
page_trips: "ご予約"
page_no_trips: "ご予約はここに表示されます。"
page_trips_failed: "ご予約を読み込めませんでした。"
page_upcoming: "ご搭乗予定"
page_past: "過去のご予約"
page_cancelled: "キャンセル済み"
page_flight_delayed: "遅延"
page_flight_cancelled: "欠航"
page_flight: "便名"
page_nonstop: "直行便"
page_via: "経由地"
page_seats: "座席"
page_bags: "受託手荷物"
page_seat_map: "座席表"
page_choose_seats: "この座席を選ぶ"
page_offer: "ご提案"
page_before: "現在"
page_after: "お手続き後"
page_new_booking: "新しいご予約"
page_free: "無料"
page_part_fare: "運賃"
page_part_difference: "運賃の差額"
page_part_taxes: "税金"
page_part_extras: "オプション"
page_part_fee: "手数料"
page_part_value: "キャンセル分の金額"
page_part_kept: "払い戻し対象外"
page_money_back: "ご返金"
page_credit: "フライトクレジット（現金ではありません）"
page_voucher: "クーポン（現金ではありません）"
page_original: "ご購入時のお支払い方法"
page_seller: "航空券の販売元を通じて"
page_until: "有効期限"
page_demo_customer: "デモのお客様"
page_guest: "ゲスト"
page_inside: "舞台裏"
page_rule: "適用されたルール"
page_console: "スタッフとして応答"
agent_title: >-
  {{ {"triage": "総合受付", "flight_modification": "予約変更受付", "flight_cancel": "キャンセル担当",
  "flight_change": "便の変更担当", "lost_baggage": "手荷物捜索担当", "bag_claims": "手荷物補償担当",
  "flight_status": "運航状況担当", "compensation": "補償担当", "sales": "販売担当",
  "extra_bags": "追加手荷物担当", "extras": "オプション担当", "passenger_details": "搭乗者情報担当",
  "seats": "座席担当", "account": "アカウント担当", "help_centre": "ヘルプセンター"}.get(agent, title) }}

ask_date: ご希望の日付を教えていただけますか？
ask_which_date: >-
  {% if options | length == 1 %}{{ options[0].label }}のことでしょうか？違う場合は、日付をお知らせください。{% else %}どちらの日付でしょうか？お選びいただくか、別の日付をお知らせください。{% endif %}
ask_flight: >-
  {% if options | length == 1 %}「{{ options[0].label }}」がございます。こちらになさいますか？{% else %}{{ flight.origin | city }}発のどの便をご希望でしょうか？{% endif %}
route_option: >-
  {%- set leaves, lands = route[0].local_departure, route[-1].local_arrival -%}
  {{ leaves.date() | day }}、{{ leaves | time }}発、
  {{- lands | time }}着{% if lands.date() > leaves.date() %}（+{{ (lands.date() - leaves.date()).days }}日）{% endif %}、
  {{- route | map(attribute="number") | join("便・") }}便、
  {%- if route | length == 1 %}直行{% else %}{{ route[0].destination | city }}経由{% endif %}：
  {%- if price > 0 %}{{ price | money(currency) }}の追加{% elif price < 0 %}{{ price | money(currency) }}のご返金{% else %}追加料金なし{% endif %}
ask_payment: >-
  {% if options | length == 1 %}{{ options[0].label }}でよろしいでしょうか？
  {%- elif amount > 0 %}{{ amount | money(currency) }}のお支払い方法は、どちらになさいますか？
  {%- else %}{{ amount | money(currency) }}のご返金先は、どちらになさいますか？{% endif %}
method_option: '{{ say("method") }}{% if method.balance is not none %}（残高{{ method.balance | money(currency) }}）{% endif %}'
refused_unknown_cabin: そのクラスのお取り扱いはございません。
refused_bad_date: その日付はすでに過ぎているか、存在しない日付です。
refused_no_flights: >-
  {% if booking is defined %}ご予約{{ booking.code }}について、{% endif %}その日には、該当する便が見つかりません。
refused_not_on_sale: そちらはすでに販売を終了しております。
refused_no_seats: >-
  {% if booking is defined %}ご予約{{ booking.code }}について、{% endif %}そのクラスは空席が足りません。
refused_no_match: >-
  {% if booking is defined %}ご予約{{ booking.code }}について、{% endif %}ご希望にぴったり合う便で、空席のあるものはございません。
refused_guest_payment: このお手続きには{{ amount | money(currency) }}の{{ "お支払い" if amount > 0 else "ご返金" }}が生じるため、ログインが必要です。
refused_no_payment: >-
  {{ amount | money(currency) }}の{{ "お支払い" if amount > 0 else "ご返金" }}に使えるお支払い方法が登録されていません。{% if amount > 0 %}カード、または残高の足りるギフトカードかクレジットが必要です。{% endif %}
refused_unknown_payment: そのお支払い方法は登録されていません。
refused_unusable_payment: >-
  {{ say("method") }}は、
  {%- if why == "expired" %}{{ method.expires | long_date }}に有効期限が切れています。
  {%- elif why == "balance" %}ご利用可能な残高が{{ method.balance | money(currency) }}のみです。
  {%- else %}このお手続きにはご利用いただけません。{% endif %}

needs_person: 記録と確認済みの規則だけでは判断できないため、推測でのご案内は控え、担当者が判断いたします。
refused_not_upcoming: ご予約{{ booking.code }}には、そのお手続きができる便が残っておりません。
refused_too_many_bags: こちらで承れるお手荷物は、お一人様{{ airline.baggage.most }}個までです。
refused_already_paid: ご予約{{ booking.code }}では、すでにお支払い済み（{{ quote.amount | money(quote.currency or currency) }}）のため、重ねてのお支払いはできません。
liability: >-
  {% if liability %}証明できる損害は、お一人様
  {%- if liability.currency == "XDR" %}{{ liability.amount | number }}SDR（特別引出権）{% else %}{{ liability.amount | money(liability.currency) }}{% endif -%}
  を上限にご請求いただけます（{{ liability.source }}）。{% endif %}
mailed: ご登録のメールアドレスに控えをお送りいたします。
notice_subject: '{% if flight.status == "cancelled" %}{{ flight.number }}便 欠航のお知らせ（ご予約{{ booking.code }}）{% else %}{{ flight.number }}便 時刻変更のお知らせ（ご予約{{ booking.code }}）{% endif %}'
notice: |-
  {% set leaves = flight.clock_at(flight.origin, flight.leaves) -%}
  {% if flight.status == "cancelled" %}{{ flight.date | day }}の{{ flight.number }}便（{{ flight.origin | city }}発{{ flight.destination | city }}行き）は欠航となりました。{% else %}ご予約{{ booking.code }}の{{ flight.number }}便（{{ flight.origin | city }}発{{ flight.destination | city }}行き）は、{{ leaves.date() | day }} {{ leaves | time }}の出発に変更となりました。{% endif %}
  {%- if disruption %}
  {{ say("disruption") }}{% endif %}
  {%- if route %}
  ご旅行を続けられる場合は、空席がある限り次の便をご案内できます。ご承諾いただくまで変更はいたしません。
  {%- for one in route %}
  - {{ say("flight", flight=one) }}{% endfor %}{% endif %}
  {%- if automatic %}
  いずれもお選びにならず、ご搭乗もない場合は、お申し出がなくてもご予約全体を取り消し、お支払い額を返金いたします。{% endif %}
  {% if link %}お手続きやご質問はこちらからどうぞ。ご予約が開くリンクですので、他の方と共有しないでください。 {{ link }}{% else %}お手続きやご質問は、予約番号と姓を添えてご連絡ください。{% endif %}
refund_subject: "ご予約{{ code }}のご返金について"
refund_automatic: |-
  ご予約{{ code }}の便が欠航となり、代わりの便のご利用もなかったため、自動的に返金いたしました。
  {{ receipt }}
refund_checked: >-
  ご予約{{ code }}の対象便にご搭乗されなかった場合は、返金の対象となります。担当者が確認いたします。受付番号は{{ case }}です。
disruption: >-
  {% if disruption.rule == "airline_cancelled" %}申し訳ございません。ご予約{{ booking.code }}の便が欠航となりました。
  {%- elif disruption.rule == "missed_connection" %}申し訳ございません。この遅れでは、ご予約{{ booking.code }}の乗り継ぎ便に間に合わない見込みです。
  {%- else %}申し訳ございません。ご予約{{ booking.code }}の発着時刻が大幅に変わりました。{% endif %}
  {%- if disruption.refundable %}ご旅行を取りやめる場合は、クレジットではなく代金の全額返金を受ける権利がございます{% if disruption.source %}（{{ disruption.source }}）{% endif %}。
  {%- if due %}本日お申し出いただくと、{{ due | long_date }}までにご返金いたします。{% endif %}{% endif %}
  {%- if airline.rights %}別の便へ無料で変更{{ "することも" if disruption.refundable }}できます。{% endif %}

trips: |-
  {%- for trip in trips %}
  ご予約{{ trip.booking.code }}（{{ "キャンセル済み" if trip.booking.status == "cancelled" else say("cabin", cabin=trip.booking.cabin) }}）：
  {%- for flight in trip.flights %}
  - {{ say("flight", flight=flight) }}{% if trip.booking.status == "active" %}。{{ say("state", flight=flight) }}{% endif %}
  {%- endfor %}
  {%- endfor %}
  {% if more %}ほかに{{ more }}件のご予約がございます。予約番号、都市名、日付のいずれかでご指定ください。{% endif %}
flight_status: 'お調べした便は、{{ say("flight") }}です。{{ say("state") }}'
state: >-
  {%- if flight.status == "cancelled" %}この便は欠航となりました。
  {%- elif flight.status == "delayed" %}遅れが出ております。{% if flight.expected_departure %}出発は{{ flight.clock_at(flight.origin, flight.expected_departure) | time }}の見込みです。{% endif %}
  {%- elif flight.status == "landed" %}すでに{% if flight.lands > flight.arrives %}{{ (flight.lands - flight.arrives) | duration | replace(" ", "") }}遅れで{% endif %}到着しております。
  {%- elif flight.status == "flying" %}現在飛行中です。{% if flight.expected_arrival %}到着は{{ flight.clock_at(flight.destination, flight.expected_arrival) | time }}の見込みです。{% endif %}
  {%- elif flight.status == "on_time" %}定刻どおりの予定です。
  {%- else %}遅延の情報はございません。{% endif %}
  {%- if flight.status in ("cancelled", "delayed") or flight.lands > flight.arrives %}{{ say("cause") }}{% endif %}
cause: >-
  {% if flight.extraordinary %}記録では、航空会社の管理の及ばない事情が原因です。
  {%- elif flight.extraordinary is false %}記録では、航空会社側の事情が原因です。
  {%- else %}原因は記録にございません。{% endif %}
unknown_flight: その日の時刻表には、該当する便が見つかりません。
nothing_upcoming: 今後ご搭乗予定の便はございません。
ask_sure: '{{ topic }}についてのお問い合わせでしょうか？'
sympathy: それは大変でございましたね。一日も早く落ち着かれますようお祈りいたします。
condolence: 心よりお悔やみ申し上げます。
apology: ご迷惑をおかけし、申し訳ございません。
ask_what_differs: どこを変更すればよいか分からなかったため、先ほどのご案内は保留にしました。変更点をお知らせください。同じ内容をもう一度ご覧になる場合は「はい」とお答えください。
still_need: いただいたメッセージからは、その点を確認できませんでした。
stuck: '{{ topic }}については、ご都合のよいときにいつでも続けられます。'
set_down: '{{ topic }}については、いったん見合わせます。何も変更しておりません。いつでも担当者におつなぎできます。'
what_i_do: こちらでは、便のキャンセルや変更、新規のご予約、座席指定、お手荷物の追加や捜索、補償金の確認、ご予約に関するご質問を承っております。ご用件をお知らせください。担当者におつなぎすることもできます。
items: |-
  次のお手続きをまとめて承れます。
  {%- for item in items %}
  • {{ item }}
  {%- endfor %}
  {% if amount > 0 %}合計で{{ amount | money(currency) }}のお支払いとなります{% elif amount < 0 %}合計で{{ amount | money(currency) }}のお戻しとなります{% else %}合計では、お支払いはございません{% endif %}。
only_a_quote: こちらは金額のご案内のみで、何も変更しておりません。お手続きの準備をいたしましょうか？
quote_beside: |-
  ご参考：{{ quoted }}
  現在ご案内している内容は、引き続きこちらです。
price: その場合、{{ amount | money(currency) }}の{{ "お支払い" if amount >= 0 else "ご返金" }}となります。
paying: >-
  {% for entry, method in payments %}{{ say("method", method=method) }}で{% if loop.length > 1 %}{{ entry.amount | money(currency) }}{{ "と分けて" if loop.last else "、" }}{% endif %}{% endfor %}
explain_flights: |-
  {% for flight in flights -%}
  {{ flight.number }}便は{{ flight.origin | city }}を{{ flight.local_departure | time }}に出発し、{{ flight.destination | city }}に{{ flight.local_arrival | time }}に到着します。
  {% endfor %}
explain_duration: |-
  {% for flight in flights -%}
  {{ flight.number }}便の所要時間は{{ (flight.arrives - flight.departs) | duration | replace(" ", "") }}です。
  {% endfor %}
leg_option: >-
  {% if leg == "both" %}{{ "全区間" if numbered is defined and numbered else "往復とも" }}
  {%- elif numbered is defined and numbered %}{{ flight.date | day }}、{{ flight.origin | city }}発の便
  {%- else %}{{ "往路" if leg == "outbound" else "復路" }}（{{ flight.date | day }}、{{ flight.origin | city }}発）{% endif %}
ask_which_passengers: ご予約{{ booking.code }}のどのご搭乗者が対象でしょうか？
everyone: 全員
refused_unknown_passenger: ご予約{{ booking.code }}に、そのお名前のご搭乗者はいらっしゃいません。
refused_unknown_flight: その日には、ご指定の便が見つかりません。
refused_over_budget: その場合は{{ amount | money(currency) }}かかり、ご予算を超えるため、何も変更しておりません。
refused_guest_account: アカウントのご確認には、ログインが必要です。
funds: |-
  {% if funds %}残高は次のとおりです。{% else %}フライトクレジット、ギフトカード、旅行券の残高はございません。{% endif %}
  {%- for method in funds %}
  - {{ say("method", method=method) }}：{{ method.balance | money(method.currency or airline.currency) }}{% if method.expires %}（{{ method.expires | long_date }}まで有効）{% endif %}
  {%- endfor %}
  {%- for form, amount in totals.items() %}
  {{ {"gift_card": "ギフトカード", "certificate": "旅行券"}.get(form, "フライトクレジット") }}の合計は{{ amount | money(airline.currency) }}です。
  {%- endfor %}
card_total: >-
  {{ say("method") }}へのご請求は、合計{{ amount | money(currency) }}です。
most_methods: >-
  1回のお支払いにご利用いただける{{ {"certificate": "旅行券", "gift_card": "ギフトカード"}.get(method.form, "フライトクレジット") }}は{{ count }}件までです。
covered_so_far: >-
  {% for entry, method in payments %}{{ say("method", method=method) }}から{{ entry.amount | money(currency) }}を充当します。{% endfor %}
fare: '{{ {"basic": "ベーシック", "standard": "スタンダード", "refundable": "払い戻し可能"}.get(fare, fare | replace("_", " ")) }}'
fare_option: '{{ say("fare") }}運賃'
extra: '{% set names = airline.extras[kind].names if kind in airline.extras else {} %}{{ (names.get(language) or names.get("en") or [kind])[0] }}'
extra_lines: |-
  {% for kind, name, flight, count in lines -%}
  - {{ say("extra", kind=kind) }}{% if count > 1 %} × {{ count }}{% endif %}：{{ name }}様、{{ flight.date | day }}、{{ flight.origin | city }}発
  {% endfor %}
paying_back: >-
  {{ quote.amount | money(currency) }}を{{ "、" if payments | length > 1 }}
  {%- for entry, method in payments %}{{ say("method", method=method) }}に{% if loop.length > 1 %}{{ entry.amount | money(currency) }}{{ "と分けて" if loop.last else "、" }}{% endif %}{% endfor %}ご返金いたします
only_to_what_paid: ご返金先は、ご予約のお支払いに使われた方法に限られます。
for_person: '{% if waiver %}{{ waiver }}{% else %}この種類のご予約は、担当者が承ります。{% endif %}'
refused_for_seller: >-
  {% if waiver %}{{ waiver }}{% endif %}ご予約{{ booking.code }}は旅行会社などの販売店でご購入されたため、変更やキャンセルはその販売店でのみ承れます。ご購入元へお問い合わせください。
refused_needs_adult: お子様には大人の同伴が必要で、幼児お一人につき大人お一人が必要なため、何も変更しておりません。
refused_too_many_extras: お一人様の片道あたりに追加できる数を超えております。
refused_extra_not_sold: このご搭乗者のこの便には、そちらを追加できません。
refused_extra_in_the_way: ご予約{{ booking.code }}のオプションにその便ではご利用いただけないものがあるため、先にお取り消しが必要です。
refused_fare_not_sold: '{{ say("cabin") }}では、その運賃のお取り扱いはございません。'
being_approved: 責任者に承認を依頼しております。まだ何も変更されておりません。
not_approved: 申し訳ございません。責任者の承認が得られませんでした。何も変更されておりません。
action_paused: >-
  ただいま{{ topic }}は自動では承れないため、お手続きは行っておりません。
needs_release: >-
  {{ topic }}は担当者の確認が必要なため、まだお手続きは行っておりません。承認されましたら、こちらで内容をご提案いたします。
staff_offer_gone: このご提案は期限切れか、ご予約の内容が変わったため、お手続きは行っておりません。担当者から改めてご提案いたします。
refused_more_than_paid: お支払い額を上回っています。
quoted_money: >-
  {% if not quote.amount %}{{ "ご返金はございません。" if quote.forms else "追加のお支払いはございません。" }}
  {%- elif form == "seller" and quote.amount < 0 %}航空会社から航空券のご購入元へ{{ quote.amount | money(currency) }}が返金されます。お客様へのご返金は、ご購入元が行います。
  {%- elif form == "seller" %}料金は{{ quote.amount | money(currency) }}で、航空券のご購入元からのご請求となります。
  {%- elif quote.amount > 0 %}料金は{{ quote.amount | money(currency) }}で、{{ say("method") }}でのお支払いとなります。
  {%- elif form == "credit" %}ご返金ではなく、{{ quote.amount | money(currency) }}分のフライトクレジットでのお受け取りとなります。
  {%- else %}ご購入時のお支払い方法に{{ quote.amount | money(currency) }}をご返金いたします。{% endif %}
  {%- if quote.fee %}この金額には手数料{{ quote.fee | money(currency) }}が反映されています。{% endif %}
explain_quoted: '{% if fact == "flights" %}{{ say("explain_flights") }}{% elif fact == "duration" %}{{ say("explain_duration") }}{% elif fact in ("fee", "method") %}{{ say("quoted_money") }}{% else %}{{ say("cannot_explain") }}{% endif %}'
refused_by_system: 申し訳ございません。ご予約{{ booking.code }}では、予約システム上そのお手続きを承れません。ご予約は変更しておりません。
law_gives_more: 法令により、予約システムの提示より有利な条件が適用される可能性がございます。ご予約は変更せず、担当者が判断いたします。
unreadable_booking: ご予約{{ code }}の記録の一部を読み取れないため、担当者による確認が必要です。
write_refused: 申し訳ございません。予約システムで受け付けられなかったため、{% if partly %}完了したのは上記のみです{% else %}ご予約は変更しておりません{% endif %}。
payment_declined: お支払いが承認されなかったため、{% if partly %}完了したのは上記のみです{% else %}ご予約の変更もご請求も行っておりません{% endif %}。
keeps_changing: 完了前に再び状況が変わったため、お手続きは行っておりません。
result_differs: ご予約{{ code }}のお手続きは完了しましたが、予約システムでの{{ "ご請求額" if amount > 0 else "ご返金額" }}は{{ amount | money(currency) }}となり、ご案内した金額と異なります。担当者が対応いたします（受付番号{{ case }}）。
still_unknown: ご予約{{ code }}のご依頼について、予約システムからまだ応答がなく、完了したかどうか確認できておりません。担当者が確認のうえご連絡いたします（受付番号{{ case }}）。
