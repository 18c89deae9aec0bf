"""An airline's own reservation system, as the desk calls it."""

import inspect
import time
from collections.abc import Generator
from functools import partial
from pkgutil import resolve_name
from typing import Any, Protocol, cast

from airline.domain.errors import DeskError, Unsupported
from airline.reservations.protocol import OPTIONAL, REQUIRED, Pricing, Reservations
from airline.swarm.bridge import until, wait


class _Empty(Reservations, Pricing, Protocol):
    pass


class _Adapted:
    def __init__(self, system: object, seconds: float) -> None:
        self._system, self._seconds = system, seconds
        for name in (*REQUIRED, *OPTIONAL):
            method = getattr(system, name, None)
            # A class that inherits the protocol gets its empty methods.
            if method and getattr(method, "__func__", None) is not getattr(_Empty, name):
                setattr(self, name, partial(self._call, name))
        needed = set(REQUIRED)
        if vars(self).keys() & {"quote", "confirm"}:  # a system that prices has these two in place of `apply`
            needed = (needed | {"quote", "confirm"}) - {"apply"}
        if missing := [name for name in (*REQUIRED, *OPTIONAL) if name in needed - vars(self).keys()]:
            raise DeskError(f"The reservation adapter {type(system).__name__} has no method {missing[0]}")

    def __getattr__(self, name: str) -> Any:
        raise Unsupported(name) if name in ("apply", *OPTIONAL) else AttributeError(name)

    def _call(self, name: str, *arguments: object) -> Any:
        def answer() -> Generator[Any, None, None]:
            value = getattr(self._system, name)(*arguments)
            yield wait(value) if inspect.isawaitable(value) else value

        return next(until(time.monotonic() + self._seconds, answer()))


def adapt(system: object, seconds: float = 10) -> Reservations:
    """Awaits async methods, gives each call a time limit, and raises `Unsupported` for what is left out."""
    return cast(Reservations, _Adapted(system, seconds))


def load_adapter(reference: str) -> object:
    """`module:factory`."""
    try:
        return resolve_name(reference)()
    except Exception as error:  # the airline's own code may raise anything
        raise DeskError(f"Cannot load the reservation adapter {reference}: {error!r}") from error
