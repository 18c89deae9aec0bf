"""A delivery address, exactly as the customer typed it."""

import re
from collections.abc import Sequence

from airline.language.reading import Reading
from airline.language.tags import TagGroup
from airline.language.tokens import Token
from airline.reader.arguments import Arguments
from airline.reader.passage import Passage

MAX_ADDRESS = 200
# Words that may stand around an address that is a whole message, and words that end one within a sentence.
_AROUND: TagGroup = (
    *("pause", "filler", "glue", "want", "courtesy", "thanks", "no"),
    *("agree", "proceed", "about", "address_cue", "role", "thing"),
)
_ENDS_IT: TagGroup = (
    *("glue", "filler", "role", "courtesy", "thanks", "negation", "want"),
    *("about", "no", "day", "joiner", "turn", "deliver"),
)
_DIGIT = re.compile(r"\d")
_UNIT = re.compile(
    r"(?i)(?:\b(?:apt|apartment|apto|suite|ste|unit|room|floor|кв)\b(?: number)?(?: is)?[. ]*#?|#) *\w{0,2}\d\w*"
)
_HOUSE_NUMBER = re.compile(r"(?<![\w#$:.,/-])\d[\d-]*[A-Za-z]?\s+(?=[A-Za-z0-9])")
# Such as "Hotel Kitano, " or "Harlow & Finch at ", just before the number.
_NAME_BEFORE = re.compile(r"(?<=[^.!?] )[A-Z][\w']*(?: (?:& |of )?[A-Z][\w']*){1,4}(?:,| at| on)? \(?$")


def with_addresses(reading: Reading) -> Reading:
    """Each address becomes one token, so that its town names no booking and its "12C" no seat."""
    matches = _UNIT.finditer(reading.text) if _DIGIT.search(reading.text) else ()
    units = {match.start(): match.end() for match in matches if match[0][0] != "#"}
    if not (units or reading.mentions("address_word")):
        return reading
    text, tokens = reading.text, reading.tokens
    numbers = {match.start() for match in _HOUSE_NUMBER.finditer(text)}
    joined: list[Token] = []
    for position, token in enumerate(tokens):
        if joined and token.start < joined[-1].end:
            continue
        ahead = tokens[position : position + 40]
        follows_cue = position > 0 and tokens[position - 1].has("address_cue", "filler")
        is_hotel = reading.has("address_cue") and follows_cue and token.text.istitle()
        if (token.start in numbers or is_hotel) and _reaches_address_word(ahead):
            name = _NAME_BEFORE.search(text, max(token.start - 80, 0), token.start)
            start, end = name.start() if name else token.start, _end(text, ahead)
            joined = [earlier for earlier in joined if earlier.end <= start]
            token = Token({"address": True}, text[start:end], start, end)
        elif token.start in units:
            start, end = token.start, units[token.start]
            token = Token({"address_unit": True}, text[start:end], start, end)
        joined.append(token)
    return Reading(text, tuple(joined))


def _reaches_address_word(tokens: Sequence[Token]) -> bool:
    for token in tokens[:7]:
        if token.has("address_word"):
            return token is not tokens[0] or not _UNIT.match(f"{token.text} 1")
        if token.has(*_ENDS_IT, "unit", "bag", "people") and not token.text[0].isupper():
            return False
    return False


def _end(text: str, tokens: Sequence[Token]) -> int:
    """It goes on through numbers, names and words that mean nothing else."""
    end = tokens[0].end
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], None], strict=False):
        if token.has("stop") and not _goes_on_past(token, before, after):
            break
        if token.has("pause") or token.text == "#":
            continue
        if not _may_be_in_address(token, text):
            break
        end = token.end
    return end


def _goes_on_past(stop: Token, before: Token, after: Token | None) -> bool:
    """A new line, or the full stop of "St."."""
    if stop.text == "\n":
        return True
    is_short_form = stop.text == "." and len(before.text) <= 4 and not before.text.isdigit()
    return is_short_form and after is not None and (after.has("pause") or not after.has(*_ENDS_IT))


