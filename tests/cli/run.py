import json
import os
import subprocess
import sys
from pathlib import Path

from tests.chat import NOW

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-c", "from airline.cli import main; main()"]


def airline(*arguments, lines=(), command=COMMAND, **variables):
    text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
    environment = {**os.environ, "AIRLINE_NOW": NOW.isoformat(), **variables}
    done = subprocess.run(
        [*command, *map(str, arguments)], input=text, capture_output=True, text=True, env=environment
    )
    assert "Traceback" not in done.stderr
    return done


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
