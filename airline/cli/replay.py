"""`eval replay`."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from textwrap import indent

from airline.cli.console import print_json
from airline.cli.options import Options
from airline.cli.review import stored_in
from airline.desk.store import Store
from airline.domain.errors import DeskError
from airline.evals.replay import Replayed, replay
from airline.review.stored import Days, is_customers, transcripts
from airline.storage import Database
from airline.wiring import OWN_STORE, open_desk, open_reservations


def replay_stored(
    options: Options, edited: Path, names: list[str], days: Days, limit: int, *, as_json: bool
) -> bool:
    """True if nothing differs."""
    settings = stored_in(options)
    store = Store(Database(settings.db or OWN_STORE, migrate=False))  # a migration is a write
    source = open_reservations(settings, store.database)
    # A hosted model costs money and varies by itself, so it reads only when asked to.
    apart: Options = {"mode": "embedded"} | options | {"db": "sqlite://", "reservations": ""}
    changed: Options = apart | {"project": edited}
    desks = open_desk(**apart), open_desk(**changed)
    played = differing = in_sums = strayed = failed = 0
    for name in names or islice(_started_in(store, days), limit):
        try:
            result = replay(name, store, source, *desks)
        except DeskError as error:
            if names:
                raise
            failed += 1
            if as_json:
                print_json({"conversation": name, "error": error})
            else:
                print(f"{name}: {error}\n")
            continue
        played += 1
        if not result.as_stored:
            strayed += 1
        if result.differences:
            differing += 1
        if any(one.in_sums for one in result.differences):
            in_sums += 1
        if as_json:
            print_json(result.model_dump(mode="json"))
        else:
            _show(result)
    if not played:
        raise DeskError("There is no conversation to replay")
    if not as_json:
        print(f"{played:,} replayed: {differing:,} would differ, {in_sums:,} of them in offers or sums.")
        if strayed:
            print(f"{strayed:,} took another course on the current project than they did at the time.")
        if not names and played + failed == limit:
            print(f"Stopped at --limit {limit}.")
    return not (differing or failed)


def _started_in(store: Store, days: Days) -> Iterator[str]:
    for name, turns in transcripts(store, days):
        if turns[0].at in days and any(map(is_customers, turns)):
            yield name


def _show(result: Replayed) -> None:
    if result.not_restored:
        print(
            f"{result.conversation}: warning: cannot restore {', '.join(result.not_restored)}. A later write "
            "kept no copy of the booking (0.1.0 kept none), so the replay starts with that write in place.\n"
        )
    for one in result.differences:
        note = "" if result.as_stored else " (not as it went at the time)"
        print(f'{result.conversation} {one.turn}{note}: "{one.text}"')
        for sign, answer in (("  - ", one.current), ("  + ", one.edited)):
            sums = [*(f"[offers {x}]" for x in answer.offered), *(f"[writes {x}]" for x in answer.written)]
            print(indent("\n".join([answer.reply, *(sums if one.in_sums else ())]), sign))
        print()
