topic: your flight
ask_intent: Would you like to cancel your flight, or change it?
