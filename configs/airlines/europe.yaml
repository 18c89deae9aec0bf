# A European airline with three branded fares. docs/airline-file.md explains each key.
name: Europa Demo Air
code: EU
currency: EUR
clock: 24
demo_records: europe
articles: europe
cabins: [economy, business]
tiers: [regular, silver, gold]

# A fare's own terms apply when no row of `conditions` decides. Fees are per passenger and journey.
fares:
  light:
    cabins: [economy]
    cancel: taxes
    changeable: false
    seat_choice: false
  classic:
    cabins: [economy]
    supplement: {EUR: 30, GBP: 26}
    cancel: credit
    cancel_fee: {EUR: 50, GBP: 45}
    changeable: true
    change_fee: {EUR: 40, GBP: 35}
  flex:
    cabins: [economy, business]
    supplement: {EUR: 90, GBP: 78}
    cancel: refund
    changeable: true
    other_airports: true
fees_per_journey: true

regions:
  domestic: [IE]
  europe: [IE, GB, ES, PT, FR, DE, IT, NL]

# The first row that fits decides. `applies` puts a row's condition into words for the help articles.
conditions:
  - name: groups
    applies:
      en: Groups
      es: Grupos
      ja: 団体のご予約
      ru: Группы
    when: party >= 10 or channel == "group"
    cancel: person
    change: person
  - name: agencies
    applies:
      en: Bookings made by an agency
      es: Reservas de agencia
      ja: 旅行会社でのご予約
      ru: Бронирования через агентство
    when: channel == "agency"
    cancel: seller
    change: seller
  - name: partner_flights
    applies:
      en: Flights of a partner airline
      es: Vuelos de una aerolínea asociada
      ja: 提携航空会社の運航便
      ru: Рейсы партнёров
    when: partner
    cancel: person
    change: person
  - name: bereavement
    applies:
      en: After a bereavement
      es: En caso de fallecimiento
      ja: ご不幸があった場合
      ru: В случае утраты близкого
    when: reason == "bereavement" and fare != "flex"
    reason:
      en: After a bereavement we can waive the fare's terms, once a colleague has confirmed the details.
      es: En caso de fallecimiento podemos no aplicar las condiciones de la tarifa, una vez confirmados los datos.
      ja: ご不幸の場合は、担当者による確認のうえ、運賃の条件を免除できます。
      ru: В случае утраты мы можем отступить от условий тарифа, когда сотрудник подтвердит сведения.
    cancel: person
    change: person
  - name: no_show
    applies:
      en: After a no-show
      es: Si no se presenta a un vuelo
      ja: ご搭乗にならなかった便がある場合
      ru: После неявки на рейс
    when: no_show
    cancel: taxes
    change: never
  - name: dublin_runway_works
    applies:
      en: Runway works
      es: Obras en la pista
      ja: 滑走路工事
      ru: Ремонт полосы
    origins: [DUB]
    first_day: 2027-03-16
    last_day: 2027-03-18
    reason:
      en: Changes are free because of runway works at Dublin.
      es: Los cambios son gratuitos por las obras en la pista de Dublín.
      ja: ダブリン空港の滑走路工事のため、変更は無料です。
      ru: Из-за ремонта полосы в Дублине изменения бесплатны.
    change: flat
  - name: same_day
    applies:
      en: Another flight on the day of travel, except on Light
      es: Otro vuelo el día del viaje, salvo con Light
      ja: ご搭乗当日の別の便（Lightを除く）
      ru: Другой рейс в день вылета, кроме тарифа Light
    when: same_day and fare != "light"
    change: flat
    change_fee: {EUR: 25, GBP: 22}
  - name: gold_members
    applies:
      en: Gold members on Classic
      es: Socios Gold con Classic
      ja: Classicをご利用のゴールド会員
      ru: Участники уровня Gold на тарифе Classic
    when: tier == "gold" and fare == "classic"
    change: difference
  - name: children
    applies:
      en: Children on Classic
      es: Niños con Classic
      ja: Classicの小児
      ru: Дети на тарифе Classic
    when: passenger == "child" and fare == "classic"
    change: difference
    change_fee: {EUR: 20, GBP: 18}
  - name: classic_long_haul
    applies:
      en: Classic on long haul
      es: Classic en larga distancia
      ja: 長距離路線のClassic
      ru: Classic на дальних рейсах
    when: fare == "classic" and km > 3500
    change: difference
    change_fee: {EUR: 120, GBP: 105}
  - name: classic_late
    applies:
      en: Classic in the last week
      es: Classic en la última semana
      ja: ご出発まで1週間未満のClassic
      ru: Classic в последнюю неделю
    when: fare == "classic" and days_before < 7
    cancel: taxes
    change: difference
    change_fee: {EUR: 60, GBP: 52}
  - name: light_domestic
    applies:
      en: Light within Ireland
      es: Light dentro de Irlanda
      ja: アイルランド国内線のLight
      ru: Light внутри Ирландии
    when: fare == "light" and region == "domestic"
    change: difference
    change_fee: 30

