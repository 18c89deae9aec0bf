"""A CSV file as people save it: any common separator, a title above the header, empty rows."""

import csv
import datetime as dt
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import islice, product
from pathlib import Path

from babel.numbers import get_currency_precision, is_currency
from dateutil import parser
from dateutil.relativedelta import relativedelta

from airline.domain.errors import DeskError

HEADER_WITHIN = 50  # lines
_NOTHING = ("", "n/a", "null")
_YES, _NO = ("yes", "y", "true", "t", "1", "x"), ("no", "n", "false", "f", "0", "")
_NUMERIC_DATE = re.compile(r"(?<![\d/.-])(\d\d?)([/.-])(\d\d?)\2\d\d(?:\d\d)?(?!\d)")
# 1,234,567.89 or 1.234.567,89: one mark between the thousands, and the other before any decimals.
_GROUPED = re.compile(
    r"(?P<whole>\d{1,3}(?P<mark>[.,])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](?P<fraction>\d+))?"
)
_SIGNS = {"$": "DCN", "€": "R", "£": "P", "¥": "Y"}  # by the last letter of the currencies that use them


_is_currency = lru_cache(is_currency)


def keyword(text: str) -> str:
    """ "Last Name", "lastName" and "last-name." are last_name."""
    text = re.sub("(?<=[a-z])(?=[A-Z])", "_", unicodedata.normalize("NFKC", text))
    return re.sub(r"[\W_]+", "_", text.casefold()).strip("_")


class Sheet:
    def __init__(self, path: Path, required: Collection[str], advance: Callable[[int], None]) -> None:
        """`advance` hears how many characters were read."""
        self.path, self._advance = path, advance
        top, best = list(islice(self._lines(), HEADER_WITHIN)), set[str]()
        for (number, line), separator in product(enumerate(top), ",;\t|"):
            self.columns = [keyword(cell) for cell in line.split(separator)]
            best = max(best, set(required) & set(self.columns), key=len)
            if len(best) == len(required):
                self._header, self.separator = number, separator
                break
        else:
            raise DeskError(
                f"{path}: no header row with the columns {', '.join(sorted(set(required) - best))}"
            )
        if twice := {name for name in self.columns if name and self.columns.count(name) > 1}:
            raise DeskError(f"{path}:{self._header + 1}: the column {twice.pop()} is there twice")

    def _lines(self) -> Iterator[str]:
        try:
            with self.path.open(encoding="utf-8-sig", newline="") as file:
                yield from file
        except UnicodeDecodeError as error:
            raise DeskError(f"{self.path}: not UTF-8 text; save it as CSV UTF-8") from error
        except OSError as error:
            raise DeskError(f"{self.path}: {error.strerror}") from error

    def rows(self) -> Iterator["SheetRow"]:
        lines = islice(self._lines(), self._header + 1, None)
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
        line = self._header + 2  # on which the next row starts, counted from 1
        try:
            for cells in reader:
                self._advance(sum(map(len, cells)) + len(cells))
                cells = [cell.strip() for cell in cells]
                repeats_header = all(keyword(a) == b for a, b in zip(cells, self.columns, strict=False))
                if any(cells) and not repeats_header:
                    yield SheetRow(self, line, cells)
                line = self._header + reader.line_num + 2
        except csv.Error as error:
            raise DeskError(
                f"{self.path}:{line}: a quotation mark is not closed or misplaced ({error})"
            ) from error

    @cached_property
    def positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.columns)}

    @cached_property
    def day_first(self) -> bool | None:
        """What the file's other dates show of 03/04/2027, if they agree."""
        orders = set()
        for line in self._lines():
            for first, mark, second in _NUMERIC_DATE.findall(line):
                is_telling = mark == "." or max(int(first), int(second)) > 12
                if is_telling:
                    orders.add(int(second) <= 12)
        return orders.pop() if len(orders) == 1 else None


