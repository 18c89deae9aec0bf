"""Named staff, the queue by urgency, search and the overview, filled from the stored records."""

import datetime as dt
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op
from loguru import logger
from pydantic_core import from_json

revision = "0003"
down_revision = "0002"

Json = dict[str, Any]
COLUMNS: dict[str, dict[str, Any]] = {
    "conversations": {"turns": sa.Integer, "updated": sa.Double},
    "intents": {"at": sa.Double, "rule": sa.String, "by_staff": sa.Boolean},
    "cases": {"urgent": sa.Boolean, "departs": sa.Double, "topic": sa.String, "holder": sa.String}
    | {"held": sa.Boolean, "waited": sa.Double, "heard": sa.Integer, "seen": sa.Integer, "stamp": sa.Integer},
}
PAGE = 200  # conversations or intents
WORTH_A_NOTICE = 20_000  # conversations, which take a few seconds
FATES = {"done": "served", "refuse": "refused", "ask": "open", "offer": "open"}
NO_REQUEST = ("case_resolved", "drop_request", "escalate_to_agent")


def upgrade() -> None:
    count = op.get_bind().scalar(sa.text("SELECT count(*) FROM conversations"))
    if count >= WORTH_A_NOTICE:
        logger.warning("Upgrading {:,} stored conversations. This is done once, and may take minutes", count)
    for table, columns in COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind))
    _create_tables()
    for page in _pages("conversations", "id"):
        _fill_conversations(page)
    for page in _pages("intents", "offer"):
        _fill_intents(page)
    op.create_index("ix_conversations_updated", "conversations", ["updated"])


def _create_tables() -> None:
    def needed(name: str, kind: Any = sa.String, **options: Any) -> sa.Column[Any]:
        return sa.Column(name, kind, nullable=False, **options)

    def key(name: str) -> sa.Column[Any]:
        return needed(name, primary_key=True)

    in_bytes = sa.String().with_variant(sa.String(collation="C"), "postgresql")
    op.create_table("terms", needed("term", in_bytes, index=True), needed("conversation", index=True))
    at = needed("at", sa.Double, index=True)
    op.create_table("requests", key("conversation"), key("id"), at, needed("topic"), needed("outcome"))
    op.create_table("staff", key("name"), needed("role"), needed("key"))
    op.create_table(
        "sign_ins", key("id"), needed("name"), sa.Column("role", sa.String), needed("expires", sa.Double)
    )
    op.create_table("alerts", key("id"), needed("sign_in", index=True), needed("record", sa.Text))


def _fill_conversations(page: dict[str, Json]) -> None:
    """A page is read and written in a few statements, as one for each row would take many times as long."""
    owners = {id: one["customer"] or one["guest"]["holder"] for id, one in page.items()}
    turns_of = _records_by("turns", "conversation", page, order="conversation, number")
    cases_of = _records_by("cases", "conversation", page)
    profiles = _records_by("customers", "id", owners.values())
    departures = _departures([owners[id] for id in page if cases_of[id]])
    conversations, cases, requests, intents, terms = [], [], [], [], []
    for id, conversation in page.items():
        turns, owner = turns_of[id], owners[id]
        updated = _unix(turns[-1]["at"]) if turns else None
        conversations.append({"id": id, "turns": conversation["turns"], "updated": updated})
        cases += [_case(case, turns, departures[owner]) for case in cases_of[id]]
        requests += [{"conversation": id, **row} for row in _requests(turns, conversation["requests"])]
        intents += _writes(turns)
        if any(turn["text"] != "[erased]" for turn in turns):
            names = [f"{profile['first_name']} {profile['last_name']}" for profile in profiles[owner]]
            texts = [owner, *names, *_codes(conversation, turns), *(case["id"] for case in cases_of[id])]
            terms += [{"term": term, "conversation": id} for term in _words(texts)]
    _update("conversations", "id = :id", conversations)
    _update("cases", "id = :id", cases)
    _update("intents", "offer = :id AND record = '{}'", intents)
    _insert("requests", requests)
    _insert("terms", terms)


def _fill_intents(page: dict[str, Json]) -> None:
    rows = [
        {
            "id": id,
            "at": _unix(offer["made_at"]),
            "rule": offer["rule"],
            "by_staff": bool(offer.get("granted_by")),
        }
        for id, offer in page.items()
        if offer  # not erased
    ]
    _update("intents", "offer = :id", rows)


def _writes(turns: list[Json]) -> list[Json]:
    """What the audit trail knows of each intent, for those that are erased."""
    return [
        {"id": event["key"], "at": _unix(turn["at"]), "rule": turn["reply"]["rule"], "by_staff": False}
        for turn in turns
        for event in turn["events"]
        if event["kind"] == "write"
    ]


