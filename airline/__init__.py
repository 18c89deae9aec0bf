"""Airline customer service: the model talks, code decides."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from airline.policies import Policies
    from airline.wiring import open_desk

__all__ = ["Policies", "open_desk"]
_HOMES = {"Policies": "airline.policies", "open_desk": "airline.wiring"}


def __getattr__(name: str) -> Any:
    """Loaded on first use, so that `airline.swarm` and `--help` do not pay for the desk."""
    if name not in _HOMES:
        raise AttributeError(f"module 'airline' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
