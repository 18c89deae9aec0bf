topic: account
job: airline.routines.account:Account
steps:
  - ask: subject
