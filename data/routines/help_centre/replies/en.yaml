topic: your question
article: |-
  {{ text }}
  (Source: help article "{{ title }}")
refused_no_article: None of our help articles answers that, and I won't guess.
ask_ticket: Shall I open a ticket, so that a person answers you?
ticket: I've opened ticket {{ case }}, and a person will answer it.
ticket_subject: Your ticket {{ case }} with {{ airline.name }}
ticket_copy: |-
  We have opened ticket {{ case }} for your question:

  {{ question }}
dropped: All right.
