"""Add a customer's message to a routine's examples."""

from pathlib import Path

from airline.desk import Desk
from airline.domain.errors import DeskError, NotFound
from airline.project.layers import BUNDLED
from airline.project.merging import REMOVE
from airline.review.disguise import Disguise
from airline.review.past import Past
from airline.review.stored import conversation_with_turns, is_customers


def label(desk: Desk, name: str, number: int, routine: str, wording: str | None = None) -> tuple[Path, str]:
    """The file, and the line that it now holds."""
    project = desk.project
    if project.root.resolve() == BUNDLED.resolve():
        raise DeskError("Examples go into your own project: give --project DIR. `airline init` makes one")
    if routine not in project.routines:
        raise DeskError(f"No routine {routine}: give one of {', '.join(project.routines)}")
    conversation, transcript = conversation_with_turns(desk.store, name)
    turn = next((turn for turn in transcript if turn.number == number and is_customers(turn)), None)
    if turn is None:
        raise NotFound(f"Conversation {name} has no message from the customer at turn {number}")
    past = Past(desk.reservations, desk.store, conversation.owner, transcript[0].at)
    text = Disguise(past, transcript).text(turn.text if wording is None else wording)
    # A line that starts so would be a comment, or would take an example out.
    line = " ".join(text.split()).lstrip(f"# {REMOVE}")
    if not line:
        raise DeskError("The example is empty")
    language = turn.reply.language
    for other in project.routines.values():
        if line.casefold() in map(str.casefold, other.examples(language)):
            raise DeskError(f'"{line}" is already an example of {other.name}')
    path = project.root / project.routines[routine].folder / "examples" / f"{language}.txt"
    _append(path, line)
    return path, line


def _append(path: Path, line: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        so_far = path.read_bytes() if path.exists() else b""
        with path.open("a", encoding="utf-8") as file:
            if so_far and not so_far.endswith(b"\n"):
                file.write("\n")
            file.write(f"{line}\n")
    except OSError as error:
        raise DeskError(f"Cannot write {path}: {error.strerror}") from error
