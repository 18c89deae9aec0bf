topic: your cancellation
choice: Cancel it
ask_reason: >-
  {% if booking.insured %}Booking {{ booking.code }} is insured, so the reason matters.{% else %}For booking {{ booking.code }}, the reason matters.{% endif %} Why do you need to cancel?
reason: >-
  {{ {"change_of_plan": "A change of plans", "health": "Health", "weather": "Weather", "bereavement": "A bereavement", "other": "Another reason"}[reason] }}
ask_refund_method: >-
  {% if options | length == 1 %}I can offer {{ options[0].label }}. Would you like that?
  {%- elif quote.changes.status is defined and code is not defined %}If you cancel {{ say("trip") }}, which would you like?
  {%- else %}For that part of booking {{ booking.code }}, which would you like?{% endif %}
option_refund: a refund of {{ quote.amount | money(currency) }} to your original payment method
option_credit: >-
  {{ quote.amount | money(currency) }} in flight credit, valid for {{ quote.credit_months }} months
  {%- if quote.fee %}, after a fee of {{ quote.fee | money(currency) }}{% endif %}

payout: >-
  {%- if credit %}{{ quote.amount | money(currency) }} in flight credit, valid until {{ credit.expires | long_date }}
  {%- elif not payouts %}nothing back
  {%- else %}a refund of {{ quote.amount | money(currency) }}
  {%- for entry, method in payouts %}{% if loop.length > 1 %}{{ ":" if loop.first else "," }} {{ entry.amount | money(currency) }}{% endif %} to your {{ say("method", method=method) }}{% endfor %},
  {% if quote.due %}paid by {{ quote.due | long_date }}{% else %}arriving in {{ say("refund_time") }}{% endif %}{% endif %}
offer_cancel: >-
  {{ say("terms") }}
  I can cancel booking {{ say("trip") }}{% if booking.passengers | length > 1 %}, for {{ say("party") }}{% endif %}.
  {{ say("sum") }}
receipt_cancel: Booking {{ booking.code }} is cancelled. You get {{ say("payout") }}.

explain_timing: >-
  {% if offer.tool == "initiate_refund" %}The refund {% if quote.due %}is paid by {{ quote.due | long_date }}{% else %}arrives in {{ say("refund_time") }}{% endif %}.{% else %}The credit is on your account as soon as you say yes.{% endif %}
explain_fee: >-
  {% if quote.fee %}A cancellation fee of {{ quote.fee | money(currency) }} is taken off, which leaves{% else %}There is no fee. You get{% endif %} {{ quote.amount | money(currency) }} ({{ currency }}).
explain_method: >-
  {% if offer.tool == "initiate_refund" %}It is a refund in money, and can only go back to what paid for the booking.{% else %}It is flight credit, which stays on your account, and not money on a card.{% endif %}
explain_expiry: >-
  {% if offer.tool == "initiate_refund" %}The offer stands for {{ minutes }} minutes.{% else %}The credit is valid for {{ quote.credit_months }} months.{% endif %}

refused_not_cancellable: >-
  I'm sorry, {% if waiver %}booking {{ booking.code }} can't be cancelled. {{ waiver }}
  {%- else %}the fare of booking {{ booking.code }} ({{ say("cabin", cabin=booking.cabin) }}) can't be cancelled: more than {{ airline.cancellation.grace_hours }} hours
  have passed since booking{% if airline.cancellation.grace_notice_days %} or it was booked less than {{ airline.cancellation.grace_notice_days }} days ahead{% endif %},
  and {% if booking.insured %}your insurance covers only {{ airline.cancellation.insured_reasons | listed }}{% else %}it is not insured{% endif %}.{% endif %}
  {% if changeable %}I can move it to another flight instead{% else %}I can still change its cabin{% endif %}, or you can ask for a person.
refused_already_flown: >-
  {% if airline.cancellation.in_part %}That flight on booking {{ booking.code }} has already left{% else %}Travel on booking {{ booking.code }} has already begun{% endif %}, so I can't cancel it.
refused_no_refund: The fare of booking {{ booking.code }} can't be refunded in money.
refused_no_credit: >-
  {% if customer %}Flight credit isn't available for this booking.{% else %}Flight credit needs you to be signed in.{% endif %}
refused_guest_credit: This fare cancels only for {{ quote.amount | money(currency) }} in flight credit, and for that you need to be signed in.
ask_sure: >-
  {% if rivals %}I can cancel a flight booking, but not a hotel, a car, a meal or insurance. {% endif %}Do you want to cancel a flight?
ask_leg: Which part of booking {{ booking.code }} would you like to cancel?
refused_one_direction: I can't cancel one direction alone, so I have changed nothing. I can cancel all of booking {{ booking.code }}, or move either flight.
refused_some_passengers: I can't cancel for some of the passengers alone, so I have changed nothing. I can cancel booking {{ booking.code }} for everyone.
terms: >-
  {% if reason %}You have told me that the reason is {{ say("reason") | lower }}{{ ", which your insurance covers" if quote.rule == "insured_reason" }}. {% endif -%}
  {% if waiver %}{{ waiver }} {% endif -%}
  {% if quote.rule == "credit_fare" %}This fare gives flight credit, not money back.{% elif quote.rule == "taxes_only" %}{{ "Part of the" if quote.amount != quote.taxes and quote.rows | length > 1 else "The" }} fare can't be refunded, but its taxes can.{% endif %}
sum: >-
  {% if quote.fee %}After a fee of {{ quote.fee | money(currency) }}, you{% else %}You{% endif %} would get {{ say("payout") }}.
  {%- if quote.taxes and quote.taxes != quote.amount %} Of that, {{ quote.taxes | money(currency) }} is taxes.{% endif %}
  {%- if quote.kept %} The other {{ quote.kept | money(currency) }} that you paid does not come back.{% endif %}
part: |-
  {% for flight in given_up -%}
  - {{ say("flight", flight=flight) }}
  {% endfor %}
offer_cancel_part: |-
  {{ say("terms") }} On booking {{ booking.code }}, I can cancel this for {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {% if staying %}Nothing changes for {{ staying | map(attribute="name") | listed }}.{% else %}The rest of the booking stays as it is.{% endif %}
  {%- if code %} The booking would split in two.{% endif %} {{ say("sum") }}
receipt_cancel_part: |-
  I've cancelled this for {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  You get {{ say("payout") }}.
  {%- if code %} Booking {{ booking.code }} stays as it was for {{ staying | map(attribute="name") | listed }}, and the booking for {{ leaving | map(attribute="name") | listed }} is now {{ code }}.
  {%- else %} The rest of booking {{ booking.code }} stays as it is.{% endif %}
refused_direction_gone: That part of booking {{ booking.code }} is already cancelled.
offer_quoted: |-
  On booking {{ booking.code }}, I can cancel this for {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {{ say("quoted_money") }}
receipt_quoted: |-
  On booking {{ booking.code }}, this is cancelled for {{ leaving | map(attribute="name") | listed }}:
  {{ say("part") }}
  {{ say("quoted_money") }}
