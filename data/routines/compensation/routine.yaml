topic: compensation
job: airline.routines.compensation:Compensation
steps:
  - ask: booking
  - say: disruption
    when: disruption
