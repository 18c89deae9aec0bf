"""The typed fields of a request. Each routine's are also the schema of its tools."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

T = TypeVar("T")
# Models often send one value where a list is wanted.
_AS_LIST = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
Several = Annotated[list[T], Field(max_length=50), _AS_LIST]
AnyNumber = Annotated[list[T], _AS_LIST]  # for bookings, of which a customer may have hundreds
Code = Annotated[str, AfterValidator(lambda code: re.sub(r"\W", "", code).upper()[:20])]


@dataclass(frozen=True)
class OwnWords:
    """What the customer has said themselves, as code reads it. A model cannot add to it."""

    # The first three are worked out only if asked for.
    words: Callable[[], Set[str]] = set  # of their recent messages, and the names and address on record
    reasons: Callable[[], Set[str]] = set
    sums: Callable[[], Set[Decimal]] = set
    place: int | None = None  # in a list, as in "the second"
    has_nothing_more: bool = False
    says_bye: bool = False
    declines: bool = False  # the open offer, before going on to something else

    def hold(self, text: str) -> bool:
        """Whether every word of the text is theirs, and its signs are those of a name or an address."""
        if not text:
            return True
        has_odd_signs = re.search(r"[^\w\s,.'#&/()\-、〒・]", text)
        return words_of(text) <= self.words() and not has_odd_signs


def words_of(text: str) -> frozenset[str]:
    """Japanese has no spaces, so each of its characters counts as a word."""
    return frozenset(re.findall(r"[\u3040-\u9fff]|\d+|[^\W\d\u3040-\u9fff]+", text.casefold()))


class Fields(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)

    def given(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)

    def then(self, later: Self) -> Self:
        """A later call overwrites the fields that it names."""
        return self.model_validate(self.given() | later.given())

    def replacing(self, *dropped: str, **changes: Any) -> Self:
        kept = {name: value for name, value in self.given().items() if name not in dropped}
        return self.model_validate(kept | changes)

    def named(self) -> set[str]:
        """The questions that these fields answer."""
        return set(self.model_fields_set)

    def unvouched(self, own: OwnWords) -> set[str]:
        """The fields that only the customer can know, and that they did not say."""
        return set()


class Manner(Fields):
    """How a call is to be taken. These are arguments of every tool that can lead to an offer."""

    unclear: dict[str, AnyNumber[str]] = Field(
        default_factory=dict, description="Fields to ask about, each with any candidates"
    )
    quote_only: bool = Field(default=False, description="Tell the price, offer nothing")
    also: bool = Field(default=False, description="A further request, not a correction")
