"""The turns that went badly."""

from typing import Annotated

from fastapi import APIRouter, Query

from airline.review.groups import MOST_CONVERSATIONS, Review, review
from airline.review.stored import Days
from airline.review.troubles import Kind
from airline.service.context import Day, IntegrationOrStaff

router = APIRouter(prefix="/v1", tags=["Cases"])


@router.get("/review")
def turns_to_review(
    service: IntegrationOrStaff,
    since: Day | None = None,
    until: Day | None = None,
    kind: Kind | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 20,
    most: Annotated[
        int, Query(ge=1, le=100_000, description="Conversations to read, from the newest")
    ] = MOST_CONVERSATIONS,
) -> Review:
    """The turns that went badly, grouped by likeness and ranked by count. Days are in UTC, both included."""
    return review(service.desk, Days(since, until), kind, limit, most)
