"""docs/tutorial.md, run as one shell script. Its first block installs the package, which .ci/wheel runs."""

import os
import re
import shlex
import subprocess

from tests.cli.run import COMMAND, ROOT
from tests.servers import free_port

BLOCK = re.compile(r"(.*?)```(\w+)\n(.*?)```\n(?:\n```text\n(.*?)```\n)?", re.S)
TYPED = re.compile("^You: (.*\n)", re.M)
NEXT = "=== next block ==="


def as_commands(prose, kind, text, shown):
    """A shell block is run, and any other is an edit to the last file that the prose before it names."""
    visits = "".join(f"curl -fsS -o /dev/null {url}\n" for url in re.findall("<(http.*?)>", prose))
    if kind == "sh":
        typed = "".join(TYPED.findall(shown))
        ending = f" <<'END'\n{typed}END" if typed else " || test $? = 1" if "FAILED" in shown else ""
        return visits + text.strip() + ending
    file = re.findall("`(.*?)`", prose)[-1]
    if kind == "diff":
        old, new = (shlex.quote(line[1:]) for line in text.splitlines())
        return f'old={old} new={new} text=$(<{file}); echo "${{text/"$old"/$new}}" >{file}'
    return f"mkdir -p $(dirname {file}); cat >{file} <<'END'\n{text}END"


def test_the_tutorial_runs_as_written(tmp_path):
    page = (ROOT / "docs/tutorial.md").read_text().replace("8000", str(free_port()))
    blocks = BLOCK.findall(page)[1:]
    script = "".join(f"{as_commands(*block)}\necho {NEXT}\n" for block in blocks)
    (tmp_path / "airline").write_text(f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"\n')
    (tmp_path / "airline").chmod(0o755)
    variables = {"PYTHONPATH": str(ROOT), "PATH": f"{tmp_path}:{os.environ['PATH']}", "no_proxy": "*"}
    done = subprocess.run(
        ["bash", "-ec", f"trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT\n{script}"],
        cwd=tmp_path,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stderr == "Added Ann as supervisor. Their key is shown only this once:\n"
    for (*_, shown), printed in zip(blocks, done.stdout.split(NEXT)[:-1], strict=True):
        for words in re.split("[…\n]", TYPED.sub("", shown)):
            assert words.strip() in printed
