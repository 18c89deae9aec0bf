topic: su consulta
article: |-
  {{ text }}
  (Fuente: artículo de ayuda «{{ title }}»)
refused_no_article: Ninguno de nuestros artículos de ayuda responde a eso, y no quiero hacer suposiciones.
ask_ticket: ¿Desea que abra un caso para que le responda una persona?
ticket: He abierto el caso {{ case }}, y una persona le responderá.
ticket_subject: Su caso {{ case }} con {{ airline.name }}
ticket_copy: |-
  Hemos abierto el caso {{ case }} para su consulta:

  {{ question }}
dropped: De acuerdo.
