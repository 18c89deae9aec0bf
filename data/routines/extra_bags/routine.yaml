topic: book
job: airline.routines.extra_bags:ExtraBags
cues: [bag]
absorbs: [sales]
steps:
  - escalate: special
    when: special
  - ask: booking
  - ask: bags
