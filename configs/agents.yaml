# Who may hand off to whom. A handoff that is not listed is not offered and not honoured.
start: triage
languages: [en, ja, es, ru]  # the first is the fallback

agents:
  triage:
    title: Triage Agent
    purpose: Flight times and status, or any request that is not yours.
    routine: triage
    handoffs: [flight_modification, lost_baggage]
  flight_modification:
    title: Flight Modification Agent
    purpose: Cancel or change a booked flight.
    routine: flight_modification
    handoffs: [flight_cancel, flight_change, triage]
  flight_cancel:
    title: Flight Cancel Agent
    purpose: Cancel a booking.
    routine: flight_cancel
    handoffs: [triage]
  flight_change:
    title: Flight Change Agent
    purpose: Move to another date, flight or cabin.
    routine: flight_change
    handoffs: [triage]
  lost_baggage:
    title: Lost Baggage Agent
    purpose: A lost, late or damaged bag.
    routine: lost_baggage
    handoffs: [triage]
