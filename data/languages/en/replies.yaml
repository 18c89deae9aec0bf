# Replies that every routine shares. A routine's own reply of the same name comes first.
# `say("name", ...)` includes another reply.

intent: What can I help you with?
anything_else: Is there anything else I can help with?
handover: Would you like me to pass you to a person?
confirm: Shall I go ahead? (yes/no)
go_on: Next is {{ topic }}. Shall I go on with that?
greeting: Hello{% if customer and customer.first_name %}, {{ customer.first_name }}{% endif %}!
thanks: You're welcome.
compliment: Thank you, that is very good to hear.
off_topic: Sorry, I can only help with your travel with {{ airline.name }}, such as bookings, flights, seats, bags and refunds.
not_understood: Sorry, I didn't understand that.
no_hurry: Take your time. Nothing has been changed.
need_plain_answer: >-
  Nothing has been changed yet. To go ahead exactly as below, I need a plain yes; otherwise say no, or tell me what
  should be different.{% if again %} You can also ask for a person.{% endif %}
cannot_explain: I can only vouch for what the offer says. For anything beyond it, you can ask for a person.
explain_timing: It takes effect as soon as you say yes.
explain_fee: The sum in the offer is the whole sum; nothing is added later.
explain_method: Money moves only as the offer says.
explain_undo: Once you say yes, I cannot undo it.
explain_expiry: The offer stands for {{ minutes }} minutes, and I check it again when you say yes.
queued: I've noted {{ topic }} and will come to it next.
dropped: All right, nothing has been changed.
not_served: I can't help with {{ topic }} myself.
too_long: Sorry, that message is too long for me. Please keep it under {{ limit }} characters.
trouble: Sorry, I couldn't deal with that just now.
goodbye: Thank you for contacting {{ airline.name }}. Goodbye!

offer_expired: That offer has expired, so nothing has been changed. I've checked again.
offer_changed: >-
  {% if partly is defined and partly %}Something changed before I could do the rest, so only the above is done.
  {%- else %}Something has changed since I made that offer, so I have not gone ahead.{% endif %} I've checked again.
offer_gone: That offer is no longer open, so this message has changed nothing.
already_done: "That is done already. {{ receipt }}"
result_unknown: I've sent your request, but our reservation system has not confirmed it yet, so I don't know whether it went through. It cannot go through twice. Write again in a moment and I'll check.
earlier_unsettled: An earlier request of yours is still unconfirmed, so I can't go ahead yet. Please try again in a moment.
offer_table: |-
  Action|Booking|{{ "You get" if offer.amount < 0 else "You pay" }}
  {{ offer.action | capitalize }}|{{ offer.booking }}|{{ offer.amount | money(offer.currency) }}

escalated: I've passed this to a person, with a summary so that you won't have to repeat yourself. Your case number is {{ case }}. Anything you write here is added to it; you can also say "back to the assistant" or "close the case".
added_to_case: I've added that to case {{ case }}, which is waiting for a person. Is there anything else to add?
goodbye_waiting: Case {{ case }} stays in the queue, and a person will take it up. Goodbye!
back_again: You're back with me.{% if case %} Case {{ case }} stays in the queue for a person.{% endif %}

ask_code: What is your booking code? It has six letters and digits.
ask_surname: What is the last name of the person who holds the booking?
no_match: I can't find a booking with that code and last name.
ask_code_again: Please check both and send them again.
identity_failed: I can't confirm that the booking is yours, so a person needs to help.
some_left_out: >-
  That is more than I can handle at once, so I have left some of it out. Please ask for the rest afterwards.
ask_booking: >-
  {% if options | length == 1 %}Do you mean {{ options[0].label }}?{% else %}Which booking do you mean?{% endif %}
ask_booking_of_many: >-
  Which booking do you mean? These are the nearest. You have {{ more }} more, which you can name by code, city or date.
refused_unknown_booking: >-
  {% if customer %}I can't find that booking on your account.{% else %}In this conversation I can only help with the booking that you opened.{% endif %}
