"""Does anything grow faster than its job?

Usage: python -m benchmarks.growth [PART ...] [--sizes N ...]

Each part runs once for each of its sizes, checks the outcome of what it times, and prints a table with a column for
each size. Times are CPU times, so they leave out any waiting for the disk. It runs on Linux, with SQLite and no key.
"""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks.growth import batches, history, migration, tariff, traveller, turns

# A part is a function of a scratch folder and a size. It yields the name and the value of each measure.
PARTS = {
    "memory": (turns.memory, "Turns served", (10_000, 100_000)),
    "bookings": (turns.among_bookings, "Bookings in the database", (2000, 1_000_000)),
    "turns": (turns.late_in_a_conversation, "Turns in a conversation", (5, 200)),
    "imports": (batches.imports, "Bookings in a CSV export", (30_000, 300_000)),
    "decide": (batches.decide, "Lines to decide", (1000, 10_000)),
    "evals": (batches.evals, "Runs of each scenario", (1, 10)),
    "cases": (batches.open_cases, "Open cases", (1000, 10_000)),
    "traveller": (traveller.measure, "Bookings of one customer", (2, 20, 200)),
    "history": (history.measure, "Stored conversations", (100_000, 1_000_000)),
    "tariff": (tariff.measure, "Rows of conditions", (50, 500)),
    "migrate-bookings": (migration.with_bookings, "Bookings stored by 0.1.0", (100_000, 1_000_000)),
    "migrate-conversations": (
        migration.with_conversations,
        "Conversations stored by 0.1.0",
        (10_000, 100_000),
    ),
}


def run(part, heading, sizes):
    rows = defaultdict(dict)
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            for name, value in part(Path(folder), size):
                rows[name][size] = value
    print(f"\n| {heading} |", *(f"{size:,} |" for size in sizes))
    print("|---" * (len(sizes) + 1) + "|")
    for name, values in rows.items():
        print(f"| {name} |", *(f"{shown(values[size])} |" for size in sizes), flush=True)


def shown(value):
    return f"{value:,.0f}" if isinstance(value, int) or value >= 20 else f"{value:.1f}"


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.growth")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"All by default: {', '.join(PARTS)}")
    parser.add_argument("--sizes", nargs="+", type=int, metavar="N", help="In place of the part's own")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    for name in options.parts or PARTS:
        part, heading, sizes = PARTS[name]
        run(part, heading, options.sizes or sizes)


if __name__ == "__main__":
    main()
