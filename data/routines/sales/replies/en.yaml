topic: new bookings and extras
