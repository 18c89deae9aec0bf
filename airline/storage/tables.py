"""Each row holds one record as JSON, beside the columns that it is looked up by."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    text,
)

REVISION = "0006"  # the newest migration
metadata = MetaData()


def _record() -> Column[str]:
    return Column("record", Text, nullable=False)


customers = Table("customers", metadata, Column("id", String, primary_key=True), _record())

flights = Table(
    "flights",
    metadata,
    Column("number", String, primary_key=True),
    Column("date", Date, primary_key=True),
    Column("origin", String, nullable=False),
    Column("destination", String, nullable=False),
    _record(),
    Index("ix_flights_origin_date", "origin", "date"),
)

bookings = Table(
    "bookings",
    metadata,
    Column("code", String, primary_key=True),
    Column("customer", String, nullable=False, index=True),
    _record(),
)

bags = Table(
    "bags",
    metadata,
    Column("id", String, primary_key=True),
    Column("booking", String, nullable=False, index=True),
    _record(),
)

# Refusals are kept too, so that two workers settling one write cannot get two answers.
writes = Table("writes", metadata, Column("key", String, primary_key=True), Column("conflict", String))

conversations = Table(
    "conversations",
    metadata,
    Column("id", String, primary_key=True),
    Column("customer", String, index=True),  # for a guest, the holder of the booking they opened
    Column("version", Integer, nullable=False),
    Column("topic", String, nullable=False),  # these three are for the overview
    Column("status", String, nullable=False),
    Column("needed_person", Boolean, nullable=False),
    Column("turns", Integer),
    Column("updated", Double, index=True),  # Unix time of the last turn, by the desk's clock
    _record(),
)

turns = Table(
    "turns",
    metadata,
    Column("conversation", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", String),  # the caller's idempotency key
    Column("said", Double),  # Unix time; none once its text is erased
    _record(),
    Index("ix_turns_said", "said", "conversation"),
)

cases = Table(
    "cases",
    metadata,
    Column("id", String, primary_key=True),
    Column("conversation", String, nullable=False, index=True),
    Column("status", String, nullable=False, index=True),
    Column("opened", Double, nullable=False),
    Column("urgent", Boolean),
    Column("departs", Double),
    Column("topic", String),
    Column("holder", String),
    Column("held", Boolean),
    Column("waited", Double),  # seconds until a person first answered
    Column("heard", Integer),  # the customer's last turn
    Column("seen", Integer),  # the last turn that staff have read
    Column("stamp", Integer),  # random, and new with each change
    _record(),
)

# What a conversation is found by. Searches go by ranges, which need the order of bytes.
terms = Table(
    "terms",
    metadata,
    Column("term", String().with_variant(String(collation="C"), "postgresql"), nullable=False, index=True),
    Column("conversation", String, nullable=False, index=True),
)

# What became of each request. It holds no words of the customer's.
requests = Table(
    "requests",
    metadata,
    Column("conversation", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("at", Double, nullable=False, index=True),
    Column("topic", String, nullable=False),
    Column("outcome", String, nullable=False),
)

staff = Table(
    "staff",
    metadata,
    Column("name", String, primary_key=True),
    Column("role", String, nullable=False),
    Column("key", String, nullable=False),  # its hash
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("id", String, primary_key=True),  # the token's hash
    Column("name", String, nullable=False),
    Column("role", String),  # none with the shared key
    Column("expires", Double, nullable=False),
)

alerts = Table(
    "alerts",
    metadata,
    Column("id", String, primary_key=True),
    Column("sign_in", String, nullable=False, index=True),
    _record(),
)

# An erased intent keeps its columns and has an empty record.
INTENT_IS_KEPT = text("record != '{}'")

intents = Table(
    "intents",
    metadata,
    Column("offer", String, primary_key=True),
    Column("customer", String, nullable=False),
    Column("state", String, nullable=False),
    Column("thousandths", BigInteger, nullable=False),  # a dinar has a thousand fils
    Column("currency", String, nullable=False),
    Column("at", Double),
    Column("rule", String),
    Column("by_staff", Boolean),
    _record(),
    Index("ix_intents_state_customer", "state", "customer"),
    Index("ix_intents_state_at", "state", "at"),
    Index("ix_intents_kept", "at", sqlite_where=INTENT_IS_KEPT, postgresql_where=INTENT_IS_KEPT),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", String, primary_key=True),
    Column("channel", String, nullable=False),
    Column("customer", String),
    Column("due", Double, nullable=False, index=True),  # Unix time
    Column("attempts", Integer, nullable=False),
    _record(),
)

controls = Table(
    "controls", metadata, Column("id", Integer, primary_key=True, autoincrement=False), _record()
)

# What the desk has paid out by itself. The customer "" holds everyone's total.
payouts = Table(
    "payouts",
    metadata,
    Column("day", Date, primary_key=True),
    Column("customer", String, primary_key=True),
    Column("currency", String, primary_key=True),
    Column("thousandths", BigInteger, nullable=False),
)

# Each notice of a disruption. The key is what keeps anyone from being told twice.
told = Table(
    "told",
    metadata,
    Column("booking", String, primary_key=True),
    Column("journey", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),  # of the notice about that journey
    Column("flight", String, nullable=False),
    Column("date", Date, nullable=False, index=True),
    Column("customer", String, nullable=False, index=True),
    Column("conversation", String, nullable=False),
    Column("state", String, nullable=False, index=True),
    Column("due", Double),  # Unix time at which the sweep decides it
    Column("thousandths", BigInteger, nullable=False),  # of compensation
    Column("currency", String),
    _record(),
)

# Failed attempts to open a booking.
guesses = Table(
    "guesses",
    metadata,
    Column("subject", String, primary_key=True),
    Column("attempt", String, primary_key=True),
    Column("at", Double, nullable=False, index=True),
)
