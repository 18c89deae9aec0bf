"""Our own parsers, and the routines behind them, on seeded nonsense."""

import random
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from airline.domain.errors import DeskError
from airline.imports.csv_export import CsvExport, csv_files
from airline.language.grammar import _RULES
from airline.language.reading import read
from airline.language.text import clean
from airline.project.articles import read_articles
from airline.project.files import read_text
from airline.reservations.demo import DEMO_CUSTOMERS
from tests.chat import NOW, Chat
from tests.cli.run import ROOT

SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
ODD = "0 1 2 3 15 31 99 410 1919 2027 9999 00:00 24:60 5/6 31/2/27 0000-00-00 9999-12-31 1980-02-29 $0 $80 1,2 14C 99K"
NUMERALS = "1st 2nd 20th 30th 0th 99th 3pm 930am 12.50 1,200.50 20.08 999999999999 0001-01-01 31.12.9999 20-го 20日 1º"
JOINTS = (" ", " ", " ", "", "-", ", ")
MORE = "JD1919 MG4410 LF1101 LGA ORD XXX Ann Lee O'Neil - , . ? : ² ½ ٣ 😀"
OPENINGS = [
    *("Cancel my flight", "Change my flight", "My bag is missing", "What am I owed?", "I want a new booking"),
    *("Add bags to my booking", "My name is misspelled", "I want another seat", "I need a receipt"),
    *("Book a flight from New York to Chicago on March 9", "I want to claim expenses for my late bag"),
]


def pieces(language):
    """A few phrases of every tag, so that rare tags are as likely as common ones."""
    entries = (
        text
        for entry in language.file.words.values()
        for text in ([entry] if isinstance(entry, str) else list(entry.values())[:4])
    )
    return [
        phrase.strip(" *|") for text in entries for phrase in text.split(",")[:2]
    ] + f"{ODD} {NUMERALS} {MORE}".split() * 4


def noise(chance, words):
    return "".join(word + chance.choice(JOINTS) for word in chance.choices(words, k=chance.randint(1, 7)))


@pytest.mark.parametrize("code", ["en", "ja", "es", "ru"])
def test_no_run_of_numbers_and_their_words_makes_reading_fail(desk, code):
    """Only the tags that the grammar joins, so that its rare sequences come up."""
    chance, language = random.Random(code), desk.project.languages[code]
    joined = {tag for stage in _RULES for rule in stage for part in rule.parts for tag in part.tags}
    words = [word for word in pieces(language) if any(t.has(*joined) for t in read(word, language).tokens)]
    words += [
        *language.locale.months["format"]["wide"].values(),
        *language.locale.days["format"]["wide"].values(),
    ]
    for _ in range(8000):
        text = clean(noise(chance, words))
        for day in read(text, language).values("day"):
            day.names(NOW.date(), NOW.date())
            day.dates(NOW.date(), NOW.date())


@pytest.mark.parametrize("code", ["en", "ja", "es", "ru"])
def test_no_message_makes_a_turn_fail(fresh_desk, code):
    chance = random.Random(code)
    words = pieces(fresh_desk().project.languages[code])
    for _ in range(50):
        desk = fresh_desk()
        chat = Chat(desk, chance.choice([*DEMO_CUSTOMERS, None]))
        for text in (chance.choice(OPENINGS), *(noise(chance, words) for _ in range(5))):
            assert chat.say(text).reply
        turns = desk.store.transcript(chat.id)
        assert not [event for turn in turns for event in turn.events if event["kind"] == "failure"], [
            t.text for t in turns
        ]


@settings(SEEDED, max_examples=300)
@given(st.text(max_size=60) | st.text("0123456789 ,./:-$€aApPmM", max_size=25))
def test_any_text_is_read_in_order_and_can_be_spoken(desk, text):
    for code, language in desk.project.languages.items():
        tokens = read(clean(text), language).tokens
        assert [token.start for token in tokens] == sorted(token.start for token in tokens)
        assert "\n" not in desk.project.speech[code].aloud(clean(text), language)


@settings(SEEDED, max_examples=300)
@given(
    st.sampled_from(["customers", "flights", "bookings", "bags"]),
    st.integers(0, 999),
    st.integers(0, 12),
    st.text('0123456789,;"\n\r\t -/:.+TZé\x00', max_size=12),
)
def test_a_damaged_csv_file_gives_records_or_an_error(desk, tmp_path, kind, at, length, insert):
    text = (ROOT / f"examples/csv/{kind}.csv").read_text()
    at %= len(text)
    (tmp_path / "damaged.csv").write_text(text[:at] + insert + text[at + length :])
    files = csv_files(ROOT / "examples/csv") | {kind: tmp_path / "damaged.csv"}
    with suppress(DeskError):
        assert list(
            CsvExport(
                files, desk.reservations, desk.airline, desk.clock().date(), lambda _: None, lambda _: None
            ).records()
        )


@settings(SEEDED, max_examples=100)
@given(st.lists(st.sampled_from(["# A", "## B ", "#", "text", "<!--", "-->", "", "\r"]), max_size=12))
def test_any_markdown_gives_articles_with_text(tmp_path, lines):
    (tmp_path / "a.md").write_text("\n".join(lines))
    assert all(
        article.body.strip()
        for article in read_articles({path: read_text(path) for path in tmp_path.glob("*.md")}).values()
    )
