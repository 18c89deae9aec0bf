"""Turn a stored conversation into a scenario that passes, with personal details replaced."""

from pathlib import Path
from typing import Any

import yaml

from airline.desk import Desk
from airline.domain.errors import DeskError
from airline.evals.replay import course, play
from airline.evals.runner import EvalRun
from airline.evals.scenario_file import Expected, Scenario
from airline.evals.scenarios import KINDS, Ending, scenario_case
from airline.review.disguise import Disguise
from airline.review.past import Past
from airline.review.stored import conversation_with_turns, is_customers


def capture(desk: Desk, name: str, file: Path, airline: str | None = None) -> tuple[str, bool]:
    """The YAML, to be kept as `file`, and whether it takes the course that the conversation took."""
    conversation, transcript = conversation_with_turns(desk.store, name)
    turns = list(filter(is_customers, transcript))
    past = Past(desk.reservations, desk.store, conversation.owner, transcript[0].at)
    play(desk, past, conversation.customer, turns)  # to learn which flights it looks at
    disguise = Disguise(past, transcript)
    says = [disguise.text(turn.text) for turn in turns]
    # Flights are laid over sample ones with the same key, so theirs spell out every field.
    given = {
        key: [
            disguise.record(record.model_dump(mode="json", exclude_defaults=key != "flights"))
            for record in past.records
            if type(record) is kind
        ]
        for key, kind in KINDS.items()
    }
    content: dict[str, Any] = {
        "name": " ".join(says[0].split())[:80],
        "airline": airline,
        "customer": disguise.record(conversation.customer, "customer"),
        "now": turns[0].at.isoformat(),
        "says": says,
        "expect": {},
        "given": {key: records for key, records in given.items() if records},
    }
    endings: list[Ending] = []
    for _ in range(2):  # first to see how it ends, then to see that it passes
        scenario = Scenario.model_validate(content).kept_in(file)
        result = EvalRun(desk).one(scenario_case(scenario, desk, seen=endings.append))
        if not endings:
            break
        content["expect"] = _plain(endings[0].as_expected())
    if not result.passed:
        raise DeskError(f"Conversation {name} gives no scenario that passes: {'; '.join(result.problems)}")
    is_faithful = [course(turn.reply) for turn in turns] == list(map(course, endings[0].replies))
    content = {key: value for key, value in content.items() if value or key == "expect"}
    text = yaml.safe_dump([content], sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
    return text, is_faithful


def _plain(expected: Expected) -> dict[str, Any]:
    return expected.model_dump(mode="json", exclude_defaults=True)
