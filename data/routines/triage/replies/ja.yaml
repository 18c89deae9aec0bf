topic: ご予約の便に関するご質問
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
  {%- elif flight.status == "delayed" %}遅れが出ております。{% if flight.expected_departure %}出発は{{ flight.expected_departure | at(flight.origin) | time }}の見込みです。{% endif %}
  {%- elif flight.status == "landed" %}すでに到着しております。
  {%- elif flight.status == "flying" %}現在飛行中です。{% if flight.expected_arrival %}到着は{{ flight.expected_arrival | at(flight.destination) | time }}の見込みです。{% endif %}
  {%- elif flight.status == "on_time" %}定刻どおりの予定です。
  {%- else %}遅延の情報はございません。{% endif %}
unknown_flight: その日の時刻表には、該当する便が見つかりません。
nothing_upcoming: 今後ご搭乗予定の便はございません。
