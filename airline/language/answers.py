"""Short answers: yes, no, and a place in a list."""

from airline.language.reading import Reading


def says_yes(reading: Reading) -> bool:
    """Enough to take up a proposal. An offer needs `read_consent`."""
    holds_back = reading.has("no", "negation", "abandon", "delay", "question")
    return reading.has("agree", "proceed", "nod") and not holds_back


def says_no(reading: Reading) -> bool:
    """A refusal with nothing in it to act on."""
    affirmed = tuple([token for token in reading.tokens if not token.negated])
    refuses = reading.has("no", "abandon") or len(affirmed) < len(reading.tokens)
    if not refuses or reading.is_question:
        return False
    return Reading(reading.text, affirmed).only("no", "abandon", "negation", "bye")


def position(reading: Reading) -> int | None:
    """ "2", "option 2", "the second", "the last one" (-1); never "the 23rd" or "2 bags"."""
    if found := reading.values("position"):
        return int(found[-1])
    if (ordinals := reading.values("ordinal")) and not reading.has("day", "flight", "code"):
        return int(ordinals[-1])
    numbers = reading.find("digits") or reading.find("number")
    if len(numbers) != 1 or not reading.only("number", "agree", "proceed", "nod", "no", "option_cue"):
        return None
    is_pronoun = reading.has("day_prefix") and not numbers[0].has("digits")  # "the one"
    return None if is_pronoun else int(numbers[0].tags["number"])