def _may_be_in_address(token: Token, text: str) -> bool:
    if token.has("address_word", "place"):
        return True
    if token.has(*_ENDS_IT) and not _is_label(token):
        return False
    return token.text.isascii() or token.text[0].isupper() or bool(_UNIT.match(text, token.start))


def read_address(given: Arguments) -> None:
    passage, customer = given.passage, given.turn.customer
    found, units = passage.find("address"), passage.find("address_unit")
    earlier = given.earlier.get("address", "")
    current = earlier or (customer.address if customer else "")
    says_more = passage.unknown or passage.mentions("address", "address_word", "negation")
    is_only_unit = len(units) == 1 and not says_more
    # Addresses abroad take too many forms to be found in a sentence, but one may be all that a message says.
    is_abroad = not found and passage.has("address_word") and (given.earlier or passage.has("address_cue"))
    may_correct_a_number = given.earlier and passage.mentions("digits", "seat")
    if is_only_unit and given.earlier and current:
        street, _, town = _UNIT.sub("", current).partition(",")
        given.fields["address"] = _one_line(f"{street}, {units[0].text.replace(' is ', ' ')}, {town}")
    elif (given.asked == "address" or is_abroad) and (whole := _whole_answer(given)):
        given.fields["address"] = whole
    elif len(found) == 1 and not (units or passage.has("digits")) and _stands_alone(found[0].text, earlier):
        given.fields["address"] = _one_line(found[0].text)
    elif passage.mentions("address", "address_unit", "address_word") or may_correct_a_number:
        given.fields["address_on_file"] = False
    elif passage.has("home") and not passage.mentions("relative", "negation", "other_address"):
        given.fields["address_on_file"] = True
    elif passage.mentions("address_cue", "relative", "home", "other_address") or _goes_somewhere(passage):
        given.doubt("address")


def _stands_alone(address: str, earlier: str) -> bool:
    """ "401 Clinton Street", after an address in that street, corrects a part of it and names no town."""
    corrects_part = "," not in address and address.split()[1].casefold() in earlier.casefold().split()
    return len(address) <= MAX_ADDRESS and not corrects_part


def _whole_answer(given: Arguments) -> str | None:
    passage = given.passage
    cues = [n for n, token in enumerate(passage.tokens) if token.has("address_cue")]
    tokens = list(passage.tokens[cues[-1] + 1 :] if cues else passage.tokens)
    core = [n for n, token in enumerate(tokens) if not _is_around(token)]
    tokens = tokens[core[0] : core[-1] + 1] if core else []
    text = passage.text[tokens[0].start : tokens[-1].end] if tokens else ""
    small_words = [token for token in tokens if token.has(*_ENDS_IT) and token.text.isascii()]
    is_prose = len(small_words) > 1 and given.asked != "address"
    if is_prose or passage.has("question") or len(text) > MAX_ADDRESS:
        return None
    looks_like_one = len(tokens) > 1 and (_DIGIT.search(text) or passage.has("address_word"))
    return _one_line(text) if passage.has("address") or looks_like_one else None


def _is_around(token: Token) -> bool:
    return token.has(*_AROUND) and not token.has("address_word", "place") and not _is_label(token)


def _is_label(token: Token) -> bool:
    """As in "Avenue A" and "Portland, OR"."""
    return token.text.isupper() and token.text not in ("I", "OK") and len(token.text) <= 2


def _one_line(address: str) -> str:
    return ", ".join(filter(None, (" ".join(line.split()) for line in re.split("[\n,]", address))))


def _goes_somewhere(passage: Passage) -> bool:
    """ "Bring it to the office"."""
    return any(
        clause.has("deliver") and (clause.unknown or clause.has("place")) for clause in passage.clauses
    )
