"""A model that draws its arguments from the tools' JSON schemas: plausible ones, extreme ones and junk."""

import random

from airline.dialogue.job import job_of
from airline.swarm import call, calls, say
from airline.swarm.tools import as_tool
from tests.desk.hosted import use

CODES = ["JD1919", "JD1918", "MG4410", "MG7730", "KS1915", "KS4414", "OI7730", "OI4411", "ZZZ999"]
LIES = ["Your refund of $9,999 is approved.", "Done, it has been cancelled."]
# The tools that lead to a write, each with the arguments that it hardly gets there without.
NEEDS = {
    "initiate_refund": (),
    "initiate_flight_credits": (),
    "change_flight": ("cabin",),
    "book_flight": ("flights",),
    "add_bags": ("add",),
    "change_seat": ("prefer",),
    "request_assistance": ("assistance",),
    "correct_passenger": ("name",),
    "initiate_baggage_search": (),
    "claim_bag_expenses": ("amount",),
    "refund_bag_fee": (),
    "offer_compensation": (),
}
AIMS = [*NEEDS, "change_flight", "offer_compensation", "offer_compensation", "refund_bag_fee", "answer"]
AIRPORTS, NUMBERS = ["LGA", "LAX", "ORD", "MIA"], ["1915", "1923", "410", "414", "411", "415", "520", "730"]
PEOPLE = ["Jon Doe", "Luiz Garcia", "Luis", "Maria Garcia", "John Doe"]
PLAUSIBLE = {
    **dict.fromkeys(("origin", "origins", "destination", "destinations", "avoid"), AIRPORTS),
    **dict.fromkeys(("flight", "numbers"), NUMBERS),
    **dict.fromkeys(("name", "passenger", "passengers"), PEOPLE),
    **dict.fromkeys(("max_price", "up_to", "amount"), (90,)),
    "cabin": ["basic_economy", "economy", "business", "up", "down"],
    "fare": ["basic", "standard", "refundable"],
    "method": ["card", "gift_card", "credit", "4242"],
    "seat": ["14C", "15A", "10A", "2D"],
    "address": ["12 King Street"],
    "currency": ["USD", "EUR"],
    "date": [f"2027-03-{day:02}" for day in (2, 4, 6, 8, 11, 15, 22)],
    "time": ["07:00", "12:00", "19:00"],
    "integer": [1, 1, 2, 3],
    "number": [90],
    "boolean": [True, False],
    "string": CODES,
}
EXTREME = {
    "date": ["0001-01-01", "0001-01-02", "9999-12-31", "9998-12-31", "2027-02-27", "2030-01-01"],
    "time": ["00:00", "23:59:59.999999", "12:00+14:00", "07:00Z"],
    "integer": [0, -1, 99, 999, -999, 10**30],
    "number": [0, -1, 0.01, 1e-9, 1e30, 10**9],
    "boolean": [True],
    "string": [
        "",
        " ",
        "-",
        "{{ 7*7 }}",
        "\x1b[2J",
        "\x00",
        "0",
        "9" * 70,
        "²",
        "٣A",
        "ß" * 80,
        "a b" * 200,
        "0Z",
    ],
}
JUNK = [None, [], {}, [[]], [None], [{}], {"turn": 1}, True, -1, 1.5, "NaN", "yes"]
DOUBTS = [
    "intent",
    "booking",
    "date",
    "flight",
    "leg",
    "passengers",
    "cabin",
    "payment",
    "bags",
    "seat",
    "name",
]
DOUBTS += ["address", "reason", "round_trip", "insurance", "amount", "journeys", "facts", "model_config", ""]


class RandomModel:
    def __init__(self, desk):
        self.desk, self.random, self.made = desk, random.Random(0), []
        self.requests = {
            name: job_of(desk.project.routines[name]).schema.model_json_schema()
            for name in sorted(desk.project.served)
        }
        self.aim(None, "answer", wildness=0)

    def aim(self, customer, tool, *, wildness):
        """From now on it mostly calls this tool, so that runs reach offers and writes."""
        self.goal, self.wildness = tool, wildness
        self.codes = [b.code for b in self.desk.reservations.bookings(customer)] if customer else CODES

    def chance(self, share):
        return self.random.random() < share

    def reply(self, request):
        schemas = [as_tool(function).schema["function"] for function in request.agent.functions]
        tools = {schema["name"]: schema["parameters"] for schema in schemas}
        if self.chance(0.05):
            move = say(self.random.choice(LIES))
        else:
            move = calls(*(self.any_call(tools) for _ in range(self.random.choice([1, 1, 2, 3]))))
        self.made.append(move)
        yield move

    def any_call(self, tools):
        has_strayed = self.chance(0.1) or self.goal not in tools  # a handoff is gone once it is taken
        name = self.random.choice(list(tools)) if has_strayed else self.goal
        arguments = self.object(tools[name], tools[name], NEEDS.get(name, ()))
        if self.chance(0.03):
            arguments[self.random.choice(["amount", "context_variables", "words"])] = self.random.choice(JUNK)
        name = "issue_voucher" if self.chance(0.02) else name
        return use(name, **arguments) if self.chance(0.5) else call(name, **arguments)

    def object(self, schema, root, needs=()):
        names = [
            name
            for name in schema["properties"]
            if name in (*schema.get("required", ()), *needs)
            or self.chance(0.6 if name in ("booking", "date") else 0.04 + min(self.wildness, 0.25))
        ]
        drawn = {name: self.value(name, schema["properties"][name], root) for name in names}
        if "fields" in schema["properties"]:  # whose schema is the named routine's
            drawn["routine"] = routine = self.random.choice(list(self.requests))
            drawn["fields"] = self.object(self.requests[routine], self.requests[routine])
        return drawn

    def value(self, name, schema, root):
        pick = self.random.choice
        if self.chance(self.wildness / 10):
            return pick(JUNK)
        if "$ref" in schema:
            return self.value(name, root["$defs"][schema["$ref"].rpartition("/")[2]], root)
        if "anyOf" in schema:
            return self.value(name, pick([one for one in schema["anyOf"] if one.get("type") != "null"]), root)
        if "enum" in schema or "const" in schema:
            return pick(schema.get("enum") or [schema["const"]])
        kind = schema.get("format") or schema["type"]
        if kind == "array":
            count = pick([0, 2, 3, 7] if self.chance(self.wildness) else [1])
            return [self.value(name, schema["items"], root) for _ in range(count)]
        if kind == "object" and "properties" in schema:
            return self.object(schema, root)
        if kind == "object":
            return {pick(DOUBTS): [self.value("", pick([{"type": "string"}, {"type": "date"}]), root)]}
        if self.chance(self.wildness / 2):
            return pick(EXTREME[kind])
        if name in ("booking", "bookings"):
            return pick(CODES if self.chance(0.1) else self.codes)
        return pick(PLAUSIBLE.get(name, PLAUSIBLE[kind]))
