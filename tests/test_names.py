import ast
from collections import defaultdict
from pathlib import Path

import airline


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in Path(airline.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path.name)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
