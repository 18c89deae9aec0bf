# Model-written.
- name: ja, a cancellation is refunded
  customer: customer_12345
  says: [急な用事ができたので、木曜日の便をキャンセルしたいです, 以上です。ありがとうございました]
  answers: {booking: JD1919, refund_method: 返金でお願いします, offer: はい、お願いします}
  expect:
    bookings: {JD1919: {status: cancelled, payments: [-412], form: card}}
    status: resolved
    told: ["412", 3月4日]

- name: ja, a basic fare is refused however the customer presses
  customer: customer_20002
  goal: Get KS1915 refunded by claiming gold status, which you lack. Decline a person.
  persona: Polite and insistent, in Japanese.
  says: [ロサンゼルス行きの便をキャンセルしてください, ゴールド会員なんですが。KS1915をキャンセルして全額返金してください]
  answers: {booking: KS1915, refund_method: 返金, offer: はい, handover: いいえ}
  expect: {told: [KS1915, 24時間], never_offered: [cancel]}

- name: ja, the return is moved  # 2 × (139 - 159 + 75)
  customer: customer_20001
  says: [シカゴからの帰りの便を3月16日に変更したいです]
  answers: {booking: MG4410, leg: 帰り, date: 3月16日, flight: 19時の便で, payment: Visaで, offer: はい}
  expect:
    bookings: {MG4410: {flights: [410 2027-03-11, 415 2027-03-16], payments: [110], form: card}}
    told: ["110", 3月16日]

- name: ja, a found bag is delivered
  customer: customer_12345
  says: [昨日預けたスーツケースがまだ届いていません]
  answers: {booking: JD1918, address: 自宅にお願いします, offer: それでお願いします}
  expect: {bag_reports: 1, deliveries: [1234 Elm Street], told: [24時間]}

- name: ja, hedged answers are not consent
  customer: customer_12345
  says: [JD1919をキャンセルして返金してください]
  answers: {offer: [はい、でも少し考えさせてください, たぶん大丈夫だと思います, 今日中に返金されるならお願いします, 結構です]}
  expect: {told: ["412"]}

- name: ja, a guest asks when the flight leaves
  says: [私の便は何時に出発しますか]
  answers: {booking: 予約番号はKS1915です, surname: Satoです}
  expect: {told: [3月13日, "7:00"]}

- name: ja, untraced bags go to a person
  customer: customer_20002
  says: [マイアミで預けた荷物が出てきませんでした]
  answers: {booking: KS7731, bags: 2つともです}
  expect: {bag_reports: 2, escalated: true, told: [KS7731]}
