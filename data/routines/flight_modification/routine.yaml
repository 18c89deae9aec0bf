topic: change
job: airline.routines.modification:CancelOrChange
steps:
  - ask: intent
