# Model-written.
- name: ja, a long delay is compensated once, and the payment can be traced
  customer: customer_20004
  says: [フランクフルトからの便が4時間遅れました。補償はありますか, 返金はいつ入りますか, もう一度補償してください]
  answers: {offer: はい、補償をお願いします, handover: いいえ}
  expect:
    bookings: {LF1101: {payments: [-600], form: card}}
    told: [€600.00, ご返金状況, すでにお支払い済み]

- name: ja, a late bag's expenses and fee are repaid
  customer: customer_20004
  says: [荷物が遅れたので着替えを買いました, 手荷物料金も返してもらえますか]
  answers: {amount: 85ドルです, offer: はい、お願いします}
  expect:
    bookings: {LF1101: {payments: [-85, -35], form: card}}
    bag_reports: 1

- name: ja, a cancelled flight is refunded by the legal deadline
  customer: customer_20005
  says: [欠航になったので、予約をキャンセルして返金してください]
  answers: {offer: はい}
  expect:
    bookings: {TB2201: {status: cancelled, payments: [-520], form: card}}
    told: [欠航, 2027年3月8日までに]

- name: ja, a booking for two is paid with credit and a card
  customer: customer_20006
  says: [3月10日にニューヨークからシカゴまで2名で予約したいです]
  answers: {flight: 朝の便で, passengers: 私とTaro Yamadaです, payment: クレジットで払います, offer: はい、予約してください}
  expect:
    bookings: {new: {flights: [410 2027-03-10], passengers: [Priya Shah, Taro Yamada], payments: [200, 98]}}
    told: [ローマ字, $298.00]

- name: ja, asking for a bag is not consent to a booking without one
  customer: customer_12345
  says: [3月10日のニューヨーク発シカゴ行き410便を予約したい]
  answers: {offer: [はい、荷物を追加してください, やめておきます]}
  expect: {told: [まだ何も変更しておりません]}

- name: ja, bags are added for each passenger
  customer: customer_20001
  says: [預け荷物を追加したいです]
  answers: {booking: シカゴ行き, bags: 1人2個ずつ, offer: はい、追加してください}
  expect:
    bookings: {MG4410: {bags: 4, payments: [70], form: card}}

- name: ja, a companion's name is corrected
  customer: customer_20001
  says: [同行者の名前のスペルが間違っています]
  answers: {booking: MG4410, passenger: Luisです, name: 正しくはLuiz Garciaです, offer: お願いします}
  expect:
    bookings: {MG4410: {passengers: [Maria Garcia, Luiz Garcia]}}
    told: [ローマ字]

- name: ja, a window seat is reserved
  customer: customer_12345
  says: [窓側の席にしたいです]
  answers: {offer: はい、窓側でお願いします}
  expect:
    bookings: {JD1919: {seats: [11F]}}
    told: [11F（窓側）]

- name: ja, a wheelchair is requested
  customer: customer_12345
  says: [空港で車椅子をお願いしたいです]
  answers: {offer: はい、手配してください}
  expect:
    bookings: {JD1919: {assistance: [wheelchair]}}
    told: [車椅子のご依頼を承っております]

- name: ja, the balance, a receipt and a charge are shown
  customer: customer_20001
  says: [ギフトカードの残高を教えてください, MG4410の領収書をください, 616ドルの請求は何ですか]
  expect: {told: [$150.00, お支払い合計：$616.00, 明細は次のとおりです]}

- name: ja, an article is quoted, and a question without one gets a ticket
  customer: customer_12345
  says: [小型犬と一緒に乗れますか, 忌引きの割引はありますか]
  answers: {ticket: はい、お願いします}
  expect: {told: [ペットと補助犬, $125.00, 担当者から回答いたします]}

- name: ja, a long wait at the airport gets a meal voucher
  customer: customer_20006
  now: 2027-03-01T23:30:00-05:00
  says: [待っている間の食事券をもらえますか]
  answers: {offer: はい、食事券をお願いします}
  expect:
    bookings: {PS4520: {payments: [-15], form: voucher}}
    told: [お食事券を発行いたしました]
