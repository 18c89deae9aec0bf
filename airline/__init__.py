"""Airline customer service in which the model talks and code decides."""
