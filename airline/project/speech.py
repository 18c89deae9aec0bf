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
_CODE = re.compile(r"(?<![A-Za-z\d])(?:(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z\d]{2,}|[A-Z]{6})(?![A-Za-z\d])")


class Speech(Record):
    voice: str  # a language tag that the telephone platform knows
    person: str  # what the key 0 says
    currencies: dict[str, str] = Field(default_factory=dict)  # else the locale's names
    replies: dict[str, str] = Field(default_factory=dict)  # in place of the written ones with these names
    rewrite: tuple[tuple[re.Pattern[str], str], ...] = ()

    def aloud(self, text: str, language: Language) -> str:
        def sum_(match: re.Match[str]) -> str:
            currency = _SIGNS[match[1] or match[4]]
            whole, cents = divmod(numbers.parse_decimal(match[2] or match[3], language.locale), Decimal(1))
            name = self.currencies.get(currency) or numbers.get_currency_name(
                currency, int(whole), language.locale
            )
            return f"{whole} {name}" + f" {int(cents * 100)}" * bool(cents)

        text = re.sub(r" ?[(（][A-Z]{3}[)）]|^[-・] ?", "", _SUM.sub(sum_, text), flags=re.MULTILINE)
        for pattern, replacement in self.rewrite:
            text = pattern.sub(replacement, text)
        text = _CODE.sub(lambda code: " ".join(code[0]), text)
        text = re.sub(r"\*{4}|[()（）|]", " ", text)
        lines = (line.strip() for line in text.splitlines() if line.strip())
        return re.sub(
            r" +([.,?])|( ) +",
            r"\1\2",
            " ".join(line if line[-1] in ".?!:。？：" else f"{line}." for line in lines),
        )
