"""EU Regulation 261/2004, and the UK's version of it."""

import datetime as dt
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from airline.domain.airports import airport, distance_km
from airline.rules.decision import NEEDS_PERSON, Decision, refuse

HOUR, DAY = dt.timedelta(hours=1), dt.timedelta(days=1)
OVERSEAS = {"GF", "GP", "MF", "MQ", "RE", "YT"}  # parts of France with country codes of their own
_MEMBERS = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK"
UNION = {*_MEMBERS.split(), *OVERSEAS}
AREA = UNION | {"IS", "LI", "NO"}
IN_DOUBT = {"ECN", "LYR"}  # Ercan and Svalbard: in a member's country, but probably outside the rules
REFUND_DAYS = 7
LONG_DELAY = 3 * HOUR


@dataclass(frozen=True)
class Regime:
    name: str
    currency: str
    sums: tuple[int, int, int]  # by band
    since: dt.date
    until: dt.date = dt.date.max


# A reform is reported to apply from 2027-10-23; its text is not confirmed.
EU = Regime("Regulation (EC) 261/2004", "EUR", (250, 400, 600), dt.date(2005, 2, 17), dt.date(2027, 10, 22))
UK = Regime("UK261", "GBP", (220, 350, 520), dt.date(2021, 1, 1))


@dataclass(frozen=True)
class Journey:
    """From first departure to final destination, whatever the connections."""

    regime: Regime
    km: float
    within_union: bool = False
    overseas: bool = False  # between Europe and a French overseas department

    @property
    def band(self) -> int:
        """0 for short haul, 1 for medium and 2 for long."""
        if self.km <= 1500:
            return 0
        return 1 if self.km <= 3500 or self.within_union else 2

    @property
    def patience(self) -> dt.timedelta:
        """Care is owed from this delay, and a re-routing no later than this may halve the sum."""
        return (2 + self.band) * HOUR

    def source(self, article: str) -> str:
        return f"{self.regime.name}, Art. {article}"


def journey(
    origin: str, destination: str, carrier_country: str, date: dt.date
) -> Journey | Literal["unsure"] | None:
    """Where both regimes cover a flight, that of its departure is used."""
    start, end = airport(origin).country, airport(destination).country
    if origin in IN_DOUBT or (destination in IN_DOUBT and start not in {"GB", *AREA}):
        return "unsure"
    if start in AREA:
        regime = EU
    elif start == "GB":
        regime = UK
    elif end in AREA and carrier_country in AREA:
        regime = EU
    elif (end == "GB" and carrier_country in {"GB", *UNION}) or (end in UNION and carrier_country == "GB"):
        regime = UK
    else:  # Switzerland's rules are not confirmed, nor the UK's for the rest of the area
        inbound = {end, carrier_country} <= {"CH", "GB", *AREA}
        is_airport_unknown = not (start and end)
        return "unsure" if start == "CH" or inbound or is_airport_unknown else None
    if not (end and regime.since <= date <= regime.until):
        return "unsure"
    within = regime is EU and {start, end} <= AREA
    one_end_overseas = (start in OVERSEAS) != (end in OVERSEAS)
    km = distance_km(origin, destination)
    return Journey(regime, km, within_union=within, overseas=within and one_end_overseas)


def for_delay(trip: Journey, late: dt.timedelta, *, extraordinary: bool | None, reduces: bool) -> Decision:
    if late < LONG_DELAY:
        return refuse("under_three_hours", trip.source("7; Sturgeon C-402/07"))
    halved = reduces and trip.band == 2 and late < 4 * HOUR
    return _owed(trip, "long_delay", "7; Sturgeon C-402/07", extraordinary, halved)


def for_cancellation(
    trip: Journey,
    notice: dt.timedelta,
    rerouting: tuple[dt.timedelta, dt.timedelta] | None,
    *,
    extraordinary: bool | None,
    reduces: bool,
) -> Decision:
    """`rerouting` is how much earlier the new flight leaves, and how much later it arrives."""
    if notice >= 14 * DAY:
        return refuse("enough_notice", trip.source("5(1)(c)"))
    earliest, latest = (2 * HOUR, 4 * HOUR) if notice >= 7 * DAY else (HOUR, 2 * HOUR)
    if rerouting and rerouting[0] <= earliest and rerouting[1] < latest:
        return refuse("close_rerouting", trip.source("5(1)(c)"))
    halved = reduces and rerouting is not None and dt.timedelta() < rerouting[1] <= trip.patience
    return _owed(trip, "late_cancellation", "5 and 7", extraordinary, halved)


def for_denied_boarding(trip: Journey, late: dt.timedelta | None, *, reduces: bool) -> Decision:
    """`late` is the replacement's arrival, if known. No cause excuses the airline."""
    if reduces and late is None:
        return refuse(NEEDS_PERSON)
    halved = reduces and late is not None and dt.timedelta() <= late <= trip.patience
    return _owed(trip, "denied_boarding", "4 and 7", False, halved)


def _owed(trip: Journey, rule: str, article: str, extraordinary: bool | None, halved: bool) -> Decision:
    if extraordinary is not False:
        return refuse("extraordinary" if extraordinary else NEEDS_PERSON, trip.source("5(3)"))
    amount = Decimal(trip.regime.sums[trip.band] // (2 if halved else 1))
    source = trip.source(article)
    return Decision(
        allowed=True, rule=rule, amount=Decimal("0.00") - amount, currency=trip.regime.currency, source=source
    )


def owes_care(trip: Journey, departure_delay: dt.timedelta) -> bool:
    return departure_delay >= trip.patience


def may_give_up(departure_delay: dt.timedelta) -> bool:
    return departure_delay >= 5 * HOUR


def downgrade_refund(trip: Journey, price: Decimal) -> Decimal:
    return price * (75 if trip.overseas else (30, 50, 75)[trip.band]) / 100
