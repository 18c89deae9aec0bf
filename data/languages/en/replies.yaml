# Replies that every routine shares. A routine's own reply of the same name comes first.
# `say("name", ...)` includes another reply.

intent: What can I help you with?
anything_else: Is there anything else I can help with?
handover: Would you like me to pass you to a person?
confirm: Shall I go ahead? (yes/no)
go_on: Next is {{ topic }}. Shall I go on with that?
greeting: Hello{% if customer %}, {{ customer.first_name }}{% endif %}!
thanks: You're welcome.
off_topic: Thank you for writing. I can only help with your travel with {{ airline.name }}, such as flight times, cancellations, changes and missing bags.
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
offer_changed: Something has changed since I made that offer, so I have not gone ahead. I've checked again.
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
ask_booking: >-
  {% if options | length == 1 %}Do you mean {{ options[0].label }}?{% else %}Which booking do you mean?{% endif %}
refused_unknown_booking: >-
  {% if customer %}I can't find that booking on your account.{% else %}In this conversation I can only help with the booking that you opened.{% endif %}
refused_no_such_booking: I can't find a booking of yours that matches that.
refused_no_bookings: I can't find a booking of yours that this applies to.
refused_already_cancelled: Booking {{ booking.code }} is already cancelled.
refused_unknown_fare: I don't have the rules for the fare of booking {{ booking.code }}.

day: "{{ date | day }}"
party: '{{ "both" if booking.passengers | length == 2 else "all " ~ booking.passengers | length }} passengers'
cabin: '{{ cabin | replace("_", " ") }}'
place: "{{ code | city }} ({{ code }})"
trip: >-
  {{ trip.booking.code }}, {{ trip.booking.origin | city }} to {{ trip.booking.destination | city }}
  {%- if trip.booking.round_trip %} and back{% endif %}, {{ trip.flights[0].date | day }}
flight: >-
  {%- set leaves, lands = flight.local_departure, flight.arrives | at(flight.destination) -%}
  flight {{ flight.number }}, {{ say("place", code=flight.origin) }} to {{ say("place", code=flight.destination) }},
  {{ flight.date | day }}, leaving {{ leaves | time }}{% if leaves.date() != flight.date %} local time on {{ leaves.date() | day }}{% endif %},
  arriving {{ lands | time }}{% if lands.date() != leaves.date() %} on {{ lands.date() | day }}{% endif %}
method: >-
  {%- if not method.id %}original payment method
  {%- elif method.form == "credit" %}flight credit
  {%- elif method.form == "card" %}{{ method.brand | title or "card" }} ending {{ method.ending }}
  {%- else %}{{ method.form | replace("_", " ") }} ending {{ method.ending }}{% endif %}
refund_time: "{{ airline.cancellation.refund_days_min }} to {{ airline.cancellation.refund_days_max }} business days"

unsupported: I can't do that from here, so a person will take it on.
receipt_subject: Your receipt from {{ airline.name }}
with_staff: "{{ name }} has your message."
staff_joined: "{{ name }} has joined the conversation."

page_yes: "Yes"
page_no: "No"
page_pay: "You pay"
page_get: "You get"
page_prompt: "Type a message"
page_send: "Send"
page_welcome: "Welcome to {{ airline.name }}. What can I help you with?"
