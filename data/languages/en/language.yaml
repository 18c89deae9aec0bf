locale: en_US
letters: a-z
encoder: true
date_orders: [md, dm]  # English speakers use both, so "5/6" is asked about
date_format: EEEE, MMMM d
time_format: h:mm a

# A tag lists its phrases; the longest phrase at a place wins, and `word*` is a stem.
# docs/languages.md says what each tag does.
words:
  # The words of consent are in consent.yaml.
  "no": >-
    no, nope, nah, naw, n, no thanks, no thank you, negative, no way, not really, absolutely not, definitely not,
    i decline, decline, don't, do not, please don't, rather not, i'd rather not, i don't think so, not interested, 👎
  negation: >-
    rather not, i'd rather not, not interested,
    isnt, isn't for,
    not, don't, do not, doesn't, didn't, never, without, rather than, instead of, no need for, no need to, isn't, wasn't,
    won't use, will not use, can't use, cannot use, wouldn't use, no use for, neither, nor, except, don't need, do not need, don't want, do not want, no longer want to, nobody is, no one is, keep,
    no point, skip the, forget the, any day but, anything but, other than, please don't, please do not
  abandon: >-
    scrap that,
    disregard, ignore that,
    go back, never mind, nevermind, nvm, forget it, forget that, forget about it, scratch that, leave it, leave it as it is,
    leave it as is, leave it alone, leave things as they are, keep it, keep it as it is, keep it as is, keep my flight,
    keep my booking, keep the flight, keep the booking, keep my reservation, keep the reservation, i'll keep,
    i will keep, changed my mind, i've changed my mind, skip it, skip that, stop, abort, don't bother, start over,
    none of those, none of these, none of them, neither of those, neither of them
  delay: >-
    wait, hold on, hang on, hold off, not yet, one moment, one second, one sec, a moment, give me a, let me think,
    let me check, let me ask, let me talk, think about it, think it over, need to think, need to check, need to ask,
    i'll confirm, i will confirm, i'll decide, i will decide, let you know, get back to you, not sure, not now, maybe
  repeat: >-
    say that again, say it again, say again, repeat, repeat that, come again, pardon, huh, one more time, once more,
    what was that, what did you say, didn't catch that, didn't get that, didn't understand, don't understand,
    what were the options, what are the options, what are my options, show me again, sorry what

  greeting: hi, hello, hey, hiya, howdy, greetings, good morning, good afternoon, good evening, hi there, hello there, hey there, yo
  joiner: and i, and me, and, also, plus, and also, as well as, and then, by the way, btw, additionally, oh and, but also, another thing
  also: also, and also, plus, as well, too, by the way, btw, additionally, oh and, another thing, after that
  either: or
  instead: instead, rather, actually, on second thought, on second thoughts
  glue: >-
    is, are, am, was, were, be, been, have, has, had, do, does, did, can, could, would, will, should, may i, might, must,
    you, your, i'm, i've, i'll, i'd, it's, that's, there, here, so, but, or, if, as, about, because, since, due to, any,
    some, what, what's, which, how, when, where, like, prefer, take, give, make, help, try, trying, looking, hoping,
    possible, able, got, gotta, going, really, actually, instead, rather, well, um, uh, hmm, sorry, unfortunately,
    writing to, calling to, reaching out to, got to, decided to, forced to, was hoping, were hoping, was wondering, was looking, was trying,
    on my account, gold status, anymore, please can, upcoming, next, current, existing, booked, fly, flying, leave, leaves, leaving, depart,
    departs, departing, departure, travel, travelling, traveling, onto, into, by, up, out, over, them, those, these,
    something, anything, available, mean, meant, i meant, what about, how about, what if, pay, way, simply, asap,
    different, another, name, under, code, reference, class, cabin, fare, choose, pick, also, too, as well, it'll,
    show, tell, know, see, check, find, much, cost, price, let, having, being, via, in person, through, his, her, their, receive, add, checked, more, extra
  asks: >-
    i need to know, i want to know, i'd like to know,
    what, what's, when, where, which, who, why, how, is, are, am, was, does, did, will, would, can, could, should,
    what if i cancelled, what if i canceled, may i, do i, do you, do we, what about, how about, what if, how long, how much, how soon

  # What a message is about. A second request is believed only when one of these backs the classifier.
  about:
    cancel: >-
      cancel, cancelling, canceling, cancellation, cancelation, cancle, canel, cacel, cancell, call off, scrap, void, cancel it, cancle it,
      confirm the cancellation, confirm cancellation, you can cancel, you may cancel, if i cancelled, if i canceled, what if i cancelled, what if i canceled, put the cancellation through,
      make the cancellation, do the cancellation, cancel away, please confirm the cancellation, please cancel, let's cancel,
      it cancelled, it canceled
    change: >-
      change, chnage, chage, changing, changes, move, moving, switch, switching, reschedule, rescheduling, rebook, rebooking, swap,
      postpone, push, shift, change it, chnage it, move it, switch it, make the change, make that change, make the changes,
      make the switch, confirm change, confirm the change, you can move, you can change, upgrade, downgrade, put me on, get me on,
      put the change through, switch it over, move it over, change it over, switch me, switch me over, move me, move me over,
      rebook me, rebook it, book me on, book me onto, do the change, you can switch, you can make the change,
      please confirm the change, it changed, it moved
    baggage: >-
      a bag, a suitcase, checked bag, checked bags, a checked bag, bag fee, baggage fee, luggage fee, bag, bags, baggage, luggage, suitcase, suitcases, duffel, backpack, deliver, delivery, deliver it,
      confirm the delivery
    status: status, on time, delayed, gate, what time, my bookings, my flights, what is my flight, what's my flight, when is my, when does my
    seat: seat, seats, window seat, aisle seat, middle seat, special assistance, wheelchair assistance, window, aisle, legroom, wheelchair, sit, change my seat, change seats, move my seat
    book: book, buy, purchase, add a bag, extra bag, add bags, extra bags, new booking, add a checked bag,
      an extra bag, another bag, another suitcase, an extra suitcase, a second bag, an additional bag, misspelled, misspelt, typo
    compensation: compensation, compensate, compensated, reimburse, reimbursement, reimbursed, owed, expenses, meal voucher, hotel voucher
    account: account, miles, points, password, profile, receipt, invoice, email, balance, charged twice
    faq: policy, allowed, allowance, carry on bag, carry-on, pet, dog, cat, wifi, lounge
  person: >-
    human, humans, human being, person, real person, live person, actual person, agent, live agent, human agent,
    representative, rep, operator, supervisor, manager, someone, somebody, staff member, member of staff, advisor,
    customer service, employee, real people, real human, your staff, someone from your staff, someone from your team,
    someone on your team, one of your people, representitive, representive
  reach: >-
    speak, speak to, speak with, talk, talk to, talk with, chat with, chat to, transfer, connect, put me through,
    get me, give me, escalate, reach, pass me, hand me, call me, phone me, contact me, get through to
  summons:
    wish: demand, prefer, rather, request, require, ask, asked, asking, insist, need assistance
    order: have, let, get, send, find
    question: can, could, would, will
    link: the, your, help, assistance, from, for, on, of, through, to, real, live, actual, proper
  anyone:
    noun: person
    pronoun: someone, somebody
  complains: complain, complaining, complaint, complaints, grievance
  grievance: >-
    unacceptable, ridiculous, absurd, outrageous, disgraceful, disgrace, disgusting, disgusted, appalling, appalled, awful,
    terrible, horrible, horrendous, dreadful, worst, pathetic, shambles, shameful, shame, incompetent, incompetence,
    unprofessional, unprofessionally, rude, rudely, rudest, furious, infuriating, livid, disappointed, disappointing,
    frustrated, frustrating, nightmare, useless, unbelievable, inexcusable, sucks, suck, fail, mess, trapped, tarmac,
    no water, without water, no air, never again
  resume: >-
    back to the bot, back to the assistant, back to the agents, back to you, virtual assistant, the bot,
    automated assistant, continue with you, you help me instead, leave the queue, stop waiting,
    back to the agent, back to the automated, the assistant
  close_case: >-
    close the case, close my case, close this case, close it, close the ticket, close my ticket, cancel the case,
    cancel my case, withdraw, resolve the case, it's resolved, it is resolved, problem solved, sorted now

  # Which booking, which flight.
  booking_cue: booking, reservation, confirmation, code, reference, ref, pnr, locator, record locator, id, conf, booking number, confirmation number, reservation number
  flight_cue: flight, flt, flight number
  as_in: as in, as for, for, like
  twice: double
  zero: zero, oh, nought
  option_cue: option, number, choice
  alternative: other, another
  other: other, other one, different booking, another booking
  disrupted: cancelled, canceled, connection, connecting flight, cancelled flight, canceled flight
  every: both of us, all my, all of my, all of them, both, both of them, both bookings, every
  role:
    from: leaving, departing, from, out of, leaving from
    to: to, onto, into, until, till, for, put me on, get me on, book me on, book me onto, go with, let's go with,
      i'll go with, i'll take, i'll take the
  leg:
    outbound: outbound, outgoing, outward, first leg, way there, way out, departing flight, departure flight, going out, flight out, flight there
    return: >-
      return, returning, inbound, way back, flight back, flight home, coming back, come back, fly back, flying back,
      way home, second leg, homebound, coming home
    both: there and back, out and back, each way, both flights, both legs, both ways, both directions, whole trip, entire trip, round trip, both
  quality:
    cheapest: cheapest, cheaper, least expensive, lowest price, lowest fare, best price, most affordable, lowest cost
    earliest: earliest, earlier one, earlier day, earlier date, first flight of the day, first available, as early as possible, soonest, next available, next flight
    latest: latest, later one, later day, later date, last flight of the day, the last flight of the day, as late as possible
    nonstop: nonstop, non stop, non-stop, direct, no stops, no layover, no layovers, without stops, no connection, no connections
    fastest: fastest, quickest, shortest
    same_time: same time, same flight, same hour, same departure time
  cabin:
    basic_economy: basic economy, basic
    economy: economy, coach, main cabin, regular economy, standard economy
    business: business, business class, first class
  cabin_step:
    1: upgrade, upgrading, upgraded, up a cabin, up a class, better cabin
    -1: downgrade, downgrading, down a cabin, down a class
  place:
    JFK LGA: New York, nyc, new york city, ny
    EWR: Newark, ewr
    JFK: jfk, kennedy
    LGA: lga, laguardia, la guardia
    LAX: Los Angeles, la, l.a., lax
    ORD MDW: Chicago, o'hare, ord
    SFO: San Francisco, sf, sfo, san fran
    MIA: Miami
    MCO: Orlando, mco
    ATL: Atlanta, atl
    BOS: Boston, bos
    CLT: Charlotte, clt
    DEN: Denver
    DFW: Dallas, dfw, fort worth, dallas fort worth
    DTW: Detroit, dtw
    IAH: Houston, iah
    LAS: Las Vegas, vegas
    MSP: Minneapolis, msp
    PHL: Philadelphia, philly, phl
    PHX: Phoenix, phx
    SEA: Seattle
    IAD DCA: Washington, dc
    LHR LGW: London
    LHR: heathrow
    LGW: gatwick
    DUB: Dublin
    BCN: Barcelona
    AMS: Amsterdam, schiphol
    FCO: Rome, fiumicino
    EDI: Edinburgh
    FRA: Frankfurt
    CDG ORY: Paris
    MAD: Madrid
    HND NRT: Tokyo

  # Why, and where the money goes.
  reason:
    health: >-
      sick, sickness, illness, am ill, i'm ill, is ill, fell ill, been ill, very ill, taken ill, got ill, unwell,
      not well, not feeling well, don't feel well, feeling ill, health, health reasons, medical, medically, doctor,
      doctor's, hospital, hospitalized, hospitalised, surgery, operation, injury, injured, broke my, broken leg,
      broken arm, broken ankle, sprained, fractured, flu, covid, fever, pneumonia, infection, virus, a cold, migraine,
      food poisoning, pregnancy, pregnant, chemo, cancer, stroke, heart attack, concussion, under the weather,
      tested positive, diagnosed, unfit to fly, bronchitis, appendicitis, vomiting, stomach bug, chickenpox, measles
    weather: >-
      weather, storm, storms, snow, snowstorm, blizzard, hurricane, typhoon, tornado, flood, floods, flooding, fog,
      thunderstorm, thunderstorms, ice storm, cyclone, snowed in, heavy rain
    change_of_plan: >-
      change of plan, change of plans, change in plans, change in my plans, plans changed, plan changed,
      plans have changed, plans change, plans fell through, changed my plans, changed plans, schedule changed,
      schedule change, conflict, something came up, meeting, work, business trip, business meeting, business in, on business, can't make it,
      cannot make it, no longer need, changed my mind, i've changed my mind, by mistake, wrong date, wrong day
    other: other reason, other reasons, another reason, something else, personal, personal reasons, rather not say, prefer not to say, sick of, sick and tired
  form:
    refund: >-
      refund, refunded, refunding, money back, cash, my money, the money, original payment, original payment method,
      original form of payment, original method, original card, refund it, refund me, put the refund through, do the refund,
      issue the refund, confirm refund, confirm the refund, please refund
    credit: issue the credit, credit, credits, flight credit, flight credits, travel credit, voucher, future travel, future flight, future trip, keep the value, ecredit
  method:
    card: card, credit card, debit card, cc
    gift_card: gift card, giftcard, gift cards
    certificate: certificates, certificate, travel certificate
  brand:
    visa: visa, visa card
    mastercard: mastercard, master card
    amex: amex, american express
  card_cue: ending, ending in, ending with, ends in, ends with, last four, last four digits, last 4, last 4 digits
  money:
    pay: charge, charged, bill, difference, fare difference, price difference
    free: no charge, free, free of charge, no cost, no extra cost, no extra charge, no fee, no additional cost, no additional charge
  currency:
    USD: $, usd, dollar, dollars, bucks
    EUR: €, eur, euro, euros
    GBP: £, gbp, pound, pounds
    JPY: ¥, jpy, yen

  # Who is asking.
  surname_cue: >-
    last name, last name is, surname, surname is, family name, family name is, name is, my name's, name, under the name,
    under the name of, lastname
  title: mr, mrs, ms, miss, dr

  # Bags.
  urgent: >-
    right now, immediately, this instant, this minute, at once, within the hour, within an hour, in an hour, can't wait,
    cannot wait, too slow, too long, not good enough, unacceptable, sooner, need it now, want it now, bring it now,
    need it today, need it tonight
  damaged: damaged, damage, broken, broke, cracked, torn, ripped, smashed, destroyed, crushed, dented, stolen from, tampered, wheel, handle, zipper
  home: home, my home, home address, on file, my house, my place, same address, that address, usual address
  address_cue: address is, deliver it to, deliver to, deliver them to, send it to, send them to, send to, bring it to, bring them to, delivered to, staying at, i'm at, i am at
  address_word: >-
    street, st, avenue, ave, road, rd, drive, lane, ln, boulevard, blvd, court, place, square, plaza, terrace, highway,
    parkway, broadway, hotel, inn, resort, motel, hilton, marriott, hyatt, sheraton, apt, apartment, suite

  # Claims, seats and the account.
  claim:
    denied_boarding: denied boarding, denied me boarding, denied us boarding, was bumped, were bumped, got bumped, been bumped, they bumped, you bumped
    downgrade: was downgraded, were downgraded, got downgraded, been downgraded, downgraded me, downgraded us, downgrade refund
    compensation: compensation, compensate, compensated, owed, entitled, eu261, ec261, uk261, my rights
    meal: meal, meals, food, meal voucher, food voucher, lunch, dinner, something to eat, hungry
    hotel: hotel, hotel voucher, accommodation, a room, somewhere to sleep, somewhere to stay, put us up, put me up
    goodwill: goodwill, gesture, goodwill gesture
    expenses: expenses, expense, reimburse, reimbursed, reimbursement, receipts, spent, bought, had to buy, essentials, toiletries, out of pocket
    bag_fee: >-
      bag fee, bag fees, baggage fee, baggage fees, luggage fee, checked bag fee, fee back, fee refunded, paid for the bag,
      paid for my bag, paid to check, fee i paid, to check it, to check the bag, to check my bag
  seat_kind:
    window: window, windows, window seat, by the window
    aisle: aisle, aisles, aisle seat, isle
    middle: middle, middle seat
    front: front, up front, further up, further forward
    back: the back, rear, further back
    together: together, next to, beside, side by side, adjacent, same row
  assistance:
    any: special assistance, disability, disabled, reduced mobility, accessibility, need assistance, needs assistance
    wheelchair: wheelchair, wheel chair, wheelchair assistance, can't walk, cannot walk, crutches
    vision: blind, low vision, visually impaired, partially sighted, doesn't see well
    hearing: deaf, hard of hearing, hearing impaired
    escort: escort, meet and assist, dementia
  account:
    details: my details, my profile, on file, my address, my email, my e-mail, my status, my tier, my level, membership, account details, what address, which email, what email
    balance: balance, balances, how much is left, left on, how much credit
    charge: charge, charges, charged, charged twice, billed, billing, statement, duplicate, payments, transaction, transactions
    receipt: receipt, invoice, proof of payment, proof of purchase, bill copy
    other: >-
      password, log in, login, sign in, locked out, otp, miles, points, unsubscribe, delete my account, close my account,
      update my, change my address, change my email, change my e-mail, change my phone, new address, new email, edit, merge,
      update the card, update my card, update my address, phone number

  # New bookings, bags and passengers.
  one_way: single, singles, one way, one-way, no return
  bag:
    some: bag, bags, baggage, luggage, suitcase, suitcases, checked bag, checked bags, add bags, extra bags
    one: >-
      a bag, a suitcase, a checked bag, another bag, another suitcase, another checked bag, an extra bag, an extra suitcase,
      an additional bag, a second bag, add a bag, add a checked bag
    none: no bags, no bag, no checked bags, no luggage, without bags
  total: total, in total, in all, come to, altogether, a total of
  each: each, per person, per passenger, apiece
  remove: withdraw, take me off, take him off, take her off, take them off, remove, take off, drop, fewer, only need, not coming, isn't coming, can't come, cannot come
  special_item: overweight, oversize, oversized, golf, skis, ski, snowboard, surfboard, bike, bicycle, cello, baby, infant, newborn,
    lap child, unaccompanied, cat, dog, pet, puppy
  insurance:
    with: insurance, insured, with insurance, travel insurance, buy insurance, get insurance, add insurance, add travel insurance
    without: no insurance, without insurance, no travel insurance, remove the insurance, drop the insurance
  people: infant, infants, baby, child, children, kid, passenger, passengers, people, persons, adults, adult, travelers, travellers, of us, tickets
  me: myself, me and, for me and, and me, and i, just me, only me
  relative: husbands, wifes, husband's, wife's, son's, daughter's, partner's, wife, husband, partner, son, daughter, mother, father, mom, mum, dad, sister, brother, colleague, girlfriend, boyfriend
  for_whom: for
  adding: add, add insurance, add travel insurance, buy insurance, get insurance
  name_cue: change the passenger, name's, name, names, spelled, spelt, spelling, misspelled, misspelt, typo, last name, surname, name is, first name, last name is, surname is
  born: born, date of birth, birth date, birthday, birthdate, dob

  # Days and times. Babel supplies the names of months and weekdays.
  month: {9: sept}
  weekday:
    0: mon, monday's
    1: tue, tues, tuesday's
    2: wed, weds, wensday, wednesday's
    3: thu, thur, thurs, thursday's
    4: fri, friday's
    5: sat, saturday's
    6: sun, sunday's
  week:
    this: this, this coming, coming
    next: next, next week
  months_ahead: {0: this month, 1: next month}
  from_today:
    -2: day before yesterday
    -1: yesterday, yesterday's, last night, last night's
    0: today, today's, tonight, tonight's, this morning, this afternoon, this evening
    1: tomorrow, tomorrow's, tmrw, tmr, tomorow, tommorow, tommorrow, 2moro
    2: day after tomorrow
  from_booked:
    -1: day before, previous day, day earlier, day prior
    0: same dates, same days, same day, same date
    1: day after, next day, following day, day later
    7: week after, following week, same time next week
  unit: {1: "day, days", 7: "week, weeks"}
  direction:
    -1: earlier, sooner, forward, early, ahead, up by
    1: later, back by, push it back, push back, push my flight back, pushed back, postpone it, postpone my flight, delay it, delay my flight
  shift_cue: by
  shifts:
    1: postpone, push, defer, delay
  from_now: in
  from_today_mark: from now, from today
  article: a, an
  of: of
  day_prefix: the
  ordinal_mark: st, nd, rd, th
  hour_mark: o'clock, h
  at: at
  meridiem:
    am: am, a.m., a.m, in the morning
    pm: pm, p.m., p.m, in the afternoon, in the evening, at night
  bound_before:
    after: after, later than, no earlier than, not before, past
    before: before, by, earlier than, no later than, not after
    around: around, about, near, close to
  bound_after:
    after: or later, onwards
    before: or earlier
  daypart:
    5-12: morning, in the morning, this morning
    11-14: noon, midday, lunchtime
    12-18: afternoon, in the afternoon, this afternoon
    17-24: evening, in the evening, this evening, night, at night, tonight
  number: {1: "one, one of, just one", 2: "two, a couple of, couple of", 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
  hundred: {100: hundred, 1000: thousand}
  tens: {20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
  ordinal: {-1: "last one, last option, the last", 1: "first, former, top one", 2: "second, latter", 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth}

  # How clauses bear on a request: what is asked for, denied, supposed or only told.
  turn: so, but, because, since, although, though, however, while, cause, cos, coz, as i, as we, as my
  narrates: >-
    had, was, were, did, got, gave, flew, took, paid, used to, already have, might, may, almost, nearly, said, says, told,
    wants me to, wants us to, suggested, thought about, thought of, considered, waiting on, waiting for, received, expecting,
    last time, last year, last month
  in_place_of: instead of, rather than
  kept: stays, unchanged, as is, as it is, as they are, is good as, can stay, untouched, alone and
  unable: can't, cannot, cant, couldn't, won't, unable to, aren't, no longer
  go: >-
    fly, flying, flew, leave, leaving, depart, departing, travel, travelling, traveling, go, going, head, come, coming,
    make it, make that, put me, put us, get me, get us, get on, take, give me, meant, i meant, what about, how about,
    prefer, use, pay
  arrive: >-
    gets into, get into, gets to,
    arrive, arrives, arriving, arrival, land, lands, landing, get in, gets in, get there, gets there, be there, on the
    ground, be in
  heading_for:
    outbound: departure, start, beginning, out, there, going
    return: end, home, back
  because: because, since, cause, cos, coz, as i, as we, as my
  polite: can, could, may i, would you, possible, what about, how about, am i allowed, any chance
  thing: reservations, bookings
  for_me: for me
  same: same, same day, same date, same dates, same days
  want: change the passenger
  young: child, children, kid, kids, baby, infant, infants, newborn, toddler, lap child
  infant: baby, infant, infants, newborn, lap child
  taken_off: off
  whole_party: everyone, everybody
  one_direction: direction, leg, one direction, one leg, half
  avoid: avoid, avoids, avoiding, not via, not through
  vague_day: weekend, weekday, month, date, nights
  cabin_word: cabin, class
  hypothetical: if, what if, suppose, supposing, in case
  musing: >-
    just wondering, just curious, out of curiosity, just asking, just pricing, hypothetically, not doing it yet, haven't
    decided
  price: do you charge, how much, cost, costs, price, fee, fees, quote, would i get, would i pay
  partial: only, half, still, just one, just the, just my, one direction, one leg, one of
  one_person: she, he, she's, he's, they, they're, passenger, one passenger, one ticket, him, her, his, mine
  self: i'll take, i'd like, me, i, i'll, i'd, mine, my, myself
  we: we, us, our, we're, we'd, we'll, family, kids, parents, friend, friends, client, boss
  rest: rest, remainder, remaining, what's left, whatever's left, split, then the
  wrong: mixed up, wrong, oops, mistake, typo, i meant
  other_thing: >-
    hotel, car, rental, taxi, shuttle, train, cruise, tour, newsletter, subscription, emails, texts, membership, meal,
    lounge pass, parking, phone, app, room
  compliment: >-
    compliment, compliments, kudos, commend, wonderful, excellent, amazing, outstanding, fantastic, superb, lovely,
    kind, friendly, helpful, positive, great, no complaints
  other_address: different address, another address, new address, other address, office, work, elsewhere, somewhere else, moved
  deliver: deliver, delivered, delivery, send, sent, bring, brought, drop, ship, forward, deliver it, send it
  found: i found, we found, have them now, have it now, got it back, got them back
  report: report, claim
  bereaved: died, passed away, death, funeral, bereavement

# After a number, these make a deadline, which `airline check` does not let a template spell out.
durations: >-
  minute, minutes, hour, hours, h, hrs, day, days, business day, business days, working day, working days, calendar
  days, week, weeks, month, months, year, years