refused_no_such_booking: I can't find a booking of yours that matches that.
refused_no_bookings: I can't find a booking of yours that this applies to.
refused_already_cancelled: Booking {{ booking.code }} is already cancelled.
refused_unknown_fare: I don't have the rules for the fare of booking {{ booking.code }}.

day: "{{ date | day }}"
party: '{{ "both" if booking.passengers | length == 2 else "all " ~ booking.passengers | length }} passengers'
# The tariff, as the help articles quote it.
terms_cancel: |-
  {% if terms.cancel == "never" %}cannot be cancelled
  {%- elif terms.cancel == "person" %}a colleague handles it
  {%- elif terms.cancel == "seller" %}please ask the seller
  {%- else %}{{ {"refund": "a refund", "credit": "flight credit", "taxes": "only the taxes come back"}[terms.cancel] }}
  {%- if terms.cancel_fee %}, less {{ terms.cancel_fee | money(airline.currency) }} per passenger{{ " and direction" if airline.fees_per_journey }}{% endif %}{% endif %}
terms_change: |-
  {% if terms.change == "never" %}flights cannot be changed
  {%- elif terms.change == "person" %}a colleague handles it
  {%- elif terms.change == "seller" %}please ask the seller
  {%- else %}{% if terms.change_fee %}{{ terms.change_fee | money(airline.currency) }} per passenger{{ " and direction" if airline.fees_per_journey }}{% else %}no fee{% endif %}
  {{- ", and no difference in fare" if terms.change == "flat" else ", plus any difference in fare" }}{{ "; airports may change too" if terms.other_airports }}{% endif %}
tariff_terms: |-
  {% set rows = airline.conditions | selectattr(action) | list -%}
  {% for name, fare in airline.fares.items() -%}
  - {{ say("fare", fare=name) | capitalize }}: {{ say("terms_" ~ action, terms=fare.as_row(name)) }}.
  {% endfor -%}
  {% if airline.fee_waiver_tiers %}{{ airline.fee_waiver_tiers | map("title") | listed }} members pay no fee.
  {% endif -%}
  {% for row in rows if "en" in row.applies -%}
  {% if loop.first %}Exceptions, of which the first that fits applies:
  {% endif -%}
  - {{ row.applies["en"] }}
  {%- if row.origins %}, from {{ row.origins | map("city") | listed("or") }}{% endif %}
  {%- if row.airports %}, via {{ row.airports | map("city") | listed("or") }}{% endif %}
  {%- if row.first_day %}, on or after {{ row.first_day | long_date }}{% endif %}
  {%- if row.last_day %}, up to {{ row.last_day | long_date }}{% endif %}: {{ say("terms_" ~ action, terms=row) }}.
  {% endfor -%}
  {% if rows | rejectattr("applies.en") | list %}Other terms apply in some cases, so ask me about your booking.{% endif %}
