# The words that accept an offer, or may stand beside those that do. They join `words` of language.yaml.
words:
  # Agreement.
  agree: >-
    yes, yeah, yea, yep, yup, ya, yah, yeh, yse, yessir, y, aye, ok, okay, okey, k, kk, okie, okey dokey, okie dokie,
    sure, sure thing, absolutely, definitely, certainly, indeed, of course, by all means, affirmative, alright,
    all right, alrighty, you bet, mhm, uh huh, uh-huh, mm-hmm, hell yes, heck yes, hell yeah, 100%, 👍, ✅, 👌, ✔,
    confirmed, agreed, deal, accept, accepted, approve, approved, agree, consent, i confirm, we confirm, i can confirm,
    i hereby confirm, i'd like to confirm|, i want to confirm|, confirming, sounds like a plan, works, works well,
    works perfectly, works great, works fine, work for me, suits, suits me fine, suits me well, suits me very well,
    suits me perfectly, fine by me, fine with me, good with me, ok with me, okay with me, happy with, happy to accept,
    i'm good with, that's the one, that's the one i want, what i was hoping for, what i'd like, what i asked for,
    exactly what i want, exactly what i need, exactly what i wanted, exactly what i needed, just what i needed,
    you have my approval, you have my permission, you have my consent, you have my go ahead, you have my go-ahead,
    you've got my go-ahead, this is my confirmation, consider this my confirmation, green light, gladly, no objection,
    no objections, i have no objections, i want that, i'd like that, i would like that, i'd love that,
    i definitely want that, i'm in|, count me in, the answer is yes, my answer is yes, good to go, much better,
    all correct, it's a deal, it's a go, yes you can|, yes you may|, that's what i'd like, that's what i asked for,
    that's just what i was hoping for
  # An `agree` that is a whole answer. Unlike "works" or "accept", it approves nothing that stands beside it.
  yes_word: >-
    yes, yeah, yea, yep, yup, ya, yah, yeh, yse, yessir, y, aye, ok, okay, okey, k, kk, okie, okey dokey, okie dokie,
    sure, sure thing, absolutely, definitely, certainly, indeed, of course, by all means, affirmative, alright,
    all right, alrighty, you bet, mhm, uh huh, uh-huh, mm-hmm, hell yes, heck yes, hell yeah, 100%, 👍, ✅, 👌, ✔,
    confirmed, agreed, deal
  # Agreement that cannot be taken for "I heard you", as "ok" and "sounds good" can.
  firm: >-
    yes, yeah, yea, yep, yup, yessir, y, sure, absolutely, definitely, certainly, of course, by all means, affirmative,
    accept, approved, confirm, confirmed, i confirm, we confirm, the answer is yes, my answer is yes, certain, positive,
    hell yes, heck yes, hell yeah, agree, approve, yes you can|, yes you may|, consent, you have my permission,
    you have my approval
  # An order to go ahead.
  proceed: >-
    confirm cancellation, confirm change, confirm refund, do exactly that, do just that, go ahead, go right ahead,
    go for it, go through with, go with, proceed, do it, do that, do so, please do, let's do this, let's go,
    let's go ahead, let's go with, make it so, make it happen, move forward, carry on, continue, finalize, finalise,
    submit, put it through, push it through, get it done, lock it in, book it, book that, sort it out, i will take it,
    i'll take the, we'll take it, confirm it, confirm the cancellation, confirm the change, confirm the delivery,
    cancel it, change it, move it, switch it, deliver it, send it, make the change, make that change, make the changes,
    make the switch, chnage it, cancle it, you can go ahead, you may go ahead, you can cancel, you may cancel,
    you can move, you can change, feel free to, ready to proceed, i'm ready to proceed, i am ready to proceed,
    i'm happy to proceed, happy to proceed, go ahed, goahead, go head, go straight ahead, go forward, move ahead,
    push ahead, by all means do, put the cancellation through, put the change through, put the refund through,
    put that through, put this through, run it through, push that through, switch it over, move it over, change it over,
    switch me, switch me over, move me, move me over, rebook me, rebook it, book me on, book me in, book me onto,
    lock that in, lock me in, set it up, get it sorted, get that done, get this done, wrap it up, take care of it,
    carry out, execute, arrange it, arrange that, make the cancellation, do the cancellation, do the change,
    do the refund, issue the refund, issue the credit, refund it, refund me, cancel away, i'll go with, i will go with,
    we'll go with, i'll go ahead with, i will take that, i will take the, i'll gladly take, i'll happily take,
    i'd be glad to take, i'd be happy to take, i'm happy to take, happy to take, let's take it, happy for you to,
    i'm happy for you to, i am happy for you to, i am happy to proceed, you can switch, you can make the change,
    you can book it, confirm the refund, please confirm the change, please confirm the cancellation, please cancel,
    please refund, let's cancel, pay it, pay me, pay it out, claim it, add it, add them, reserve it, reserve them,
    request it, correct it, fix it, issue it, pull the trigger, get it over with, get this over with, make it official,
    get on with it, get it processed, wrap this up, finish it, take care of that, take care of this, handle it,
    sort that out, please do so, confirm me, i'll take, get it booked, lock in, i authorize, i authorise,
    i authorize you to, i authorise you to, get it cancelled, get it canceled, process it, process that, process this,
    process the, process my, go on and, confirm that|, confirm this|, go on then
  # An order only where it opens its clause.
  command: >-
    cancel, cancle, canel, cancell, change, chnage, move, switch, reschedule, rebook, put me on, book me on,
    call it off, upgrade, downgrade, update the booking, update the reservation, update my booking,
    update my reservation
  # After one of these, a `command` is a noun.
  determiner: the, a, an, my, our, your, that, this
  # Accepts only an offer of these actions.
  deed:
    compensation expenses bag_fee: pay it, pay me, pay it out, claim it
    bags: add it, add them, add the bags, add those bags
    seat sale: reserve it, reserve them
    assistance: request it
    correction: correct it, fix it
    voucher goodwill cancel: issue it
    change sale seat: book it, book that, book me in
    change seat correction: change it, chnage it, make the change, make that change, confirm the change, switch it
    cancel: cancelled, canceled, call it off
    change: changed, moved, switched, rebooked, rescheduled, the updated, the revised, the modification
    change sale: booked, confirm me, i'll take, i'll take the flight
  # Agreement only alone and up front, or after a `copula`.
  nod: >-
    correct, right, fine, good, great, perfect, excellent, awesome, wonderful, lovely, brilliant, fantastic, cool,
    exactly, confirm, very well, very good, ideal, amazing, superb, splendid, terrific, marvellous, fabulous, sweet,
    nice, super, accurate, acceptable, reasonable, fair, fair enough, precisely, satisfactory
  # Agreement only after a `copula`.
  praise: >-
    ok, okay, alright, all right, better, easier, convenient, in order, doable, suitable, what i want, what i need,
    what i wanted, what i needed
  copula: >-
    is, are, that's, it's, everything's, all's, look, looks, sound, sounds, seem, seems, appears, would be, will be,
    that'd be, that'll be, it'd be, that's all, that is all, everything, everything is, that is, that would be,
    works out, all looks, one's
  degree: >-
    all, really, absolutely, totally, perfectly, completely, entirely, very, quite, more than, so, exactly, both,
    pretty, much, even, way, a lot, also, a, an, precisely, 100%, fully, truly, definitely, super
  # `speaker` and `content` together are agreement, and so are `modal` and `suits`.
  speaker: i'm, i am, we're, we are, i'd be, i would be, i feel
  content: >-
    happy, pleased, delighted, thrilled, satisfied, comfortable, sure, certain, positive, ready, on board, in agreement,
    fine with, good with, ok with, okay with, alright with, cool with, happy with
  modal: will, would, should, does, that'll, that'd, it'll, it'd
  suits: work, suit, fit, do, work for me, work for us, suits, do nicely
  # A slip in one of these is read as the word.
  often_mistyped: >-
    yes, yeah, yep, yup, okay, ok, sure, please, thanks, thank, confirm, confirmed, proceed, cancel, cancellation,
    refund, ahead, perfect, great, absolutely, definitely, correct, sounds, flight, booking, reservation

  # What may stand beside it. Add to these with care.
  courtesy: >-
    please, pls, plz, plese, pleas, kindly, sir, ma'am, madam, mate, 🙏, 😊, 🙂, 😀, 😃, 😄, 😁, ❤, 🎉, 🙌, ✈, 🏻, 🏼,
    🏽, 🏾, 🏿, oh, ah, sorry for the trouble, sorry for the hassle, sorry for the inconvenience, have a nice day,
    have a great day, have a good day, have a good one, have a lovely day, have a wonderful day, have a good evening,
    take care, regards, kind regards, best regards, you've been very helpful, you've been great, you've been so helpful,
    you have been very helpful, you've been a big help, very much, so much, a lot, a bunch, a million, a ton, again,
    in advance, if you please, if you would, if you would be so kind, if you'd be so kind, if you don't mind,
    if you wouldn't mind, no problem, no worries, not a problem, um, uh, er, erm, well, so, man, dude, buddy, my friend,
    lol, haha, phew, yay, ugh, sadly, unfortunately, finally, already, i said, i already said, i already told you,
    for the second time, you're a lifesaver, you're a star, you're the best, what a relief, that's very kind,
    at your earliest convenience, whenever you're ready, when you're ready, when you can|, on my end, by me,
    i understand
  thanks: >-
    thanks, thank you, thankyou, thx, thnx, ty, tysm, cheers, ta, many thanks, much appreciated, appreciate the help,
    i appreciate your assistance, appreciated, thank u, thanx, thanku, much obliged, greatly appreciated,
    i'd appreciate it, i would appreciate it, i'd really appreciate it, i'm grateful, i am grateful, i'd be grateful,
    i would be grateful, appreciate, grateful, thankful, gracias, would be appreciated, that would be appreciated,
    i appreciate, i really appreciate, appreciate you
  # Allowed only in what is thanked for.
  thanked_for: >-
    your, you're, being, been, help, helping, helpful, assistance, assisting, support, service, patience, patient, time,
    effort, efforts, work, kindness, kind, attention, care, understanding, response, reply, answer, explanation,
    explaining, clarifying, clarification, clear, breakdown, walking, talking, taking, take care, handling, sorting,
    arranging, finding, looking, checking, making, doing, getting, working, dealing, processing, resolving, fixing,
    accommodating, sorted, out, up, into, about, such, quick, quickly, fast, prompt, promptly, easy, simple, smooth,
    painless, straightforward, efficient, friendly, professional, thorough, matter, once, much, things, process,
    options, my friend, how, made, info, information, guidance, advice, efficiency, trouble, giving, letting, know,
    answering, questions, offering, suggesting, providing, showing, reviewing, confirming, wonderful, great, excellent,
    amazing, good, nice, have, has, did, done, you've, was, were, possible, happen, situation, issue, problem, solution,
    alternative, clearly
  bye: >-
    bye, goodbye, good bye, bye bye, see you, that's all, that is all, that's it, that is it, that's everything,
    that is everything, that'll be all, that will be all, that was all, that was it, that's all i needed,
    that's all i need, that is all i need, that's all for now, that's all for today, that covers it, nothing else,
    nothing more, nothing further, no more questions, no other questions, no further questions, i'm done, i am done,
    we're done, all done, all set, i'm all set, i am all set, we're all set, i'm good, i am good, we're good, all good,
    don't need anything else, do not need anything else
  filler: >-
    that one, this one, update the reservation, update the booking, update my booking, update my reservation, i, we, me,
    us, my, our, the, a, an, it, that, this, to, for, with, and, on, of, at, in, from, back, now, then, just, all,
    everything, both of us, number, as you said, as planned, right away, straight away, full, as requested, as agreed,
    as per, you described, you mentioned, you suggested, you quoted, you offered, you proposed, you found, above, those,
    these, them, in that case, asap, as soon as possible, as soon as you can, immediately, at once, right now, really,
    very, update, leaving, departing, whole, entire, new, original, original payment, ending, issue, receive, receiving,
    send, put, get, use, using, one, go, that new time, this new time
  # Like `filler`, unless the clause opens like a question.
  neutral: >-
    your, same, too, also, be, do, make, over, through, ahead, as, hereby, happily, fully, card on file, on file, help,
    accordingly, listed, shown, stated, quoted, offered, proposed, suggested, described, mentioned, outlined, discussed,
    departs, that leaves, done, processed, issued, have it, have that, have the, have my, class, cabin, under, total,
    onto, &, to be, due to, and i, nicely, one's, whole thing, like you said, as we discussed, you've proposed,
    you've outlined, you've described, you listed, you outlined, funds, can go, should go, better, summary, you can
  want: >-
    want, wanna, would like, i'd like, we'd like, i'd love, would love, wish, i'd like you to, i want you to,
    would like you to, need, let's, i do want, still want, still wish, would still like, i'd still like,
    would really like, i'd really like, intend, i'd be happy to, i would be happy to, i'd be glad to, i want
  thing: >-
    flight, flights, booking, reservation, trip, ticket, tickets, offer, details, terms, amount, itinerary, passengers,
    payment, address, time, date, option, plan, that one, this one, request, arrangement, proposal, transaction,
    conditions, choice, solution, decision, departure, journey, steps, action, idea, sum
  # Allowed only in a clause that names the payment.
  of_payment: >-
    will go, will be, can be, should be, would go, goes, going, i'll get, i'll receive, paid, paid with, i paid, used,
    i used, came from, originally, method, form, sent, returned, applied, put back, into, via, by, give, payment method,
    i paid with, go back on, payment methods, goes back, going back, will go back
  # Allowed only in a clause that names the deed or the payment: not "go ahead, send the details".
  handles: send, get, receive, use, using, have it, have that, have the, have my, original

  # Agreement with information, which is no consent.
  # Needs a `firm` yes or an order: not "ah, okay".
  heard: >-
    oh, ah, ahh, wow, no problem, no worries, not a problem, it's ok|, it's okay|, it's fine|, it's alright|,
    that's ok|, that's okay|, that's alright|
  # Needs an order or "I accept": not "yes, I understand".
  remark: >-
    got it, gotcha, understood, noted, i see, i understand, makes sense, good to know, i've read, i've checked,
    i checked, i've reviewed, i have reviewed, i've decided, i've thought it over, satisfied, comfortable, that helps,
    already, all done, i'm done, i am done, we're done, i'm ready for
  # Makes a statement of a clause that neither orders nor approves: "yes, I paid by card".
  states: >-
    i, we, paid, paid with, i paid, i paid with, used, i used, came from, will go, will be, would go, goes, going,
    goes back, going back, will go back, i'll get, i'll receive, cancelled, canceled, changed, moved, switched,
    rebooked, rescheduled, booked, processed, issued, done, sent, returned, applied, refunded, charged, it cancelled,
    it canceled, it changed, it moved, departs, get, receive, have it, have that, have the, have my, you can
  # Says that something is true, and not that it is wanted: "yes, the date is correct".
  verifies: >-
    correct, right, accurate, exactly, precisely, all correct, that's the one, confirm it, confirm the refund,
    confirm refund

  # Never consent.
  # A reply that ends on one of these was cut short.
  unfinished: >-
    i, we, you, and, the, a, an, my, our, your, to, for, with, of, from, at, on, in, as, just, so, well, um, uh, er,
    erm, want, would like, i'd like, need, let's, also, oh, ah, really, very, make, take, get, put, send, use, using,
    to be, i'll take, the updated, the revised, and i, original, total
  # Phrases that would otherwise pass for consent.
  not_consent: >-
    is it, is that, is this, is the, is my, is there, is everything, are you, are the, are those, are they, are we,
    do you, do i, do we, i do it, legroom, cash, just the, just my, just one, just me, just for, just mine,
    take my time, take your time, take it back, take that back, take me, take my, make sure, be sure, be back,
    be right back, i'll be, help me, same flight, it's over, as is, yeah right, ok bye, okay bye, sure sure, ok and,
    okay and, yes and no, i'm good, i am good, we're good, cancel the refund, cancel my refund, cancel the cancellation,
    cancel the change, change the card, change my card, change the payment, change the amount, change the address,
    change the details, change it back, move it back, switch it back, go back, original flight, original date,
    original booking, if i cancelled, if i canceled, for now, send me, one passenger, one ticket, one flight, one of,
    i want that flight, i'd like that flight, update me, update my address, update the address, update the payment,
    update my card, update the card, i'll do it, i will do it, oh really, ok so, okay so, will work on, new date,
    new time, for them, i'll take my, i'll take it back, i'll take that back, update the time, update the date,
    update the details, update the amount, i confirm i, i can confirm i, i confirm my, i can confirm my,
    need to confirm, sure of, sure about, with the details, change the time, just to confirm, so to confirm, fine now,
    ok now, okay now, good now, proceed to the, refund one, cancel one, to be in, a new, confirm this for,
    confirm that for, need to agree, need to accept, cancellation number, change it again, new card, new visa,
    i confirm the details, refund the offer
  # Beside a verb that cancels or changes, one of these may take the request back: "cancel that request".
  the_offer: >-
    offer, proposal, request, transaction, decision, plan, action, terms, conditions, option, idea, arrangement,
    payment, amount, details

  # What a reply restates.
  own: my, our, my own, his, her, their
  # A booking: after `own` it may be the one to keep, and after `other` it is another.
  trip: flight, flights, trip, booking, reservation, ticket, tickets, itinerary, one, different booking, another booking
  # The one reason for cancelling that earns no other terms.
  own_plans: change of plan, change of plans, change in plans, plans changed, plans have changed, plan changed
  # `several`, `pair` and `single` say how many writes a reply speaks of.
  several: reservations, bookings, trips, cancellations, downgrades, upgrades, actions, all of them
  pair: both, both of them, both bookings
  single: one, that one, this one, one's
  form:
    refund: return the money, return my money, return the funds, give me my money back

  # A second request after the yes.
  then: >-
    then, next, after that, afterwards, afterward, once that's done, once that is done, when that's done, after this,
    one more thing, separately, while you're at it, while i have you
  # A condition, a contrast, an order of events or a second thought. One of these, and nothing is committed.
  caveat: >-
    if, unless, provided, providing, assuming, assume, suppose, supposing, condition, conditional, contingent, subject,
    depending, depends, pending, long, case, otherwise, else, whether, but, but also, though, although, however, yet,
    whereas, only, just the, just my, just one, first, before, beforehand, prior, after, once, when, whenever, until,
    till, while, meanwhile, soon, later, earlier, make sure, be sure, ensure, guarantee, promise, expect, hope, must,
    has to, same, still, stay, stays, remain, remains, transfer, transfers, carry over, carries over, include, includes,
    included, including, waive, waived, part of, because, since, so that, won't, can't, cannot, aren't, shouldn't,
    wouldn't, haven't, nothing, none, hold, undo, ignore, disregard, oops, wrong, mistake, meant, kidding, joking, jk,
    🙄
  # A condition on the second request alone. It ends its clause, unless it is `leading`.
  hedge: >-
    if it's free, if it is free, if it's available, if it is available, if available, if possible, if you can,
    if that's possible, if it's possible, if that's ok, if there is one
  # What makes it a request and no remark about the offer.
  requests: >-
    add, put, give, give me, give me a, get me, send, bring, deliver, book, reserve, arrange, request, pick, choose,
    assign, can, could, may i, change my seat, move my seat, change seats, put me
  enquires: know, tell, show, check, see, what, what's, how much, how much is left, how much credit
  mislaid: missing, lost, holding, delayed, damaged
  # It may be about how the offer is paid, or about the offer's own booking.
  paying: use, using, pay, paying, apply, spend, deduct, take, cover, toward, towards, against
  this_one: this
  # Small words that may stand between two requests.
  aside: i'm, you, by the way, oh and, quick question, one question
  # "Go ahead and …" says what to go ahead with, so no second request begins there.
  leads_on: >-
    go ahead, go right ahead, go straight ahead, go on, proceed, you can go ahead, you may go ahead, let's go ahead,
    go ahed, move forward, carry on
  # "Too" in the middle of a request, which it does not cut in two.
  too: too, as well

  # Asking for a language, and commands to the desk.
  language_cue: >-
    speak, talk, write, reply, answer, respond, switch, change, continue, language, can, could, do, you, prefer, only
  language:
    en: english
    es: spanish
    ru: russian
    ja: japanese
  reach: let me talk, give me a
  recalls: did, tried, managed
  resume: >-
    go back to the assistant, go back to the bot, take me back to the assistant, take me back to the bot,
    return to the assistant, return to the bot, back to the virtual assistant, back to assistant, back to bot
  close_case: it's been resolved, it has been resolved, it's sorted
  # A `resume` or a `close_case` that is a name or a statement, and no order.
  bare: >-
    the bot, the assistant, virtual assistant, automated assistant, it's resolved, it is resolved, problem solved,
    sorted now, it's been resolved, it has been resolved, it's sorted
