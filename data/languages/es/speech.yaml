voice: es-ES
person: Quiero hablar con una persona
currencies: {USD: dólares, EUR: euros, GBP: libras}
replies:
  confirm: ¿Desea que proceda? Diga sí o no, o pulse 1 o 2.
  escalated: Le paso con una persona.
  added_to_case: Le paso ahora mismo.
  case_number: Su número de caso es {{ case }}.
  ask_seat: ¿Prefiere ventanilla o pasillo, o uno de estos? {{ some | listed("or") }}.
rewrite:
  - ['(?m)^(\d)\. ', 'Opción \1: ']
  - ['\(\+1\)', 'del día siguiente']
  - ['(?<=terminada en )(\d)(\d)(\d)(\d)', '\1 \2 \3 \4']
