"""The desk: one turn, from the stored conversation to the stored reply."""

from airline.desk.desk import Desk
from airline.desk.reply import Reply

__all__ = ["Desk", "Reply"]
