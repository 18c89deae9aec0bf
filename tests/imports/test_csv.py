import csv
import io
import shutil

import pytest

from airline.imports.csv_export import CsvExport, csv_files
from tests.chat import NOW
from tests.cli.run import ROOT, airline, objects

SAMPLE = ROOT / "examples/csv"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "export")


def read(folder, desk, problems=None):
    report = pytest.fail if problems is None else problems.append
    return list(
        CsvExport(
            csv_files(folder), desk.reservations, desk.airline, NOW.date(), report, lambda _: None
        ).records()
    )


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_sample_imports_once_and_can_be_cancelled(db_url):
    assert "Added 9 records" in airline("import", SAMPLE, "--db", db_url).stdout
    assert "Added 0 records" in airline("import", SAMPLE / "bookings.csv", "--db", db_url).stdout
    (booking,) = objects(airline("show", "booking", "AK2001", "--json", "--db", db_url))
    assert (booking["destination"], booking["round_trip"], len(booking["passengers"])) == ("MIA", True, 2)
    (answer,) = objects(airline("decide", "--db", db_url, lines=[{"action": "cancel", "booking": "AK2001"}]))
    assert answer["amount"] == "-880.00"


def test_a_european_spreadsheet_gives_the_same_records(folder, desk):
    for path in folder.iterdir():
        header, *rows = csv.reader(io.StringIO(path.read_text()))
        titled = [["Export, week 9"], [], [name.replace("_", " ").title() for name in header], [""] * 3]
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter=";").writerows(titled + rows[::-1])
    edit(folder / "flights.csv", "1240.50", "1.240,50")
    edit(folder / "flights.csv", "2027-03-15", "15.03.2027")
    edit(folder / "bookings.csv", "2027-02-01 08:10", "01/02/2027 8:10 AM")
    edit(folder / "bookings.csv", "2027-03-22", "22/03/2027")
    edit(folder / "bookings.csv", "economy", " Economy")
    edit(folder / "bookings.csv", "880.00", "$880")
    edit(folder / "customers.csv", "0042", "42")
    edit(folder / "bags.csv", "0999123456", "999123456")
    assert sorted(map(repr, read(folder, desk))) == sorted(map(repr, read(SAMPLE, desk)))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "bookings",
            "2027-02-01 08:10",
            "01/02/2027 08:10",
            "bookings.csv:4: booked_at: '01/02/2027 08:10' may be day first",
        ),
        ("bookings", "245.00", "1.245", "bookings.csv:4: paid: '1.245' is not a clear sum"),
        (
            "bookings",
            "245.00",
            "1245.005",
            "paid: '1245.005' has too many decimal places for USD, which has 2",
        ),
        ("bookings", "245.00,USD", "245.50,JPY", "paid: '245.50' has too many decimal places for JPY"),
        ("bookings", "245.00,USD", "245.00,UDS", "currency: 'UDS' is not"),
        ("customers", "1990-04-23", "2055-04-23", "born is in the future"),
        ("bookings", "245.00", "€245", "not a clear sum in USD"),
        ("bookings", "TN3001,c101", "TN3001,c999", "the customer c999 is unknown"),
        (
            "bookings",
            "230.00,Ada King; Will King,880.00",
            "230.00,Ada King; Will King,890.00",
            "bookings.csv:2,3: paid differs",
        ),
        ("flights", "2027-03-16", "2027-03-15", "flights.csv:4: DA10 on 2027-03-15 is on line 3 too"),
        ("flights", "2027-03-16 09:00", "March 2027 09:00", "flights.csv:4: departs: cannot read the date"),
        ("customers", "5100", "5555555555554444", "never the whole number"),
        ("customers", '"7 Bay Road, Miami, FL 33139"', "7 Bay Road, Miami, FL", "more cells than columns"),
        ("bags", "0999123456", "9.99E+08", "a spreadsheet has rounded it"),
    ],
)
def test_a_bad_row_is_named(folder, desk, file, old, new, message):
    edit(folder / f"{file}.csv", old, new)
    problems = []
    with pytest.raises(Exception, match="nothing was imported"):
        read(folder, desk, problems)
    assert message in problems[0] and "5555555555554444" not in str(problems)


def test_every_bad_row_is_named_and_nothing_is_loaded(folder, db_url):
    edit(folder / "flights.csv", "189.00", "cheap")
    edit(folder / "bags.csv", "delayed", "mislaid")
    done = airline("import", folder, "--db", db_url)
    assert (done.returncode, "flights.csv:4" in done.stderr, "bags.csv:2" in done.stderr) == (2, True, True)
    assert airline("show", "booking", "AK2001", "--db", db_url).returncode == 1


def test_one_record_is_counted_in_the_singular(folder):
    customers = folder / "customers.csv"
    customers.write_text("".join(customers.read_text().splitlines(keepends=True)[:2]))
    shown = airline("import", customers, "--db", f"sqlite:///{folder}/desk.db").stdout
    assert "Read 1 customer, 0 flights" in shown and "Added 1 record;" in shown
