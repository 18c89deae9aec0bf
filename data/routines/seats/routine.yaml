topic: seat
