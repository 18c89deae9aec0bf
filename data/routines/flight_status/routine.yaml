topic: status
job: airline.routines.itinerary:Itinerary
answers_only: true
