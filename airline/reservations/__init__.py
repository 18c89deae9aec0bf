"""The airline's reservation system: the protocol, a SQL one, and what loads it."""

from airline.domain.errors import Conflict
from airline.reservations.protocol import Lookup, Reservations, with_flights

__all__ = ["Conflict", "Lookup", "Reservations", "with_flights"]
