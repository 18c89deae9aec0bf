"""`make bench`: this desk and the OpenAI Agents SDK, side by side against one loopback model.

It prints a table, and exits with status 1 if a target is missed or a case ends wrongly.
"""

import argparse
import multiprocessing
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from airline.project import Project
from benchmarks import easy, ideal_model, processes
from benchmarks.cases import CASES
from benchmarks.hard import playing
from benchmarks.ideal_moves import HARD

ROUNDS = 3
SLOW = 500  # the milliseconds that the model takes, where waiting is measured


class Row(NamedTuple):
    name: str
    ours: float
    peer: float
    target: str = ""
    is_met: bool = True
    bar: tuple[float, float] | None = None  # for the chart: our cost and the target, as shares of the peer's

    def __str__(self):
        verdict = f"{self.target}, {'met' if self.is_met else '**missed**'}" if self.target else "none"
        return (
            f"| {self.name} | {self.ours:.4g} | {self.peer:.4g} | {self.ours / self.peer:.2f} | {verdict} |"
        )


def at_most(share, name, ours, peer):
    return Row(name, ours, peer, f"{share:.2f} or less", ours / peer <= share, (ours / peer, share))


def afresh(measure, *arguments, **options):
    """In a process of its own, so that no side gains from another's imports or caches."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, *arguments, **options).result()


def medians(model, *sides):
    """Each side's figures on the easy mix, over rounds in which the sides take turns."""
    runs = {side: [] for side in sides}
    for _ in range(ROUNDS):
        for side in sides:
            runs[side].append(afresh(easy.measure, model, side))
    return [{key: statistics.median(run[key] for run in own) for key in own[0]} for own in runs.values()]


def cost(model):
    ours, peer = medians(model, "auto", "peer")
    yield at_most(1 / 4, "Model calls per case, easy mix", ours["calls"], peer["calls"])
    yield at_most(1 / 4, "Request KB per case, easy mix", ours["bytes"] / 1000, peer["bytes"] / 1000)
    yield at_most(1 / 3, "CPU ms per case, easy mix", ours["cpu"], peer["cpu"])


def wait(model):
    ours, peer = (
        afresh(easy.measure, model, side, SLOW, easy.WORDINGS, at_once=4) for side in ("auto", "peer")
    )
    yield at_most(1 / 4, "Seconds of waiting per case, easy mix", ours["wait"], peer["wait"])


def hard(model):
    ours, peer = (afresh(playing.measure, model, side, SLOW) for side in ("auto", "peer"))
    yield at_most(1 / 2, "Model calls per case, hard mix", ours["calls"], peer["calls"])
    yield at_most(1 / 2, "Request KB per case, hard mix", ours["bytes"] / 1000, peer["bytes"] / 1000)
    yield at_most(1 / 2, "Seconds of waiting per case, hard mix", ours["wait"], peer["wait"])
    yield Row("Cacheable % of the prompts, hard mix", 100 * ours["cacheable"], 100 * peer["cacheable"])


def reference(model):
    ours, peer = (
        afresh(easy.measure, model, side, count=4, kinds=("cancel",))["calls"] for side in ("hosted", "peer")
    )
    yield Row(
        "Model calls, reference case, hosted", ours, peer, "3 calls", ours <= 3, (ours / peer, 3 / peer)
    )


def runtime(model):
    ours, peer = (side["cpu"] / side["calls"] for side in medians(model, "swarm", "peer alone"))
    yield at_most(1 / 2, "CPU ms per model call, runtime alone", ours, peer)


def start(model):
    reply, usage, peer = processes.start_up()
    yield at_most(3 / 4, "Seconds to first reply, against its import", reply, peer)
    yield at_most(1 / 5, "Seconds for --help, against its import", usage, peer)


def load(model):
    our_rate, ours = processes.under_load(model, "ours", SLOW)
    peer_rate, peer = processes.under_load(model, "peer", SLOW)
    is_met, bar = our_rate >= 4 * peer_rate, (peer_rate / our_rate, 1 / 4)
    yield Row("Cases per second over HTTP", our_rate, peer_rate, "4 or more", is_met, bar)
    yield Row("Peak MB at that load", ours, peer, "under 300 MB", ours < 300, (ours / peer, 300 / peer))


PARTS = {part.__name__: part for part in (cost, wait, hard, reference, runtime, start, load)}


def chart(rows, path):
    from matplotlib.figure import Figure

    rows = [row for row in rows if row.bar]
    # Less is better in every bar, so the rate is drawn as its inverse.
    names = [row.name.replace("Cases per second", "Seconds per case") for row in rows]
    figure = Figure(figsize=(8, 0.4 * len(rows) + 1), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(names, [100 * row.bar[0] for row in rows], color="#1457c5", height=0.6)
    axes.bar_label(bars, fmt="%.0f%%", label_type="center", color="white")
    targets = [100 * row.bar[1] for row in rows]
    axes.scatter(targets, names, marker="|", s=300, color="#c2410c", label="target", zorder=3)
    axes.axvline(100, color="#888", linestyle="--", label="Agents SDK")
    axes.set(xlabel="Ours as a percentage of the Agents SDK's; less is better")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    figure.savefig(path, dpi=110)


def check_that_no_case_opens_with_an_example():
    """The embedded reader learns from the examples, so it would be sure of one."""
    examples = {text.casefold() for routine in Project().routines.values() for text in routine.examples("en")}
    openings = [*HARD, *(text for steps in CASES.values() for text in steps[0].wordings)]
    learned = [text for text in openings if text.casefold() in examples]
    assert not learned, learned


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.versus", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; without one, all")
    parser.add_argument("--chart", metavar="FILE", help="also draw the table")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parts if name not in PARTS]:
        parser.error(f"no part {unknown[0]}: give any of {', '.join(PARTS)}")
    check_that_no_case_opens_with_an_example()
    rows = []
    print("| Measure | Ours | Agents SDK | Ratio | Target |\n|---|---|---|---|---|")
    with ideal_model.running() as model:
        for name in arguments.parts or PARTS:
            for row in PARTS[name](model):
                print(row, flush=True)
                rows.append(row)
    if arguments.chart:
        chart(rows, arguments.chart)
    return 0 if all(row.is_met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
