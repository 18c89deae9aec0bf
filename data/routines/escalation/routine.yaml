topic: human
kind: person
