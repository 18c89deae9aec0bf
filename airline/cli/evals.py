"""`eval functions`, `eval scenarios` and `eval tau`."""

import filecmp
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from rich.console import Console
from rich.progress import Progress

from airline.cli.console import print_json
from airline.domain.errors import DeskError
from airline.evals.functions import function_cases
from airline.evals.recordings import Recordings
from airline.evals.reports import as_html, as_junit, as_text
from airline.evals.results import Baseline
from airline.evals.runner import EvalCase, EvalRun
from airline.evals.sandbox import NOW, demo_sandbox
from airline.evals.scenario_file import files_in, load_scenarios
from airline.evals.scenarios import scenario_case
from airline.evals.tau import tau_cases
from airline.project.files import read_json
from airline.project.layers import BUNDLED, SCENARIOS
from airline.project.project import DEMO
from airline.settings import Settings
from airline.swarm import DEFAULT_MODEL, HostedModel, ScriptedModel
from airline.wiring import open_desk


@dataclass(kw_only=True)
class Evaluation:
    options: dict[str, Any]
    repeats: int
    match: str
    workers: int
    max_calls: int | None
    min_accuracy: float
    baseline: Path | None
    as_json: bool
    out: Path | None
    junit: Path | None
    html: Path | None
    recordings: Recordings | None = None
    record: Path | None = None

    def use_recordings(self, record: Path | None, recorded: Path | None) -> None:
        if not (path := record or recorded):
            return
        if record and (recorded or self.repeats > 1):
            raise DeskError("--record takes one attempt at each case, and does not go with --recorded")
        if self.options.get("mode") == "embedded":
            raise DeskError("Recordings are of a hosted model, which --mode embedded never asks")
        self.options, self.record = {"mode": "hosted"} | self.options, record
        if recorded == Path("bundled"):
            path = BUNDLED / "evals/recordings.json"
        if recorded or (path.is_file() and path.stat().st_size):
            self.recordings = read_json(path, TypeAdapter(Recordings))
        else:
            self.recordings = Recordings(played_by=Settings.read(**self.options).model or DEFAULT_MODEL)

    def functions(self, files: list[Path], agent: str | None) -> bool:
        run = self._run()
        now = Settings.read(**self.options).now or NOW
        run.desk = demo_sandbox(now, run.desk.airline.demo_records).copy_for(run.desk)
        project = run.desk.project
        folder = project.layers.evals("eval_cases")
        if not files and folder == BUNDLED / "evals/eval_cases" and project.default_airline != DEMO:
            raise DeskError(
                "The bundled cases expect the demo's customers and languages. "
                f"Write your own in evals/eval_cases/, or name them to run them anyway: {folder}"
            )
        paths = files_in(files or [folder], ".json")
        if agent and not files:
            paths, agent = [path for path in paths if path.stem == f"{agent}_cases"], None
        return self._report(
            "functions", run, [c for p in paths for c in function_cases(p, run.desk.project, agent)]
        )

    def scenarios(self, files: list[Path], *, simulate: bool, judged: bool) -> bool:
        run = self._run(judged=judged, plays_customer=simulate)
        paths = files or [run.desk.project.layers.evals("scenarios")]
        found = load_scenarios(*paths)
        airline = Path(Settings.read(**self.options).airline or run.desk.project.default_airline).stem
        if not files and airline != DEMO:
            found = [one for one in found if one.airline == airline or not _is_bundled(one.file)]
            if not found:
                raise DeskError(
                    f"No scenario is about {airline}: the bundled ones expect the demo's fares and customers. "
                    f"Write your own in {SCENARIOS}/, or name the files to run"
                )
        suite = "scenarios"
        if self.recordings and not self.record:
            suite += f" (recorded from {self.recordings.played_by})"
            if simulate:
                raise DeskError("A model-played customer says something new each time: leave out --simulate")
            if not files:  # those in files that were named must all have a recording
                if gone := self.recordings.cases.keys() - {one.name for one in found}:
                    raise DeskError(f"Stale recording: there is no scenario {min(gone)!r}")
                found = [one for one in found if one.name in self.recordings.cases]
        return self._report(suite, run, [scenario_case(one, run.desk, simulate=simulate) for one in found])

    def tau(self, tasks: Path, data: Path | None, play: str, *, judged: bool) -> bool:
        self.options = {"airline": "tau"} | self.options
        run = self._run(judged=judged, plays_customer=play == "model")
        return self._report(f"tau ({play})", run, tau_cases(tasks, data or tasks.parent, play))

    def _run(self, *, judged: bool = False, plays_customer: bool = False) -> EvalRun:
        settings = Settings.read(**self.options)
        hosted = HostedModel(api=settings.api) if os.environ.get("OPENAI_API_KEY") else None
        if plays_customer and not hosted:
            raise DeskError("A model-played customer needs OPENAI_API_KEY")
        # Evals never touch the airline's own data, whatever --db and its variable say.
        self.options.update(db="sqlite://", reservations="")
        plays_back = self.recordings and not self.record
        desk = open_desk(hosted=ScriptedModel() if plays_back else hosted, any_routes=True, **self.options)
        model = settings.model or DEFAULT_MODEL
        return EvalRun(
            desk,
            hosted,
            model,
            repeats=self.repeats,
            workers=self.workers,
            max_calls=self.max_calls,
            judged=judged,
            recordings=self.recordings,
            is_recording=bool(self.record),
        )

    def _report(self, suite: str, run: EvalRun, cases: list[EvalCase]) -> bool:
        cases = [case for case in cases if self.match.casefold() in case.id.casefold()]
        if not cases:
            raise DeskError("No case matches")
        baseline = self.baseline and read_json(self.baseline, TypeAdapter(Baseline))
        for path in filter(None, (self.out, self.junit, self.html, self.record)):
            _write(path, "", "a")  # before any paid request
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            bar = progress.add_task(suite, total=len(cases) * self.repeats)
            report = run.all(suite, cases, lambda: progress.advance(bar))
        if self.record and self.recordings:
            self.recordings.cases = dict(sorted(self.recordings.cases.items()))
            _write(self.record, self.recordings.model_dump_json(indent=1, exclude_defaults=True) + "\n")
        if baseline:
            report.compare(baseline)
        if self.out:
            _write(self.out, json.dumps(report.as_json(), indent=1, ensure_ascii=False))
        if self.junit:
            _write(self.junit, as_junit(report))
        if self.html:
            _write(self.html, as_html(report))
        if self.as_json:
            print_json(report.as_json())
        else:
            print(as_text(report))
        return report.accuracy >= self.min_accuracy and not report.regressions


def _is_bundled(file: Path | None) -> bool:
    """Whether it is a bundled scenario file, or an unedited copy of one."""
    if file is None:
        return False
    original = BUNDLED / SCENARIOS / file.name
    return original.is_file() and filecmp.cmp(file, original, shallow=False)


def _write(path: Path, text: str, mode: str = "w") -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode, encoding="utf-8", errors="replace") as file:
            file.write(text)
    except OSError as error:
        raise DeskError(f"Cannot write {path}: {error.strerror}") from error
