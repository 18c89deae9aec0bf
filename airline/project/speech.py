"""Replies for the ear: `data/languages/<code>/speech.yaml`."""

import re
from decimal import Decimal

from babel import numbers
from pydantic import Field

from airline.domain.records import Record
from airline.language.language import Language

_SIGNS = {"US$": "USD", "$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "GBP": "GBP"}
_SIGN, _NUMBER = "|".join(map(re.escape, _SIGNS)), r"\d+(?:[.,\xa0\u202f]\d+)*"
_SUM = re.compile(rf"({_SIGN})\xa0?({_NUMBER})|({_NUMBER})\xa0({_SIGN})")
# A seat or a reference: capitals mixed with digits, or six capitals.
_CODE = re.compile(r"(?<![A-Za-z\d])(?:(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z\d]{2,}|[A-Z]{6})(?![A-Za-z\d])")
_AIRPORT_OR_BULLET = re.compile(r" ?[(（][A-Z]{3}[)）]|^[-・] ?", re.MULTILINE)
_UNSPOKEN_SIGNS = re.compile(r"\*{4}|[()（）|]")
_SPARE_SPACES = re.compile(r" +(?=[.,? ])")


class Speech(Record):
    voice: str  # a language tag that the telephone platform knows
    person: str  # what the key 0 says
    currencies: dict[str, str] = Field(default_factory=dict)  # else the locale's names
    replies: dict[str, str] = Field(default_factory=dict)  # in place of the written ones with these names
    rewrite: tuple[tuple[re.Pattern[str], str], ...] = ()

    def aloud(self, text: str, language: Language) -> str:
        text = _SUM.sub(lambda match: self._sum_aloud(match, language), text)
        text = _AIRPORT_OR_BULLET.sub("", text)
        for pattern, replacement in self.rewrite:
            text = pattern.sub(replacement, text)
        text = _CODE.sub(lambda code: " ".join(code[0]), text)  # letter by letter
        text = _UNSPOKEN_SIGNS.sub(" ", text)
        lines = (line.strip() for line in text.splitlines() if line.strip())
        text = " ".join(line if line[-1] in ".?!:。？：" else f"{line}." for line in lines)
        return _SPARE_SPACES.sub("", text)

    def _sum_aloud(self, match: re.Match[str], language: Language) -> str:
        """$412.50 is said as "412 dollars 50"."""
        sign_before, number_after, number_before, sign_after = match.groups()
        currency = _SIGNS[sign_before or sign_after]
        amount = numbers.parse_decimal(number_after or number_before, language.locale)
        whole, fraction = divmod(amount, Decimal(1))
        name = self.currencies.get(currency) or numbers.get_currency_name(
            currency, int(whole), language.locale
        )
        return f"{whole} {name} {int(fraction * 100)}" if fraction else f"{whole} {name}"
