topic: that
refused_other_things: I can't book, cancel or change that. I can book, cancel or change flights, choose seats and add bags. Hotels, cars and other services are with whoever sold them, and insurance or meals can't be taken off a booking. I have changed nothing.