def _codes(conversation: Json, turns: list[Json]) -> list[str | None]:
    codes = [conversation["focus"], conversation["guest"]["booking"]]
    codes += [event.get("booking") for turn in turns for event in turn["events"]]
    codes += [turn["reply"]["offer"].get("booking") for turn in turns if turn["reply"]["offer"]]
    return codes


def _case(case: Json, turns: list[Json], departures: list[float]) -> Json:
    opened, later = _unix(case["opened_at"]), turns[case["first_turn"] :]
    answers = [
        t for t in later if any(e["kind"] == "staff" and e["action"] == "message" for e in t["events"])
    ]
    return {
        "id": case["id"],
        "opened": opened,
        "urgent": case.get("urgent", False),
        "departs": min((time for time in departures if time > opened), default=None),
        "topic": case["topic"],
        "held": bool(case.get("held")),
        "waited": _unix(answers[0]["at"]) - opened if answers else None,
        "heard": max([case["first_turn"], *(turn["number"] for turn in later if not turn["staff"])]),
        "seen": answers[-1]["number"] if answers else 0,
        "stamp": 1,
    }


def _departures(customers: list[str | None]) -> defaultdict[str | None, list[float]]:
    """By customer, when the flights of their active bookings leave."""
    flyers = defaultdict(list)
    for customer, bookings in _records_by("bookings", "customer", customers).items():
        for booking in bookings:
            for segment in booking["segments"] if booking["status"] == "active" else ():
                flyers[segment["flight"], segment["date"]].append(customer)
    flight = sa.text("SELECT record FROM flights WHERE number = :number AND date = :date")
    flight = flight.bindparams(sa.bindparam("date", type_=sa.Date))
    departures = defaultdict(list)
    for (number, date), aboard in flyers.items():
        record = op.get_bind().scalar(flight, {"number": number, "date": dt.date.fromisoformat(date)})
        if record:
            leaves = _unix(from_json(record)["departs"])
            for customer in aboard:
                departures[customer].append(leaves)
    return departures


def _requests(turns: list[Json], unfinished: list[Json]) -> list[Json]:
    """Turns do not name their request, so a run of them on one topic is taken for one."""
    found: list[Json] = []
    for turn in turns:
        topic, at, tools = turn["reply"]["topic"], _unix(turn["at"]), turn["reply"]["tools"]
        fates = [FATES[t["outcome"]] for t in tools if t["outcome"] in FATES and t["name"] not in NO_REQUEST]
        if fates:
            going = next((row for row in found if (row["topic"], row["outcome"]) == (topic, "open")), None)
            if going is None:
                found.append(going := {"id": f"turn {turn['number']}", "topic": topic})
            going |= {"at": at, "outcome": fates[-1]}
        if any(tool["name"] == "escalate_to_agent" for tool in tools):
            if not found or found[-1]["outcome"] == "served":
                found.append({"id": f"person {turn['number']}", "topic": "human", "at": at})
            found[-1]["outcome"] = "handed_over"
    if found and unfinished and found[-1]["outcome"] in ("open", "handed_over"):  # it may yet be finished
        found[-1]["id"] = str(unfinished[0].get("id", unfinished[0].get("seed")))
    return found


def _words(texts: list[str | None]) -> set[str]:
    letters = unicodedata.normalize("NFKD", " ".join(filter(None, texts)).casefold())
    return set(re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter))))


def _unix(time: str) -> float:
    return dt.datetime.fromisoformat(time).timestamp()


def _pages(table: str, key: str) -> Iterator[dict[str, Json]]:
    """All the table's records, by their key."""
    query = sa.text(f"SELECT {key}, record FROM {table} WHERE {key} > :last ORDER BY {key} LIMIT {PAGE}")
    last = ""
    while rows := op.get_bind().execute(query, {"last": last}).all():
        yield {id: from_json(record) for id, record in rows}
        last = rows[-1][0]


def _records_by(
    table: str, column: str, values: Iterable[str | None], order: str | None = None
) -> defaultdict[str | None, list[Json]]:
    query = sa.text(
        f"SELECT {column}, record FROM {table} WHERE {column} IN :values ORDER BY {order or column}"
    )
    query = query.bindparams(sa.bindparam("values", type_=sa.String, expanding=True))
    found = defaultdict(list)
    for value, record in op.get_bind().execute(query, {"values": list(values)}):
        found[value].append(from_json(record))
    return found


def _update(table: str, where: str, rows: list[Json]) -> None:
    if rows:
        settings = ", ".join(f"{name} = :{name}" for name in rows[0] if name != "id")
        op.get_bind().execute(sa.text(f"UPDATE {table} SET {settings} WHERE {where}"), rows)


def _insert(table: str, rows: list[Json]) -> None:
    if rows:
        columns, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
        op.get_bind().execute(sa.text(f"INSERT INTO {table} ({columns}) VALUES ({values})"), rows)
