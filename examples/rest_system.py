"""The demo airline behind a REST API, for `rest_adapter.py` to talk to: `python examples/rest_system.py`."""

import datetime as dt
from typing import Annotated

import uvicorn
from fastapi import FastAPI, Header, HTTPException, Query

from airline.domain.records import FlightKey
from airline.domain.writes import Write
from airline.reservations import Conflict
from airline.settings import Settings
from airline.wiring import open_reservations


def create_system(records):
    app = FastAPI()

    @app.get("/customers")
    def customers(id: str):
        return list(filter(None, [records.customer(id)]))

    @app.get("/bookings")
    def bookings(code: str = "", customer: str = ""):
        return list(filter(None, [records.booking(code)])) if code else records.bookings(customer)

    @app.get("/flights")
    def flights(key: Annotated[list[str], Query()]):
        pairs = (one.rsplit("@", 1) for one in key)
        return records.flights({FlightKey(number, dt.date.fromisoformat(date)) for number, date in pairs})

    @app.get("/departures")
    def departures(origin: str, date: dt.date):
        return records.departures(origin, date)

    @app.get("/bags")
    def bags(booking: str):
        return records.bags(booking)

    @app.put("/bags/{bag}/report")
    def report(bag: str, prefix: str):
        return records.report_bag(bag, prefix)

    @app.post("/writes")
    def write(write: Write, idempotency_key: Annotated[str, Header()]):
        try:
            getattr(records, write.operation)(idempotency_key, write)
        except Conflict as error:
            raise HTTPException(409, str(error)) from None

    return app


if __name__ == "__main__":
    uvicorn.run(create_system(open_reservations(Settings.read())), port=8100)
