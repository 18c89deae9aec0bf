"""A customer for tests to speak through."""

import datetime as dt
import re
import secrets

from airline.domain.records import FlightKey

NOW = dt.datetime.fromisoformat("2027-03-01T10:00:00-05:00")  # a Monday; John flies on Thursday the 4th
JOHN, MARIA, KENJI, OLGA = "customer_12345", "customer_20001", "customer_20002", "customer_20003"


class Chat:
    def __init__(self, desk, customer=None):
        self.desk, self.customer, self.id = desk, customer, secrets.token_hex(4)

    def say(self, *messages):
        """The reply to the last message."""
        for text in messages:
            reply = self.desk.send(self.id, text, customer=self.customer)
        return reply

    def booking(self, code="JD1919"):
        return self.desk.reservations.booking(code)

    def ledger(self, code="JD1919"):
        return [str(entry.amount) for entry in self.booking(code).ledger]

    def flights(self, code="JD1919"):
        return [f"{segment.flight} {segment.date:%m-%d}" for segment in self.booking(code).segments]

    def flight(self, number, day):
        return self.desk.reservations.flights({FlightKey(number, dt.date(2027, 3, day))})[0]

    def wait(self, **time):
        later = self.desk.clock() + dt.timedelta(**time)
        self.desk.clock = lambda: later


def alter(desk, record, **changes):
    """Change a record behind the desk's back, as the airline's other systems do."""
    desk.reservations.put(record.model_copy(update=changes))


def tools(reply):
    return [f"{tool.name}:{tool.outcome}" for tool in reply.tools]


def holds_number(text, digits):
    """As a number of its own. Random ids and case numbers may hold the same digits by chance."""
    return bool(re.search(rf"(?<![A-Za-z0-9.]){digits}(?![A-Za-z0-9])", text))
