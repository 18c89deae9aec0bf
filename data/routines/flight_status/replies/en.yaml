topic: your question about your flights
