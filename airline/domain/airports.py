"""Airport facts by IATA code."""

import csv
import datetime as dt
import re
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain
from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple
from zoneinfo import ZoneInfo

EARTH_RADIUS_KM = 6371.0


class Airport(NamedTuple):
    city: str
    zone: ZoneInfo | None = None
    country: str = ""
    latitude: float = 0
    longitude: float = 0


@cache
def _table() -> bytes:
    return files("airportsdata").joinpath("airports.csv").read_bytes()


def _line_at(position: int) -> str:
    table = _table()
    return table[table.rfind(b"\n", 0, position) + 1 : table.find(b"\n", position)].decode()


@lru_cache(maxsize=4096)
def airport(code: str) -> Airport:
    """An unlisted airport goes by its code, and its times keep the zone they came with."""
    # Only the lines that hold the code are parsed: all 28,000 would take a tenth of our start-up.
    header = _line_at(0)
    places = re.finditer(f'{code}",'.encode(), _table()) if re.fullmatch("[A-Z]{3}", code) else ()
    for row in csv.DictReader(chain([header], (_line_at(place.start()) for place in places))):
        if row["iata"] == code:
            return Airport(
                row["city"] or code, ZoneInfo(row["tz"]), row["country"], float(row["lat"]), float(row["lon"])
            )
    return Airport(code)


def today_at(code: str, now: dt.datetime) -> dt.date:
    return now.astimezone(airport(code).zone or now.tzinfo).date()


def distance_km(origin: str, destination: str) -> float:
    """Along the great circle."""
    a, b = airport(origin), airport(destination)
    north, east = radians(b.latitude - a.latitude), radians(b.longitude - a.longitude)
    chord = sin(north / 2) ** 2 + cos(radians(a.latitude)) * cos(radians(b.latitude)) * sin(east / 2) ** 2
    return 2 * EARTH_RADIUS_KM * asin(sqrt(chord))
