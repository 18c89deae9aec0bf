"""Hide card numbers, security codes and passport numbers.

The words of all four languages apply to every message, since it is masked before its language is known.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest

from airline.language.patterns import on_first_use

HIDDEN = "***"
_SPELLED = {
    word: str(digit)
    for digit, words in enumerate(
        (
            "zero oh cero ноль нуль 〇 零 ゼロ",
            "one uno один 一 いち",
            "two dos два 二",
            "three tres три 三 さん",
            "four cuatro четыре 四 よん",
            "five cinco пять 五",
            "six seis шесть 六 ろく",
            "seven siete семь 七 なな",
            "eight ocho восемь 八 はち",
            "nine nueve девять 九 きゅう",
        )
    )
    for word in words.split()
}
_LETTER = "a-zà-ÿа-яё"
_SPACED = "|".join(word for word in _SPELLED if word < "\u3000")
_JAPANESE = "|".join(word for word in _SPELLED if word >= "\u3000")
_WORD = rf"(?<![{_LETTER}])(?:{_SPACED})(?![{_LETTER}])|{_JAPANESE}"
_MAYBE_DIGIT = re.compile(rf"\d|{_SPACED}|{_JAPANESE}")  # also within a word, as in "money"
_FIRST_DIGITS = "23456"  # of a card
_FEWEST_IN_A_CARD, _FEWEST_IN_A_CODE, _FEWEST_IN_A_PASSPORT = 13, 3, 2
_DIGIT = rf"(?:\d|{_WORD})"
_DASH = r"\-\u2010-\u2015\u2212ー"
_GROUP = on_first_use(rf"\d+|{_WORD}", re.I)
_GAP = r"[\W_ーの]{0,6}(?:(?:and|then|dash|y|и) )?"
_RUN = on_first_use(rf"{_DIGIT}(?:{_GAP}{_DIGIT}){{12,}}", re.I)
_AS_PRINTED = on_first_use(
    rf"(?<![\d*])\d{{4}}(?!\d)({_GAP})(?:\d{{6}}\1\d{{4,5}}|\d{{4}}(?:\1\d{{4}}){{2,}})(?!\d)", re.I
)
_TIGHT = on_first_use(rf"[ .{_DASH}]{{0,3}}")

_CURRENCY = r"[$€£¥₽円]|(?:usd|eur|gbp|jpy|rub|yen)\b|dollar|d[oó]lar|euro|pound|руб|доллар|евро|ドル|ユーロ"
# Numbers that are plainly something else.
_DATES_AND_SUMS = on_first_use(
    rf"""(?<!\d)(?:
        (?:19|20)\d\d(?P<a>[-./])[01]?\d(?P=a)[0-3]?\d
      | [0-3]?\d(?P<b>[-./])[0-3]?\d(?P=b)(?:19|20)\d\d
      | (?<!\d/)[0-3]?\d/[0-3]?\d(?:/\d\d)?(?!/\d)
      | (?<!\d\.)[0-3]?\d\.[01]\d\.\d\d(?!\.\d)
      | (?<!\d:)[0-2]?\d:[0-5]\d(?!:\d)
      | (?<!\d[.,])(?:\d{{1,3}}(?:[.,]\d{{3}}){{1,2}}(?:[.,]\d\d)?|\d{{1,6}}[.,]\d\d)(?![.,]\d)
      | (?<=\*{{4}})\d{{4}}
      | (?<=[$€£¥₽])\d{{1,7}}
      | \d{{1,7}}(?=\ ?(?:{_CURRENCY}))
    )(?!\d)""",
    re.I | re.X,
)
_FLIGHTS = on_first_use(r"(?:flights|vuelos|рейсы|рейсов|рейсах|便は)(?: numbers| are| son)?\W{0,3}$", re.I)
_NAMED = on_first_use(
    r"(?:flight|vuelo|рейс\w{0,2}|end(?:s|ing)(?: in| with)?|last (?:four|4)(?: digits)?(?: are)?"
    r"|(?:termina|acaba)\w* en|(?:за|о)канчива\w+ на|末尾|下4桁)[ :#はが]{0,2}\d+"
    r"|\d+ ?[便年]|(?<![a-z\d])(?!is|es|no)[a-z]{2}\d{1,4}(?![a-z\d])|\+\d[\d -]+",
    re.I,
)

_CODE_WORDS = (
    r"(?<![a-z])(?:c\.?v\.?[vcn]|ccv|cid|csc)(?:2(?!\d\d(?!\d)))?(?![a-z])"
    r"|(?:security|sec\.?|verification|card)[ -]?(?:code|value|digits)|security (?:number|no\b)"
    r"|(?:digits|code|numbers?) (?:on|from|at) the back|back of (?:the|my) card|(?:3|three)[ -]digit code"
    r"|(?:c[oó]d(?:igo|\.)?|n[uú]mero|clave|d[ií]gitos) (?:de )?(?:seguridad|verificaci[oó]n)"
    r"|(?:c[oó]digo|d[ií]gitos|n[uú]meros?) (?:de atr[aá]s|de detr[aá]s|del reverso|al dorso)"
    r"|код\w{0,2} (?:безопасности|карты)|(?:защитн|проверочн|секретн)\w+ код|\b(?:свв|цвв|сvv|сvс)\b"
    r"|(?:код|цифры) (?:на обороте|сзади|(?:с|на) обратной сторон)"
    r"|セキュリティー?[・ ]?(?:コード|番号)|確認コード|裏面?の(?:番号|数字|コード|[34]桁)"
)
_CODE_WORD = on_first_use(_CODE_WORDS, re.I)
_CODE = on_first_use(
    rf"(?<!\d){_DIGIT}(?:[\s,.、{_DASH}]{{0,2}}{_DIGIT}){{2,3}}?(?![ {_DASH}]?\d(?!\d)|\d)", re.I
)
_CODE_FIRST = on_first_use(
    rf"(?<![\w*])\d{{3,4}}(?=(?: is (?:the|my) | es (?:el|mi) |\W{{1,3}}это (?:мой )?| ?\(|が)(?:{_CODE_WORDS}))",
    re.I,
)
# As copied from a card: its number, its expiry date and its code, with no word for the last.
_CODE_AFTER_CARD = on_first_use(
    r"(\*{4}\d{4}(?:[^\d*]{1,16}[01]?\d ?[/.-] ?(?:20)?\d\d(?:[\s,;/|、]{1,4}|\W{1,3}(?:code|c[oó]digo|код)\W{1,3})"
    r"|\W{1,3}(?:code|c[oó]digo|код)\W{1,3}"
    rf"|[\s,;/|、{_DASH}]{{1,4}}(?=\d{{3,4}}(?:[.,]?(?:\n|$)|\W{{1,3}}[01]\d/))))\d{{3,4}}(?!\d)",
    re.I,
)
_SENTENCE = on_first_use(r"(?:(?![.!?]\s+[^\d\s]|。|\*{3}(?<!\*{4})(?![*\d])).){0,60}", re.S)

_PASSPORT_WORD = on_first_use(r"pass?\s?a?port|паспорт|загран|パスポート|旅券|(?:travel|id) document", re.I)
_PASSPORT = on_first_use(
    rf"""(?<![a-z\d_@*])(?:
        (?=(?:[a-z]*\d){{2}})(?=\d*[a-z])[a-z\d]{{8,9}}
      | (?:(?-i:[A-Z]{{1,3}})[ {_DASH}]|[a-z]{{1,3}})?
        {_DIGIT}(?:(?:[\s.,{_DASH}]{{0,3}}|\ ?No\ ?){_DIGIT}){{5,11}}[a-z]?
      | (?<=сери[яи].)\ ?\d\d\ ?(?:\d\d)?
    )(?![a-z\d_@])""",
    re.I | re.X,
)


def masked(text: str) -> str:
    """A card keeps its last four digits. Booking codes, flight numbers, sums and dates stay."""
    digits = len(_MAYBE_DIGIT.findall(text.casefold()))
    if digits >= _FEWEST_IN_A_CARD and _RUN().search(text):
        # These come first, since a group can look like a sum, as in "… 1111,12/27" or "… 1111 euros".
        text = _replaced(text, [card for run in _AS_PRINTED().finditer(text) for card in _cards(run)])
        text = _replaced(text, [card for run in _RUN().finditer(_plain(text)) for card in _cards(run)])
    if "****" in text:
        text = _CODE_AFTER_CARD().sub(rf"\1{HIDDEN}", text)
    if digits >= _FEWEST_IN_A_CODE and _CODE_WORD().search(text):
        text = _replaced(text, sorted(set(_codes(text))))
    if digits >= _FEWEST_IN_A_PASSPORT and _PASSPORT_WORD().search(text):
        found = _PASSPORT().finditer(_plain(text, _NAMED()))
        text = _replaced(text, [(*number.span(), HIDDEN) for number in found])
    return text


def _plain(text: str, *more: re.Pattern[str]) -> str:
    """The text at its own length, with the numbers that must stay blanked out."""
    for pattern in (_DATES_AND_SUMS(), *more):
        text = pattern.sub(lambda found: "ˍ" * len(found[0]), text)  # a letter, so that no run crosses it
    return text


def _replaced(text: str, spans: list[tuple[int, int, str]]) -> str:
    for start, end, mask in reversed(spans):
        text = text[:start] + mask + text[end:]
    return text


def _codes(text: str) -> Iterator[tuple[int, int, str]]:
    plain = _plain(text, _NAMED())
    yield from ((*code.span(), HIDDEN) for code in _CODE_FIRST().finditer(plain))
    for word in _CODE_WORD().finditer(text):
        # "cvv737" looks like a flight number, and "cvc 737, 12/27" like a sum, so the nearest digits come first.
        nearest = re.compile(r"[\W_]{0,3}(\d{3,4})(?!\d)").match(text, word.end())
        sentence = _SENTENCE().match(text, word.end())
        if nearest and "*" not in nearest[0]:
            yield *nearest.span(1), HIDDEN
        elif (
            sentence
            and (code := _CODE().search(plain, word.end(), sentence.end() + 30))
            and code.start() < sentence.end()
        ):
            yield *code.span(), HIDDEN


def _cards(run: re.Match[str]) -> Iterator[tuple[int, int, str]]:
    text, groups = run.string, list(_GROUP().finditer(run.string, *run.span()))
    before = text[max(0, run.start() - 30) : run.start()]
    if _FLIGHTS().search(before) and all(len(group[0]) <= 4 for group in groups):
        return
    if re.search(r"\b[A-Za-z]{1,2}$", before) and len(groups[0][0]) <= 5 and len(_digits(groups[1:])) >= 15:
        groups = groups[1:]  # the end of a booking code
    for card in _card_groups(groups):
        yield card[0].start(), card[-1].end(), f"****{_digits(card)[-4:]}"


def _card_groups(groups: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    """The checksum finds a card among other numbers. A mistyped one is as private, and is found by its shape."""
    start = done = 0
    while start < len(groups):
        if size := _valid_size(groups[start : start + 19]):
            yield from _mistyped(groups[done:start])
            yield groups[start : start + size]
            done = start + size
        start += size or 1
    yield from _mistyped(groups[done:])


def _valid_size(groups: list[re.Match[str]]) -> int:
    """Only whole cards in even groups, since one in ten of any digits passes the checksum."""
    sizes = {len(_digits(groups[:size])): size for size in range(1, len(groups) + 1)}
    for length in (16, 15, 14, 19):
        card = groups[: sizes.get(length, 0)]
        digits, first = _digits(card), len(_digits(card[:1]))
        if card and first >= 3 and digits[0] in _FIRST_DIGITS and _luhn(digits):
            return len(card)
    return 0


def _mistyped(groups: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    digits = _digits(groups)
    if len(digits) < _FEWEST_IN_A_CARD:
        return
    sizes = [len(_digits([group])) for group in groups]
    if digits[0] not in _FIRST_DIGITS and sizes == [4] * 5:  # a flight number, then the card
        groups, digits = groups[1:], digits[4:]
    leading = sizes[:-1]  # the last group may be short
    is_in_equal_groups = len(set(leading)) <= 1 and len(digits) >= 15
    is_even = is_in_equal_groups or all(size >= 4 for size in leading)
    passes_checksum = 15 <= len(digits) <= 19 and _luhn(digits)
    if passes_checksum or (is_even and digits[0] in _FIRST_DIGITS):
        yield groups
        return
    tight: list[re.Match[str]] = []
    for group, following in zip_longest(groups, groups[1:]):
        tight.append(group)
        if not (following and _TIGHT().fullmatch(group.string, group.end(), following.start())):
            if len(_digits(tight)) >= _FEWEST_IN_A_CARD:
                yield tight
            tight = []


def _digits(groups: list[re.Match[str]]) -> str:
    words = (_SPELLED.get(group[0].casefold(), group[0]) for group in groups)
    return "".join(str(int(digit)) for word in words for digit in word if digit.isdecimal())


def _luhn(digits: str) -> bool:
    values = [int(digit) for digit in reversed(digits)]
    doubled = [2 * value - 9 if value > 4 else 2 * value for value in values[1::2]]
    return (sum(values[::2]) + sum(doubled)) % 10 == 0
