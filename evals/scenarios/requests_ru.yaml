# Model-written.
- name: ru, a long delay is compensated, and the payment can be traced
  customer: customer_20004
  says: ["Мой рейс из Франкфурта опоздал на 4 часа, хочу компенсацию", "Когда придёт мой возврат?"]
  answers: {offer: "Да, выплатите"}
  expect:
    bookings: {LF1101: {payments: [-600], form: card}}
    told: ["600,00", "1 марта 2027"]

- name: ru, expenses for a late bag are repaid, and then its fee
  customer: customer_20004
  says: ["Из-за задержки багажа пришлось купить одежду, возместите", И верните плату за багаж]
  answers: {amount: Сто двадцать долларов, offer: Да}
  expect:
    bookings: {LF1101: {payments: [-120, -35], form: card}}
    bag_reports: 1
    told: [сохраните чеки, 14 CFR 260.5]

- name: ru, a cancelled flight is refunded by the legal date
  customer: customer_20005
  says: [Отмените бронь и верните деньги]
  answers: {offer: Да}
  expect:
    bookings: {TB2201: {status: cancelled, payments: [-520], form: card}}
    told: [не позднее 8 марта 2027 года]

- name: ru, a booking for two is paid with credit and a card
  customer: customer_20006
  says: [Хочу купить два билета из Нью-Йорка в Чикаго на 12 марта]
  answers: {flight: Самый дешёвый, passengers: Я и Anna Petrova, payment: Ваучером, offer: "Да, бронируйте"}
  expect:
    bookings: {new: {flights: [410 2027-03-12], passengers: [Priya Shah, Anna Petrova], payments: [200, 98]}}
    told: [латинскими буквами, "298,00"]

- name: ru, a third bag is paid for
  customer: customer_12345
  says: [Хочу докупить багаж]
  answers: {bags: Три места, offer: "Да, добавьте"}
  expect:
    bookings: {JD1919: {bags: 3, payments: [35], form: card}}
    told: [3 места багажа]

- name: ru, a misspelled name is corrected
  customer: customer_20001
  says: ["В брони MG4410 опечатка в имени: не Luis, а Luiz"]
  answers: {offer: "Да, исправьте"}
  expect:
    bookings: {MG4410: {passengers: [Maria Garcia, Luiz Garcia]}}

- name: ru, a window seat is reserved
  customer: customer_12345
  says: [Хочу поменять место]
  answers: {seat: У окна, offer: Да}
  expect:
    bookings: {JD1919: {seats: [11F]}}
    told: [11F (у окна)]

- name: ru, being content as things are is not consent to a seat
  customer: customer_12345
  says: [Хочу место у окна]
  answers: {offer: [Меня и так устраивает, Нет]}
  expect: {told: [остаётся без изменений]}

- name: ru, the balance and a receipt are shown
  customer: customer_20006
  says: ["Сколько осталось на моём ваучере?", Пришлите квитанцию]
  expect: {told: ["200,00", Всего оплачено, "348,00"]}

- name: ru, an article is quoted, and what none answers is not guessed
  customer: customer_12345
  says: ["Можно ли взять с собой кошку?", "Есть скидки для многодетных?"]
  answers: {ticket: Да}
  expect: {told: ["125,00", Животные и собаки-помощники, на него ответит сотрудник]}
