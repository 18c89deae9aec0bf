"""A report as text, JUnit XML or one HTML page."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from jinja2 import Environment, StrictUndefined

from airline.evals.results import CaseResult, Report
from airline.language.text import without_controls

FAILURES_SHOWN = 20


def summary(report: Report) -> list[str]:
    spent = [report.spent(what) for what in ("model_calls", "input_tokens", "output_tokens")]
    waits = sorted(result.seconds for result in report.results)
    lines = [
        f"{report.suite}: {report.correct} of {report.total} passed ({report.accuracy:.1%}) in {report.seconds:.1f} s",
        ", ".join(f"pass^{k} {share:.1%}" for k, share in report.pass_k.items()),
        f"Mode {report.mode}. Answered by: "
        + ", ".join(f"{name} ({n})" for name, n in report.models.items()),
        "{:,} hosted calls, {:,} tokens in, {:,} out".format(*spent)
        + f"; {waits[len(waits) // 2] * 1000:.0f} ms for the median case",
    ]
    if report.unread:
        lines.append(f"No hosted model read the policy prose of: {', '.join(report.unread)}")
    if report.judged:
        lines.append("Judge: " + ", ".join(f"{n} {status}" for status, n in report.judged.items()))
    if report.regressions is not None:
        lines.append(f"Regressed since the baseline: {len(report.regressions)}")
        lines += [f"  {name}" for name in report.regressions]
    return lines


def as_text(report: Report) -> str:
    failed = list({result.id: result for result in report.failed}.values())
    lines = []
    for result in failed[:FAILURES_SHOWN]:
        lines += [
            f"FAILED {result.id[:200]}  ({result.place})",
            *(f"  {problem}" for problem in result.problems),
        ]
    if len(failed) > FAILURES_SHOWN:
        lines.append(f"… and {len(failed) - FAILURES_SHOWN} more, which --html and --json list")
    if lines:
        lines.append("")
    return without_controls("\n".join(lines + summary(report)))


def as_junit(report: Report) -> str:
    counts = {
        "tests": str(report.total),
        "failures": str(len(report.failed)),
        "time": f"{report.seconds:.3f}",
    }
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, name=report.suite)
    SubElement(suite, "system-out").text = "\n".join(summary(report))
    for result in report.results:
        case = SubElement(suite, "testcase", classname=report.suite, name=result.id, time=str(result.seconds))
        if result.problems:
            SubElement(case, "failure", message="; ".join(result.problems)).text = _transcript(result)
        SubElement(case, "system-out").text = f"Answered by: {' + '.join(result.answered_by) or 'no model'}"
    return re.sub("[\ufffe\uffff]", "", without_controls(tostring(root, encoding="unicode")))


def _transcript(result: CaseResult) -> str:
    return "\n".join([result.place, *(f"{line['role']}: {line['content']}" for line in result.transcript)])


def as_html(report: Report) -> str:
    page = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(page)
    labels = sorted({label for pair in report.confusion for label in pair})
    return without_controls(template.render(report=report, summary=summary(report), labels=labels))
