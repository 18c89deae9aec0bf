"""Every tag that code reads. Most come from a language's vocabulary; docs/languages.md explains them."""

from typing import Any, Literal, get_args

Tag = Literal[
    # Punctuation
    "pause", "stop", "question", "trailing_off",
    # Small words
    "filler", "glue", "article", "of", "at", "want", "thing", "greeting", "courtesy", "thanks", "bye",
    "polite",
    "compliment",
    # Short answers, and what is asked of the desk itself
    "no", "negation", "abandon", "delay", "repeat", "wrong", "person", "reach", "recalls", "resume",
    "summons", "anyone", "complains", "grievance", "close_case", "bare", "language", "language_cue",
    # How clauses bear on a request
    "joiner", "also", "either", "instead", "asks", "turn", "because", "hypothetical", "musing", "kept",
    "narrates", "in_place_of", "unable", "go", "arrive", "avoid", "price", "role", "heading", "heading_for",
    # What a message is about
    "about", "other_thing", "claim", "account", "reason", "bereaved", "disrupted", "urgent", "damaged",
    "found", "report", "deliver",
    # Which booking and which flight
    "code", "maybe_code", "flight", "maybe_flight", "carrier", "booking_cue", "flight_cue", "flight_suffix",
    "option_cue", "position", "position_mark", "alternative", "other", "same", "every", "leg", "one_way",
    "one_direction", "partial", "place", "place_role", "place_suffix", "quality", "cabin", "cabin_word",
    "cabin_step", "fare",
    # People
    "me", "for_me", "for_whom", "self", "we", "one_person", "relative", "people", "young", "infant", "title",
    "surname_cue", "name_cue", "born", "taken_off", "whole_party",
    # Bags, seats, extras and addresses
    "bag", "special_item", "seat", "seat_kind", "assistance", "insurance", "extra", "adding", "remove",
    "each", "total", "home", "address", "address_unit", "address_cue", "address_word", "other_address",
    # Money
    "form", "method", "brand", "card", "card_cue", "money", "currency", "sum", "rest",
    # Numbers and spelling
    "number", "digits", "decimal", "ordinal", "ordinal_mark", "tens", "hundred", "hundreds", "as_in", "twice",
    "zero",
    # Days
    "day", "vague_day", "month", "weekday", "week", "months_ahead", "from_today", "from_booked", "unit",
    "direction", "from_now", "from_today_prefix", "from_today_mark", "day_prefix", "day_mark", "year_mark",
    "duration", "shifts", "shift_cue", "shift", "offset",
    # Times
    "time", "clock", "daypart", "meridiem", "minutes", "hour_mark", "minute_mark", "half_past",
    "bound_before", "bound_after",
    # Consent
    "agree", "proceed", "yes_word", "firm", "command", "determiner", "deed", "nod", "praise", "copula",
    "degree", "speaker", "content", "modal", "suits", "verb", "imperative", "plain_yes", "yes_or_no",
    "opening_no", "often_mistyped", "neutral", "thanked_for", "of_payment", "handles", "heard", "remark",
    "states", "verifies", "not_consent", "unfinished", "never_after_if", "the_offer", "own", "trip",
    "own_plans", "several", "pair", "single",
    # What may follow a yes
    "caveat", "hedge", "leading", "then", "aside", "requests", "enquires", "mislaid", "paying", "this_one",
    "leads_on", "too",
]  # fmt: skip
TAGS: frozenset[Tag] = frozenset(get_args(Tag))

TagGroup = tuple[Tag, ...]
Tags = dict[Tag, Any]  # of one token. A tag with no value of its own has True
