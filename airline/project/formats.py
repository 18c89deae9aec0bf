"""Template filters: money, days, times and places in the customer's language."""

import datetime as dt
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any

from babel import dates, lists, numbers, units
from jinja2 import pass_context
from jinja2.runtime import Context

from airline.domain.airports import airport
from airline.language.language import Language


def filters(language: Language) -> dict[str, Callable[..., Any]]:
    def money(amount: Decimal | dict[str, Decimal], currency: str) -> str:
        """Without its sign: the words around it say who pays. An airline's file may list a sum by currency."""
        if isinstance(amount, dict):
            currency = currency if currency in amount else next(iter(amount))
            amount = amount[currency]
        return numbers.format_currency(abs(amount), currency, locale=language.locale)

    def number(value: Decimal) -> str:
        return numbers.format_decimal(abs(value), locale=language.locale)

    def duration(span: dt.timedelta) -> str:
        parts = zip(divmod(int(span.total_seconds()) // 60, 60), ("hour", "minute"), strict=True)
        return " ".join(
            units.format_unit(n, f"duration-{unit}", locale=language.locale) for n, unit in parts if n
        )

    def day(date: dt.date) -> str:
        return dates.format_date(date, language.file.date_format, locale=language.locale)

    def long_date(date: dt.date) -> str:
        return dates.format_date(date, "long", locale=language.locale)

    @pass_context
    def time(context: Context, moment: dt.datetime) -> str:
        clock = getattr(context.get("airline"), "clock", None)
        pattern = {12: "h:mm a", 24: "HH:mm"}[clock] if clock else language.file.time_format
        return dates.format_time(moment.time(), pattern, locale=language.locale)

    def at(moment: dt.datetime, code: str) -> dt.datetime:
        return moment.astimezone(airport(code).zone or moment.tzinfo)

    def zone(moment: dt.datetime) -> str:
        """Such as "CET", or "UTC-5" for one with no name."""
        name, offset = moment.tzname() or "", f"{moment:%z}"
        if name.isalpha():
            return name
        return f"UTC{offset[0]}{int(offset[1:3])}:{offset[3:5]}".removesuffix(":00").removesuffix("+0")

    def city(code: str) -> str:
        return language.cities.get(code) or airport(code).city

    def listed(items: Iterable[object], style: str = "standard") -> str:
        return lists.format_list([str(item) for item in items], style, language.locale)  # type: ignore[arg-type]

    return {
        function.__name__: function
        for function in (money, number, duration, day, long_date, time, at, zone, city, listed)
    }
