"""Airport facts by IATA code."""

from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

import airportsdata


class Airport(NamedTuple):
    city: str
    zone: ZoneInfo | None


@cache
def _airports() -> dict[str, tuple[str, str]]:
    return {code: (facts["city"], facts["tz"]) for code, facts in airportsdata.load("IATA").items()}


def airport(code: str) -> Airport:
    """An unlisted airport goes by its code, and its times keep the zone they came with."""
    city, zone = _airports().get(code, ("", ""))
    return Airport(city or code, ZoneInfo(zone) if zone else None)