tariff_bags: |-
  {% for tier, free in airline.baggage.free.items() -%}
  {% if loop.first %}Free checked bags per passenger:
  {% endif -%}
  - {% if tier != "regular" %}{{ tier | title }} members ({% endif %}{% for name, count in free.items() %}{{ say("cabin", cabin=name) if name in airline.cabins else say("fare", fare=name) }}: {{ count }}{{ "; " if not loop.last }}{% endfor %}{{ ")" if tier != "regular" }}
  {% endfor -%}
  {% if airline.bag_extra %}{{ say("tariff_extra", kind=airline.bag_extra) }}{% elif airline.baggage.fee %}Each further bag costs {{ airline.baggage.fee | money(airline.currency) }}.{% endif %}
tariff_extra: |-
  {% set sold = airline.extras[kind] %}{% set name = say("extra", language="en") -%}
  {{ "Each further " if sold.checked_bag }}{{ name if sold.checked_bag else name | capitalize }}: {{ sold.price | money(airline.currency) if sold.price else "free" }} per passenger and direction, and at most {{ sold.most }} each.
  {%- for row in sold.prices if "en" in row.applies %} {{ row.applies["en"] }}: {{ row.price | money(airline.currency) }}.{% endfor %}
  {%- if "en" in sold.applies %} {{ sold.applies["en"] }}.{% endif %}
  {%- if sold.price %} {{ "It is refunded if you take it off." if sold.refundable else "It is not refundable." }}{% endif %}

cabin: '{{ cabin | replace("_", " ") }}'
place: "{{ code | city }} ({{ code }})"
trip: >-
  {{ trip.booking.code }}, {{ trip.booking.origin | city }} to {{ trip.destination | city }}
  {%- if trip.booking.round_trip %} and back{% endif %}, {{ trip.flights[0].date | day }}
flight: >-
  {%- set leaves, lands = flight.local_departure, flight.local_arrival -%}
  flight {{ flight.number }}, {{ say("place", code=flight.origin) }} to {{ say("place", code=flight.destination) }},
  {{ leaves.date() | day }}, leaving {{ leaves | time }},
  arriving {{ lands | time }}{% if lands.date() != leaves.date() %} on {{ lands.date() | day }}{% endif %}
  {%- if not flight.local_times %} (times in {{ leaves | zone }}){% endif %}
method: >-
  {%- if not method.id %}original payment method
  {%- elif method.form == "credit" %}flight credit
  {%- elif method.form == "card" %}{{ method.brand | title or "card" }} ending {{ method.ending }}
  {%- else %}{{ method.form | replace("_", " ") }} ending {{ method.ending }}{% endif %}
refund_time: "{{ airline.cancellation.refund_days_min }} to {{ airline.cancellation.refund_days_max }} business days"

unsupported: I can't do that from here, so a person will take it on.
receipt_subject: Your receipt from {{ airline.name }}
with_staff: "{{ name }} has your message."
requeued: Case {{ case }} is back in the queue, and another person will take it up.
offer_set_aside: The offer above is no longer open, and nothing has been changed.
done_by_staff: "This is what was done:"
staff_joined: "{{ name }} has joined the conversation."

page_yes: "Yes"
page_no: "No"
page_pay: "You pay"
page_get: "You get"
page_prompt: "Type a message"
page_send: "Send"
page_welcome: "Welcome to {{ airline.name }}. What can I help you with?"
page_title: "Customer service"
page_assistant: "Assistant"
page_conversation: "Conversation"
page_new_chat: "New chat"
page_again: "Try again"
page_offline: "The connection is lost. Reconnecting…"
page_failed: "There was no answer to your message. It is safe to try again."
page_too_fast: "That is too many messages. Please wait a minute."
page_gone: "That conversation is no longer available. This is a new one."
page_case: "A person will answer here, in this chat."
page_case_link: "Copy this private link to come back"
page_trips: "Your trips"
page_no_trips: "Your bookings will appear here."
page_trips_failed: "Your trips could not be loaded."
page_upcoming: "Upcoming"
page_past: "Past"
page_cancelled: "Cancelled"
page_flight_delayed: "Flight delayed"
page_flight_cancelled: "Flight cancelled"
page_flight: "Flight"
page_nonstop: "Nonstop"
page_via: "Via"
page_seats: "Seats"
page_bags: "Checked bags"
page_seat_map: "Seat map"
page_choose_seats: "Choose these seats"
page_offer: "Offer"
page_before: "Now"
page_after: "After"
page_new_booking: "New booking"
page_free: "No charge"
page_part_fare: "Fare"
page_part_difference: "Difference in fare"
page_part_taxes: "Taxes"
page_part_extras: "Extras"
page_part_fee: "Fee"
page_part_value: "Value of what is cancelled"
page_part_kept: "Not refundable"
page_money_back: "Money back"
page_credit: "Flight credit, not money"
page_voucher: "A voucher, not money"
page_original: "original payment method"
page_seller: "through whoever sold the ticket"
page_until: "Valid until"
page_demo_customer: "Demo customer"
page_guest: "A guest"
page_inside: "Behind the scenes"
page_rule: "Rule applied"
page_console: "Answer as staff"
agent_title: "{{ title }}"

ask_date: Which date would you like?
ask_which_date: >-
  {% if options | length == 1 %}Do you mean {{ options[0].label }}? If not, tell me the date.{% else %}Which date do you mean? Pick one, or tell me another.{% endif %}
ask_flight: >-
  {% if options | length == 1 %}I have {{ options[0].label }}. Would you like that?{% else %}Which flight from {{ flight.origin | city }} would you like?{% endif %}
route_option: >-
  {%- set leaves, lands = route[0].local_departure, route[-1].local_arrival -%}
  {{ leaves.date() | day }}, {{ leaves | time }}
  to {{ lands | time }}{% if lands.date() > leaves.date() %} (+{{ (lands.date() - leaves.date()).days }}){% endif %},
  flight {{ route | map(attribute="number") | join(" and ") }},
  {% if route | length == 1 %}nonstop{% else %}via {{ route[0].destination | city }}{% endif %}:
  {% if price > 0 %}{{ price | money(currency) }} more{% elif price < 0 %}{{ price | money(currency) }} back{% else %}no charge{% endif %}
ask_payment: >-
  {% if options | length == 1 %}Shall I use your {{ options[0].label }}?
  {%- elif amount > 0 %}How would you like to pay the {{ amount | money(currency) }}?
  {%- else %}Where should the {{ amount | money(currency) }} go?{% endif %}
method_option: '{{ say("method") }}{% if method.balance is not none %} (balance {{ method.balance | money(currency) }}){% endif %}'
refused_unknown_cabin: We don't have that cabin.
refused_bad_date: That date has passed, or doesn't exist.
refused_no_flights: >-
  I can't find such a flight on that day{% if booking is defined %} for booking {{ booking.code }}{% endif %}.
refused_not_on_sale: That isn't on sale any more.
refused_no_seats: >-
  There aren't enough seats left in that cabin{% if booking is defined %} for booking {{ booking.code }}{% endif %}.
refused_no_match: >-
  No flight with seats matches that exactly{% if booking is defined %} for booking {{ booking.code }}{% endif %}.
refused_guest_payment: That {{ "costs" if amount > 0 else "pays back" }} {{ amount | money(currency) }}, and for that you need to be signed in.
refused_no_payment: >-
  Nothing on your profile can {{ "pay" if amount > 0 else "receive" }} the {{ amount | money(currency) }}{% if amount > 0 %}: I need a card, or a gift card or credit that covers it{% endif %}.
refused_unknown_payment: That payment method isn't on your profile.
refused_unusable_payment: >-
  Your {{ say("method") }}
  {%- if why == "expired" %} expired on {{ method.expires | long_date }}.
  {%- elif why == "balance" %} has only {{ method.balance | money(currency) }} available.
  {%- else %} can't be used for this.{% endif %}

needs_person: The records and the confirmed rules don't settle this, and I won't guess, so a person will decide.
refused_not_upcoming: Booking {{ booking.code }} has no flight left that I can do that for.
refused_too_many_bags: I can book at most {{ airline.baggage.most }} bags per passenger.
refused_already_paid: That has been paid already on booking {{ booking.code }} ({{ quote.amount | money(quote.currency or currency) }}), and can't be paid twice.
liability: >-
  {% if liability %} Proven loss can be claimed up to
  {% if liability.currency == "XDR" %}{{ liability.amount | number }} Special Drawing Rights{% else %}{{ liability.amount | money(liability.currency) }}{% endif %}
  per passenger ({{ liability.source }}).{% endif %}
mailed: A copy is on its way to your e-mail address on file.
notice_subject: '{% if flight.status == "cancelled" %}Flight {{ flight.number }} is cancelled (booking {{ booking.code }}){% else %}Flight {{ flight.number }} has a new time (booking {{ booking.code }}){% endif %}'
notice: |-
  {% set leaves = flight.clock_at(flight.origin, flight.leaves) -%}
  {% if flight.status == "cancelled" %}Flight {{ flight.number }} from {{ flight.origin | city }} to {{ flight.destination | city }} on {{ flight.date | day }} is cancelled.{% else %}Flight {{ flight.number }} from {{ flight.origin | city }} to {{ flight.destination | city }}, on booking {{ booking.code }}, now leaves on {{ leaves.date() | day }} at {{ leaves | time }}.{% endif %}
  {%- if disruption %}
  {{ say("disruption") }}{% endif %}
  {%- if route %}
  If you still want to travel, I can offer this while seats last. Nothing changes until you accept:
  {%- for one in route %}
  - {{ say("flight", flight=one) }}{% endfor %}{% endif %}
  {%- if automatic %}
  If you choose nothing and do not travel, we will cancel the whole booking and refund what you paid, without your asking.{% endif %}
  {% if link %}Choose or ask here. Keep this link to yourself, since it opens your booking: {{ link }}{% else %}To choose or ask, contact us with your booking code and surname.{% endif %}
refund_subject: "Your refund for booking {{ code }}"
refund_automatic: |-
  We cancelled a flight on booking {{ code }} and you took no other, so we have refunded it without your asking.
  {{ receipt }}
refund_checked: >-
  If you did not travel on the disrupted flight of booking {{ code }}, you are owed a refund. I've opened case {{ case }}, so that a person sees to it.
disruption: >-
  {% if disruption.rule == "airline_cancelled" %}I'm sorry: the airline has cancelled a flight on booking {{ booking.code }}.
  {%- elif disruption.rule == "missed_connection" %}I'm sorry: with this delay you would miss your connection on booking {{ booking.code }}.
  {%- else %}I'm sorry: the times of booking {{ booking.code }} have changed a great deal.{% endif %}
  {%- if disruption.refundable %} If you don't travel, you are entitled to a full refund in money{% if due %}, paid by {{ due | long_date }} if you ask today{% endif %}{% if disruption.source %} ({{ disruption.source }}){% endif %}.{% endif %}
  {%- if airline.rights %} You can {{ "also " if disruption.refundable }}move to another flight free of charge.{% endif %}

trips: |-
  {%- for trip in trips %}
  Booking {{ trip.booking.code }} ({{ "cancelled" if trip.booking.status == "cancelled" else say("cabin", cabin=trip.booking.cabin) }}):
  {%- for flight in trip.flights %}
  - {{ say("flight", flight=flight) }}{% if trip.booking.status == "active" %}. {{ say("state", flight=flight) }}{% endif %}
  {%- endfor %}
  {%- endfor %}
  {% if more %}You have {{ more }} more; name one by its code, city or date.{% endif %}
flight_status: 'Here is {{ say("flight") }}. {{ say("state") }}'
state: >-
  {%- if flight.status == "cancelled" %}The airline has cancelled it.
  {%- elif flight.status == "delayed" %}It is delayed{% if flight.expected_departure %} and now expected to leave at {{ flight.clock_at(flight.origin, flight.expected_departure) | time }}{% endif %}.
  {%- elif flight.status == "landed" %}It has landed{% if flight.lands > flight.arrives %}, {{ (flight.lands - flight.arrives) | duration }} late{% endif %}.
  {%- elif flight.status == "flying" %}It is in the air{% if flight.expected_arrival %} and expected at {{ flight.clock_at(flight.destination, flight.expected_arrival) | time }}{% endif %}.
  {%- elif flight.status == "on_time" %}It is on time.
  {%- else %}No delay is reported.{% endif %}
  {%- if flight.status in ("cancelled", "delayed") or flight.lands > flight.arrives %} {{ say("cause") }}{% endif %}
cause: >-
  {% if flight.extraordinary %}Our records say that the cause was beyond the airline's control.
  {%- elif flight.extraordinary is false %}Our records say that the cause was within the airline's control.
  {%- else %}Our records don't give the cause.{% endif %}
unknown_flight: I can't find that flight in our timetable for that day.
nothing_upcoming: You have no upcoming flights.
ask_sure: Is this about {{ topic }}?
sympathy: I'm sorry to hear that, and I hope that things are better soon.
condolence: I'm very sorry for your loss.
apology: I'm sorry about that.
ask_what_differs: I couldn't tell what should be different, so I have set that offer aside. Tell me what to change, or say yes to see it again.
still_need: I couldn't tell that from your message.
stuck: We can go on with {{ topic }} whenever you are ready.
set_down: I'll leave {{ topic }} for now, and nothing has been changed. You can ask for a person at any time.
what_i_do: I can cancel or change a flight, book one, choose seats, add or trace bags, work out compensation and answer questions about your bookings. Tell me which, or ask for a person.
items: |-
  I can do all of this together:
  {%- for item in items %}
  • {{ item }}
  {%- endfor %}
  In all, {% if amount > 0 %}you would pay {{ amount | money(currency) }}{% elif amount < 0 %}you would get {{ amount | money(currency) }} back{% else %}there is nothing to pay{% endif %}.
only_a_quote: That is only the price, and nothing has been changed. Would you like me to prepare it?
quote_beside: |-
  For comparison only: {{ quoted }}
  My offer is still this one.
price: That would {% if amount >= 0 %}cost {{ amount | money(currency) }}{% else %}give you {{ amount | money(currency) }} back{% endif %}.
paying: >-
  {% for entry, method in payments %}{% if loop.length > 1 %}{{ entry.amount | money(currency) }} {% endif %}with your {{ say("method", method=method) }}{{ " and " if not loop.last }}{% endfor %}
explain_flights: |-
  {% for flight in flights -%}
  Flight {{ flight.number }} leaves {{ flight.origin | city }} at {{ flight.local_departure | time }} and lands in {{ flight.destination | city }} at {{ flight.local_arrival | time }}.
  {% endfor %}
explain_duration: |-
  {% for flight in flights -%}
  Flight {{ flight.number }} takes {{ (flight.arrives - flight.departs) | duration }}.
  {% endfor %}
leg_option: >-
  {% if leg == "both" %}{{ "All of it" if numbered is defined and numbered else "Both directions" }}
  {%- elif numbered is defined and numbered %}The flight from {{ flight.origin | city }} on {{ flight.date | day }}
  {%- else %}The {{ leg }}, from {{ flight.origin | city }} on {{ flight.date | day }}{% endif %}
ask_which_passengers: Which passengers on booking {{ booking.code }} is this for?
everyone: Everyone
refused_unknown_passenger: Nobody of that name is on booking {{ booking.code }}.
refused_unknown_flight: I can't find that flight on that day.
refused_over_budget: That would cost {{ amount | money(currency) }}, which is more than you want to pay, so I have changed nothing.
refused_guest_account: To see an account you need to be signed in.
funds: |-
  {% if funds %}You have:{% else %}You have no flight credit, gift cards or certificates.{% endif %}
  {%- for method in funds %}
  - {{ method.balance | money(method.currency or airline.currency) }} on your {{ say("method", method=method) }}{% if method.expires %}, valid until {{ method.expires | long_date }}{% endif %}
  {%- endfor %}
  {%- for form, amount in totals.items() %}
  {{ {"gift_card": "Your gift cards come", "certificate": "Your certificates come"}.get(form, "Your flight credit comes") }} to {{ amount | money(airline.currency) }} in all.
  {%- endfor %}
card_total: >-
  Your {{ say("method") }} would be charged {{ amount | money(currency) }} in all.
most_methods: >-
  One payment can use at most {{ count }} {{ method.form | replace("_", " ") }}{{ "s" if count > 1 }}.
covered_so_far: >-
  {% for entry, method in payments %}Your {{ say("method", method=method) }} covers {{ entry.amount | money(currency) }}. {% endfor %}
fare: '{{ fare | replace("_", " ") }}'
fare_option: the {{ say("fare") }} fare
extra: '{% set names = airline.extras[kind].names if kind in airline.extras else {} %}{{ (names.get(language) or names.get("en") or [kind])[0] }}'
extra_lines: |-
  {% for kind, name, flight, count in lines -%}
  - {{ say("extra", kind=kind) }}{% if count > 1 %} × {{ count }}{% endif %} for {{ name }}, from {{ flight.origin | city }} on {{ flight.date | day }}
  {% endfor %}
paying_back: >-
  {{ quote.amount | money(currency) }} back
  {%- for entry, method in payments %}{% if loop.length > 1 %}{{ ":" if loop.first else "," }} {{ entry.amount | money(currency) }}{% endif %} on your {{ say("method", method=method) }}{% endfor %}
only_to_what_paid: Money can only go back to what paid for the booking.
for_person: '{% if waiver %}{{ waiver }}{% else %}A colleague looks after bookings of this kind.{% endif %}'
refused_for_seller: >-
  {% if waiver %}{{ waiver }} {% endif %}Booking {{ booking.code }} was bought through a travel agency or another seller, and only they can change or cancel it. Please contact them.
refused_needs_adult: A child can't travel without an adult, and each infant needs one, so I have changed nothing.
refused_too_many_extras: That is more than I can add for one passenger on one journey.
refused_extra_not_sold: I can't add that for this passenger on this flight.
refused_extra_in_the_way: An extra on booking {{ booking.code }} isn't available on that flight, so it would have to come off first.
refused_fare_not_sold: I don't sell that fare in {{ say("cabin") }}.
quoted_money: >-
  {% if not quote.amount %}{{ "No money would come back." if quote.forms else "There is nothing to pay." }}
  {%- elif form == "seller" and quote.amount < 0 %}The airline refunds {{ quote.amount | money(currency) }} to whoever sold you the ticket, and it is for them to pass it on to you.
  {%- elif form == "seller" %}That costs {{ quote.amount | money(currency) }}, which whoever sold you the ticket will collect from you.
  {%- elif quote.amount > 0 %}That costs {{ quote.amount | money(currency) }}, on your {{ say("method") }}.
  {%- elif form == "credit" %}You get {{ quote.amount | money(currency) }} in flight credit, not in money.
  {%- else %}You get a refund of {{ quote.amount | money(currency) }} to your original payment method.{% endif %}
  {%- if quote.fee %} That counts a fee of {{ quote.fee | money(currency) }}.{% endif %}
explain_quoted: '{% if fact == "flights" %}{{ say("explain_flights") }}{% elif fact == "duration" %}{{ say("explain_duration") }}{% elif fact in ("fee", "method") %}{{ say("quoted_money") }}{% else %}{{ say("cannot_explain") }}{% endif %}'
refused_by_system: I'm sorry, our reservation system does not allow that for booking {{ booking.code }}. Nothing has been changed.
law_gives_more: You may be owed more by law than our reservation system offers, so I have changed nothing, and a person will decide.
unreadable_booking: I can't read all of booking {{ code }} in our records, so a person needs to look at it.
write_refused: I'm sorry, our reservation system turned that down, so {% if partly %}only the above is done{% else %}nothing has been changed{% endif %}.
payment_declined: That payment was declined, so {% if partly %}only the above is done{% else %}nothing has been changed or charged{% endif %}.
keeps_changing: The details changed again before I could finish, so I have not gone ahead.
result_differs: That is done for booking {{ code }}, but our reservation system {{ "charged" if amount > 0 else "refunded" }} {{ amount | money(currency) }}, which is not what I offered. I've opened case {{ case }}, so that a person puts it right.
still_unknown: Our reservation system has still not confirmed your request on booking {{ code }}, so I don't know whether it went through. I've opened case {{ case }}, and a person will find out and tell you.
being_approved: I'm asking a supervisor to approve something for you. Nothing has been changed yet.
not_approved: "I'm sorry: the supervisor did not approve that. Nothing has been changed."
action_paused: >-
  I can't handle {{ topic }} myself at the moment, so that has not been done.
needs_release: >-
  A colleague has to check {{ topic }} first, so that has not been done yet. If it is approved, you will get an offer here to accept or decline.
staff_offer_gone: That offer has lapsed, or the booking has changed, so nothing has been done. My colleague can make it again.
refused_more_than_paid: That is more than was paid for it.
