voice: en-US
person: I want to talk to a person
currencies: {USD: dollars, EUR: euros, GBP: pounds}
replies:
  confirm: Shall I go ahead? Say yes or no, or press 1 or 2.
  escalated: I'm putting you through to a person.
  added_to_case: I'm putting you through now.
  case_number: Your case number is {{ case }}.
  ask_seat: Would you like a window or an aisle, or one of these? {{ some | listed("or") }}.
  ask_born: What is the date of birth of {{ passenger.first_name }} {{ passenger.last_name }}?
rewrite:  # a regular expression and its replacement
  - ['(?m)^(\d)\. ', 'Option \1: ']
  - ['\(\+1\)', 'the next day']
  - [':00 ([AP]M)', ' \1']
  - ['(?<=ending )(\d)(\d)(\d)(\d)', '\1 \2 \3 \4']
  - ['\b((?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber) (\d\d?)\b', '\1 \2th']
  - ['\b([23]?1)th', '\1st']
  - ['\b(2?2)th', '\1nd']
  - ['\b(2?3)th', '\1rd']
  - ['\b1 (dollar|euro|pound)s', '1 \1']
  - ['\bArt\. ', 'Article ']
  - ['Source: help article', 'That is from our help article']
