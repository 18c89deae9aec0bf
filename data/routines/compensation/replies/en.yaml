topic: compensation and earlier refunds
kind: >-
  {{ {"compensation": "compensation", "downgrade": "a refund for the downgrade", "goodwill": "a goodwill gesture", "meal": "a meal voucher", "hotel": "a hotel voucher"}[kind] }}
heads: >-
  {% if quote.passengers == booking.passengers | length %}{{ say("party") }}{% else %}{{ quote.passengers }} passengers{% endif %}
more: >-
  {% if more %}You can also ask me for {% for kind in more %}{{ say("kind", kind=kind) }}{{ " and " if not loop.last }}{% endfor %}.{% endif %}
offer_compensation: >-
  {% if quote.rule == "denied_boarding" %}Our records show that you were denied boarding on booking {{ booking.code }}, and
  {%- elif quote.rule == "downgrade" %}Our records show that you flew in a lower cabin on booking {{ booking.code }}, and
  {%- elif quote.rule == "long_delay" %}Your flight on booking {{ booking.code }} arrived so late{% else %}Your flight on booking {{ booking.code }} was cancelled at such short notice{% endif %}
  that you are owed {{ quote.amount | money(quote.currency) }}{% if quote.passengers > 1 %} in all, for {{ say("heads") }}{% endif %} ({{ quote.source }}).
  I can pay it to your {{ say("method") }}.
receipt_compensation: I've paid {{ quote.amount | money(quote.currency) }} to your {{ say("method") }}. It arrives in {{ say("refund_time") }}. {{ say("more") }}
offer_voucher: >-
  While you wait, I can give you {{ say("kind") }} for {{ quote.amount | money(quote.currency) }}{% if quote.passengers > 1 %} in all, for {{ say("heads") }}{% endif %}{% if quote.source %} ({{ quote.source }}){% endif %}.
  It leaves your other rights as they are.
receipt_voucher: Here is {{ say("kind") }} for {{ quote.amount | money(quote.currency) }}. Its code is {{ entry.method }}. {{ say("more") }}
offer_goodwill: >-
  As a goodwill gesture for booking {{ booking.code }}, I can give you {{ quote.amount | money(quote.currency) }}
  {{ "in flight credit" if funds.form == "credit" else "as a travel certificate" }}{% if funds.expires %}, valid until {{ funds.expires | long_date }}{% endif %}.
  It leaves your other rights as they are.
receipt_goodwill: I've added {{ quote.amount | money(quote.currency) }} to your account, {{ "in flight credit" if funds.form == "credit" else "as a travel certificate" }}. {{ say("more") }}
refund_status: |-
  On booking {{ booking.code }}:
  {%- for entry, method in entries %}
  - {{ entry.amount | money(entry.currency or currency) }} went to your {{ say("method", method=method) }}{% if entry.on %} on {{ entry.on | long_date }}{% endif %}.
  {%- endfor %}
  Money reaches a card in {{ say("refund_time") }}; credit is there at once. If it has been longer, ask for a person.
explain_timing: >-
  {% if offer.action == "compensation" %}The money arrives in {{ say("refund_time") }}.{% else %}You get it as soon as you say yes.{% endif %}

refused_no_bookings: >-
  I can't see a refund on your bookings, nor a delay or a cancellation that gives a right to what you ask for.
on_record: >-
  Our records show that flight {{ late.number }} on booking {{ booking.code }} {% if late.status == "cancelled" %}was cancelled{% elif late.status == "landed" %}was delayed{% else %}is delayed{% endif %}.
refused_nothing_owed: >-
  {% if late %}{{ say("on_record") }} I'm sorry, but under our rules I can't give {{ say("kind") }} for it.{% if kind == "goodwill" and airline.goodwill %} {{ say("goodwill_terms") }}{% endif %}
  {%- else %}I can't see anything on booking {{ booking.code }} for which I can give {{ say("kind") }}.{% endif %}
goodwill_terms: >-
  {% if not qualifies %}Your membership and this booking don't qualify for one.
  {%- elif airline.goodwill.late_minutes %}A delay counts once you have landed at least {{ airline.goodwill.late_minutes }} minutes late.
  {%- else %}A delay counts only if you change or cancel the flight because of it.{% endif %}
refused_not_covered: >-
  The law gives no cash compensation for the disruption on booking {{ say("trip") }}.
refused_no_long_delay: >-
  {% if late %}{{ say("on_record") }} {% if has_rights %}The delay on arrival, as it stands, is too short for compensation.{% else %}The law gives no cash compensation for a delay on this route.{% endif %}
  {%- else %}Our records for booking {{ booking.code }} show no cancelled flight and no long delay on arrival.{% endif %}
refused_under_three_hours: >-
  {% if late %}{{ say("on_record") }} The delay on arrival was too short for compensation ({{ quote.source }}).
  {%- else %}Our records for booking {{ booking.code }} show no cancelled flight and no long delay on arrival, so no compensation is owed ({{ quote.source }}).{% endif %}
refused_within_an_hour: Your replacement flight on booking {{ booking.code }} arrived so close to the planned time that no compensation is owed ({{ quote.source }}).
refused_not_flown: The refund for a downgrade is paid after the flight, so please ask me again once you have landed.
refused_not_on_record: Our records for booking {{ booking.code }} don't show that, so I can't pay for it myself.
refused_paid_before_split: That was paid for the whole party before booking {{ booking.code }} was split off.
refused_extraordinary: The cause was beyond the airline's control, so no compensation is owed ({{ quote.source }}).
refused_enough_notice: You were told of the cancellation early enough that no compensation is owed ({{ quote.source }}).
refused_close_rerouting: Your new flight is so close to the old times that no compensation is owed ({{ quote.source }}).
refused_not_arrived: Compensation depends on how late you arrive, so please ask me again once you have landed.
refused_choose_first: Compensation may be owed as well. It depends on your replacement flight, so please choose another flight or the refund first, and then ask me again.
refused_guest_voucher: For a voucher or a goodwill gesture you need to be signed in.
