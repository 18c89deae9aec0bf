"""Airport facts by IATA code."""

import datetime as dt
from functools import cache
from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple
from zoneinfo import ZoneInfo

import airportsdata

EARTH_RADIUS_KM = 6371.0


class Airport(NamedTuple):
    city: str
    zone: ZoneInfo | None = None
    country: str = ""
    latitude: float = 0
    longitude: float = 0


@cache
def _airports() -> dict[str, tuple[str, str, str, float, float]]:
    listed = airportsdata.load("IATA").items()
    return {code: (f["city"], f["tz"], f["country"], f["lat"], f["lon"]) for code, f in listed}


def airport(code: str) -> Airport:
    """An unlisted airport goes by its code, and its times keep the zone they came with."""
    if code not in _airports():
        return Airport(code)
    city, zone, *place = _airports()[code]
    return Airport(city or code, ZoneInfo(zone) if zone else None, *place)  # type: ignore[arg-type]


def today_at(code: str, now: dt.datetime) -> dt.date:
    return now.astimezone(airport(code).zone or now.tzinfo).date()


def distance_km(origin: str, destination: str) -> float:
    """Along the great circle."""
    a, b = airport(origin), airport(destination)
    north, east = radians(b.latitude - a.latitude), radians(b.longitude - a.longitude)
    chord = sin(north / 2) ** 2 + cos(radians(a.latitude)) * cos(radians(b.latitude)) * sin(east / 2) ** 2
    return 2 * EARTH_RADIUS_KM * asin(sqrt(chord))