passengers:
  child: {under: 12, percent: 75}
  infant: {under: 2, percent: 10, pays_taxes: false}

# Each extra is sold for one passenger on one journey.
extras:
  bag:
    names:
      en: [checked bag]
      es: [maleta facturada]
      ja: [受託手荷物]
      ru: [место багажа]
    price: {EUR: 35, GBP: 30}
    prices:
      - when: km > 3500
        applies:
          en: On long haul
          es: En larga distancia
          ja: 長距離路線
          ru: На дальних рейсах
        price: {EUR: 70, GBP: 60}
    most: 4
    when: passenger != "infant"
    applies:
      en: Not for infants
      es: No disponible para bebés
      ja: 幼児は対象外です
      ru: Кроме младенцев
    checked_bag: true
  pet:
    names:
      en: [pet in the cabin, pet, dog, cat, puppy]
      es: [mascota en cabina, mascota, perro, perra, gato, gata]
      ja: [機内同伴のペット, ペット, 犬, 猫]
      ru: [питомец в салоне, питом, собак, кошк, кота]
    price: {EUR: 60, GBP: 52}
    when: km <= 3500 and passenger == "adult" and hours_before >= 24
    applies:
      en: With an adult, not on long haul, and added at least a day ahead
      es: Con un adulto, salvo en larga distancia, y con al menos un día de antelación
      ja: 大人の同伴が必要で、長距離路線は対象外です。お申し込みはご出発の24時間前までです
      ru: Только со взрослым, кроме дальних рейсов, при заказе не позднее чем за сутки
  sports:
    names:
      en: [item of sports gear, sports gear, sports equipment, ski, snowboard, golf, bike, bicycle, surfboard]
      es: [equipo deportivo, esquís, bicicleta, golf, tabla de surf]
      ja: [スポーツ用品, スキー, ゴルフ, 自転車]
      ru: [спортивное снаряжение, снаряжени, лыж, велосипед]
    price: {EUR: 45, GBP: 40}
    most: 2
  meal:
    names:
      en: [hot meal, meal]
      es: [menú caliente, menú, comida]
      ja: [機内食]
      ru: [горячее питание, питани, обед]
    price: {EUR: 12.50, GBP: 11}
    when: hours_before >= 24
    refundable: false
  wheelchair:
    names:
      en: [wheelchair assistance, wheelchair]
      es: [asistencia con silla de ruedas, silla de ruedas]
      ja: [車いすのお手伝い, 車いす, 車椅子]
      ru: [помощь с креслом-коляской, коляск]
    price: 0

cancellation:
  grace_hours: 24
  grace_notice_days: 7
  refund_days_min: 5
  refund_days_max: 7
  credit_months: 12

changes:
  mixed_cabins: true

search:
  min_connection_minutes: 45
  max_connection_hours: 8

baggage:
  delivery_hours: 24
  free:
    regular: {light: 0, classic: 1, flex: 1, business: 2}
    gold: {light: 1, classic: 2, flex: 2, business: 3}
  expense_limit: 100

rights:
  carrier_country: IE
  takes_reductions: true

care: {meal: 15, hotel: 140}

sales:
  cabin: economy
  most_passengers: 9
  most_methods: {gift_card: 3, credit: 5}
  splits_changes: true
  name_letters: 3

# The most that one exception by a member of staff may cost the airline.
staff_limits: {agent: {EUR: 250, GBP: 220}, supervisor: {EUR: 2500, GBP: 2200}}

# The most that the desk pays out by itself. A larger payout, or one in another currency, waits for staff.
payout_limits:
  EUR: {per_write: 20000, per_customer: 30000, per_day: 500000}
  GBP: {per_write: 20000, per_customer: 30000, per_day: 500000}
  USD: {per_write: 20000, per_customer: 30000, per_day: 500000}

seating:
  business: {rows: [1, 3], letters: AC DF}
  economy: {rows: [10, 30], letters: ABC DEF}

# Numbers that the airline's help articles refer to by name.
figures: {bag_kg: 23, bag_cm: 158}
