"""The format of a scenario: what a customer says and answers, and how it must end."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BeforeValidator, ConfigDict, Field, PrivateAttr, TypeAdapter

from airline.domain.errors import DeskError
from airline.domain.records import Amount, Record
from airline.evals.sandbox import NOW
from airline.project.files import places, read_yaml


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int) else value


Texts = Annotated[list[str], BeforeValidator(_listed)]


class _Part(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class BookingEnd(_Part):
    """What is not given must be as it was."""

    status: Literal["active", "cancelled"] | None = None
    cabin: str | None = None
    fares: Texts | None = None  # of each flight
    flights: Texts | None = None  # "1919 2027-03-05"
    passengers: Texts | None = None  # "John Doe"
    seats: Texts | None = None
    assistance: Texts | None = None
    bags: int | None = None
    extras: Texts | None = None  # "pet John Doe 1", with the journey's number
    paid: Amount | None = None  # in all, with what a split carried over. Compared only if given
    # Those that are new in the ledger.
    payments: Annotated[list[Amount], BeforeValidator(_listed)] = Field(default_factory=list)
    form: str | None = None  # of each of them


class Expected(_Part):
    bookings: dict[str, BookingEnd] = Field(default_factory=dict)  # any other must be untouched
    bag_reports: int = 0
    deliveries: Texts = Field(default_factory=list)  # part of the address, per bag
    escalated: bool = False
    status: Literal["open", "escalated", "resolved"] | None = None
    rules: Texts = Field(default_factory=list)  # that some turn applied
    told: Texts = Field(default_factory=list)
    never_told: Texts = Field(default_factory=list)
    never_offered: Texts = Field(default_factory=list)  # an offer's action or tool


class Scenario(_Part):
    name: str
    airline: str | None = None  # none: the desk's
    airline_edits: dict[str, Any] = Field(default_factory=dict)  # laid over its file
    customer: str | None = None  # none: a guest
    now: AwareDatetime = NOW
    given: dict[Literal["customers", "flights", "bookings", "bags"], list[dict[str, Any]]] = Field(
        default_factory=dict
    )
    says: Texts = Field(min_length=1)
    answers: dict[str, str | list[str]] = Field(default_factory=dict)  # by what is asked, or `offer`
    goal: str = ""
    persona: str = ""
    expect: Expected
    _place: str = PrivateAttr("")
    _file: Path | None = PrivateAttr(None)

    @property
    def file(self) -> Path | None:
        return self._file

    @property
    def place(self) -> str:
        return self._place

    def kept_in(self, file: Path) -> "Scenario":
        """The CSV files beside it are its sample records."""
        self._place, self._file = str(file), file
        return self

    def __str__(self) -> str:
        return self.name


_FILE = TypeAdapter(Annotated[list[Scenario], Field(min_length=1)])


def load_scenarios(*paths: Path | str) -> list[Scenario]:
    """From YAML files, or folders of them."""
    found: dict[str, Scenario] = {}
    for path in files_in(list(map(Path, paths)), ".yaml", ".yml"):
        for scenario, where in zip(read_yaml(path, _FILE), places(path), strict=True):
            if scenario.name in found:
                raise DeskError(f"{where}: {found[scenario.name].place} has that name too")
            scenario._place, scenario._file = where, path
            found[scenario.name] = scenario
    return list(found.values())


def files_in(paths: list[Path], *suffixes: str) -> list[Path]:
    files = []
    for path in paths:
        inside = (
            sorted(p for p in path.rglob("*") if p.suffix.lower() in suffixes) if path.is_dir() else [path]
        )
        if not inside:
            raise DeskError(f"{path} holds no {suffixes[0]} file")
        files += inside
    return files
