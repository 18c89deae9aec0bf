"""The airline's reservation system: the protocol, a SQL one, and what loads it."""

from airline.reservations.protocol import Reservations, with_flights

__all__ = ["Reservations", "with_flights"]
