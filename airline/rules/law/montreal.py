"""The Montreal Convention: baggage on international trips, and on EU airlines' domestic ones."""

import datetime as dt
from decimal import Decimal
from typing import Literal

LIABILITY = "Montreal Convention, Art. 22(2)"
COMPLAINT = "Montreal Convention, Art. 31(2)"
BAG_LIMITS = {dt.date(2019, 12, 28): Decimal(1288), dt.date(2024, 12, 28): Decimal(1519)}  # SDR per passenger
LOST_AFTER_DAYS = 21  # Art. 17(3)
COMPLAINT_DAYS = {"damage": 7, "delay": 21}


def is_lost(due: dt.date, today: dt.date) -> bool:
    return (today - due).days > LOST_AFTER_DAYS


def last_day_to_complain(about: Literal["damage", "delay"], received: dt.date) -> dt.date:
    return received + dt.timedelta(days=COMPLAINT_DAYS[about])
