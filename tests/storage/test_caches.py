"""A cache never changes an answer, whatever happens to it."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from airline.domain.records import Paid
from airline.models.cache import load, save
from airline.project.files import BUNDLED, load_yaml

DEMO = BUNDLED / "configs/airlines/demo.yaml"
DAMAGE = {
    "emptied": lambda content: b"",
    "truncated": lambda content: content[:-9],
    "zeroed": lambda content: bytes(len(content)),
    "garbled": lambda content: content.replace(b"}", b"(", 1).replace(b"cancel_fee", b"cancel_fed"),
}


def test_a_change_to_a_record_that_was_read_reaches_no_other_reader_and_no_write(desk):
    system = desk.reservations
    segment = system.booking("JD1919").segments[0]
    (flight,) = system.flights([segment.key])
    fares = dict(flight.fares)
    flight.fares.clear()
    segment.young["child"] = Paid()
    assert system.booking("JD1919").segments[0].young == {}
    assert system.revise([segment.key], lambda stored: stored)[0].fares == fares != {}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_copy_of_a_bundled_file_is_replaced(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    content = load_yaml(DEMO)
    (cached,) = tmp_path.glob("airline-desk/yaml/*")
    cached.write_bytes(damaged := DAMAGE[damage](cached.read_bytes()))
    assert load_yaml(DEMO) == content
    assert cached.read_bytes() != damaged


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    content = load_yaml(DEMO)
    (tmp_path / "file").touch()  # root could write to a read-only folder
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert load_yaml(DEMO) == content


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_arrays_count_as_missing(tmp_path, damage):
    save(path := tmp_path / "fit.npy", {"idf": np.ones(50)})
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert load(path) == {}


def test_a_failed_write_leaves_no_file_behind(tmp_path):
    (tmp_path / "fit.npy").mkdir()
    save(tmp_path / "fit.npy", {"idf": np.ones(50)})
    assert os.listdir(tmp_path) == ["fit.npy"]


def test_writers_at_once_each_read_back_one_whole_file(tmp_path):
    def write_and_read(number):
        save(tmp_path / "fit.npy", {"idf": np.full(100_000, number)})
        return len(np.unique(load(tmp_path / "fit.npy")["idf"]))

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write_and_read, range(20))) == {1}