@dataclass(frozen=True)
class SheetRow:
    """Each reader raises a `ValueError` that names the column."""

    sheet: Sheet
    line: int
    cells: list[str]

    def check_width(self) -> None:
        if any(self.cells[len(self.sheet.columns) :]):
            raise ValueError(
                f"more cells than columns; put a value that holds {self.sheet.separator!r} in quotes"
            )

    def text(self, column: str, *, required: bool = False) -> str:
        position = self.sheet.positions.get(column, len(self.cells))
        value = self.cells[position] if position < len(self.cells) else ""
        if value.casefold() in _NOTHING and value != "Null":  # Null is a surname
            if required:
                raise ValueError(f"{column} is empty")
            return ""
        if "\0" in value:
            raise ValueError(f"{column} holds a NUL character")
        return " ".join(unicodedata.normalize("NFC", value).split())

    def name(self, column: str, *, required: bool = True) -> str:
        """An id or a code, which a spreadsheet may have taken for a number."""
        value = unicodedata.normalize("NFKC", self.text(column, required=required))
        if re.fullmatch(r"\d[.,]\d+E\+\d+", value, re.IGNORECASE):
            raise ValueError(f"{column}: a spreadsheet has rounded it to {value}; export the column as text")
        return re.sub(r"^'?(\d+)(?:\.0)?$", r"\1", value)

    def keyword(self, column: str, default: str | None = None) -> str:
        return keyword(self.text(column, required=default is None)) or default or ""

    def flag(self, column: str) -> bool:
        if (value := self.keyword(column, "")) not in _YES + _NO:
            raise ValueError(f"{column}: {value!r} is neither yes nor no")
        return value in _YES

    def count(self, column: str) -> int:
        if not (value := self.name(column, required=False) or "0").isdecimal():
            raise ValueError(f"{column}: {value!r} is not a whole number")
        return int(value)

    def holding(self, column: str, value: str) -> "SheetRow":
        position = self.sheet.positions[column]
        return replace(self, cells=[*self.cells[:position], value.strip(), *self.cells[position + 1 :]])

    def parts(self, column: str) -> list["SheetRow"]:
        """For a cell that holds a list, a row with each item in its place."""
        value = self.text(column)
        return [self.holding(column, item) for item in re.split("[;|]", value)] if value else []

    def currency(self) -> str | None:
        code = self.keyword("currency", "").upper() or self.text("currency")
        if code and not _is_currency(code):
            raise ValueError(f"currency: {code!r} is not a three-letter code such as EUR")
        return code or None

    def money(self, column: str, currency: str) -> Decimal:
        written = unicodedata.normalize("NFKC", self.text(column, required=True))
        value, places = re.sub(r"[ '’]", "", written.replace(currency, "")), get_currency_precision(currency)
        for sign, endings in _SIGNS.items():
            value = value.strip(sign) if currency[-1:] in endings else value
        if re.fullmatch(r"[\d.,]+E[+-]?\d+", value, re.IGNORECASE):
            raise ValueError(f"{column}: a spreadsheet may have rounded it to {written}; write it in full")
        has = f"{currency}, which has {places or 'no'} decimal places"
        if (amount := _number(value, self.sheet.separator, places)) is None:
            example = f"{1234.5:.{places}f}"
            raise ValueError(f"{column}: {written!r} is not a clear sum in {has}; write it as {example}")
        if len(amount.partition(".")[2].rstrip("0")) > places:
            raise ValueError(f"{column}: {written!r} has too many decimal places for {has}")
        return Decimal(amount)

    def date(self, column: str) -> dt.date:
        return self._moment(column)[0].date()

    def birthday(self, column: str, today: dt.date) -> dt.date:
        """A year of two digits is the latest that is not in the future."""
        if (born := self.date(column)) <= today:
            return born
        if str(born.year) in self.text(column):
            raise ValueError(f"{column} is in the future")
        return born - relativedelta(years=100)

    def time(self, column: str, zone: dt.tzinfo | None) -> dt.datetime:
        """In `zone`, unless it has an offset of its own."""
        moment, has_time = self._moment(column)
        if not has_time:
            raise ValueError(f"{column} needs a time of day, as in 2027-03-04 15:00")
        if not (moment.tzinfo or zone):
            raise ValueError(
                f"{column} needs an offset, as in 2027-03-04T15:00-05:00: the airport is not known"
            )
        return moment if moment.tzinfo else moment.replace(tzinfo=zone)

    def _moment(self, column: str) -> tuple[dt.datetime, bool]:
        """The moment, and whether the cell gives a time of day."""
        value, day_first = unicodedata.normalize("NFKC", self.text(column, required=True))[:60], False
        parts = _NUMERIC_DATE.search(value)
        if parts and int(parts[1]) != int(parts[3]):
            first, second = int(parts[1]), int(parts[3])
            # A number above 12 is the day. Otherwise the file's other dates tell.
            shown = first > 12 if max(first, second) > 12 else self.sheet.day_first
            if shown is None:
                raise ValueError(
                    f"{column}: {value!r} may be day first or month first; write it as 2027-03-04"
                )
            day_first = shown
        try:
            return _parse(value, day_first), bool(re.search(r"\d:\d|\d ?[ap]\.?m", value, re.IGNORECASE))
        except (ValueError, OverflowError):
            raise ValueError(f"{column}: cannot read the date {value!r}; write it as 2027-03-04") from None


def _number(value: str, separator: str, places: int) -> str | None:
    """With a decimal point and no grouping. None if it is no number, or if it could be two, as 1.245 can."""
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", value):
        return _with_three_digits(value, separator, places)
    if plain := re.fullmatch(r"(\d+)(?:[.,](\d+))?", value):
        return f"{plain[1]}.{plain[2] or 0}"
    if grouped := _GROUPED.fullmatch(value):
        whole = grouped["whole"].replace(grouped["mark"], "")
        return f"{whole}.{grouped['fraction'] or 0}"
    return None


def _with_three_digits(value: str, separator: str, places: int) -> str | None:
    """In 1.245 or 1,245 the mark may start the decimals or group the thousands. The file and the currency tell."""
    before, mark, after = value[:-4], value[-4], value[-3:]
    decimal_mark = "," if separator == ";" else "."
    if places == 3 and mark == decimal_mark:
        return f"{before}.{after}"
    groups_thousands = mark == "," and (separator == "," or places == 0)
    return before + after if groups_thousands else None


@lru_cache(maxsize=4096)
def _parse(value: str, day_first: bool) -> dt.datetime:
    if re.fullmatch(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:[\d:.+Z-]+)?", value):
        return dt.datetime.fromisoformat(value)
    # dateutil fills in what is missing, so a date is whole only if two fillings agree.
    first, second = (
        parser.parse(value, dayfirst=day_first, default=dt.datetime(n, n, n), tzinfos=_zone)  # noqa: DTZ001
        for n in (4, 8)
    )
    if first != second:
        raise ValueError(value)
    return first


def _zone(name: str | None, offset: int | None) -> dt.tzinfo | None:
    if name and offset is None:
        raise ValueError(name)  # "CST" is three different zones
    return None if offset is None else dt.timezone(dt.timedelta(seconds=offset))
