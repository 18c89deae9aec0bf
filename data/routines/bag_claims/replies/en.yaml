ask_bags: I'm sorry about that. You checked {{ count }} bags; how many are missing?
bag_count: '{{ count }} bag{{ "s" if count > 1 }}'
reported: >-
  {% if new %}I'm sorry about your baggage. I've filed{% else %}You already have{% endif %}
  {{ "a report" if reports | length == 1 else "a report for each bag" }} on booking {{ booking.code }}, reference {{ reports | map(attribute="report") | listed }}.
refused_no_bags: I can't see a checked bag that has flown on booking {{ booking.code }}.
refused_no_bookings: I can't see a flight of yours with a checked bag.

topic: your baggage claim
ask_amount: How much did you spend in all because your bag was late? Please give one total.
offer_expenses: >-
  You have told me that you spent {{ quote.amount | money(quote.currency) }} on essentials because your bag was late.
  I can repay that to your {{ say("method") }}. A booking has one such claim with me; please keep the receipts.
receipt_expenses: I've repaid {{ quote.amount | money(quote.currency) }} to your {{ say("method") }}. It arrives in {{ say("refund_time") }}.
offer_bag_fee: Your bag is so late that its fee is owed back ({{ quote.source }}). I can refund {{ quote.amount | money(currency) }} to your {{ say("method") }}.
receipt_bag_fee: I've refunded the bag fee of {{ quote.amount | money(currency) }} to your {{ say("method") }}. It arrives in {{ say("refund_time") }}.
explain_timing: The money arrives in {{ say("refund_time") }}.
over_expense_limit: I can repay up to {{ airline.baggage.expense_limit | money(airline.currency) }} myself, so a person will take your claim. {{ say("liability") }}
refused_no_bag_fee: No bag fee was paid on booking {{ booking.code }}, so there is none to refund.
refused_bag_not_late_enough: Your bag has not been away long enough for its fee to be owed back ({{ quote.source }}).
refused_claim_too_late: The deadline for this claim was {{ quote.due | long_date }} ({{ quote.source }}).
