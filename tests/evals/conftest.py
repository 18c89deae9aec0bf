import pytest

from airline.authoring.scaffold import copy_project


@pytest.fixture
def project(tmp_path):
    copy_project(tmp_path / "mine")
    return tmp_path / "mine"


def edit(path, old, new):
    """Replace the first `old`, and return its line."""
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1
