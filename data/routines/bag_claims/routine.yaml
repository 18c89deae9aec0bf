topic: baggage
job: airline.routines.bag_claims:BagClaim
cues: [claim, sum]
absorbs: [compensation]
steps:
  - ask: booking
  - ask: bags
