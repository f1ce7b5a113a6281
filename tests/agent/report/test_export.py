import csv
import io
import json
from datetime import date

import openpyxl
import pytest

from agent.report import export
from agent.site.current import current_site
from agent.store.records import Selection, records
from tests.driving import command, exported, heedful

AT = "2030-03-04T23:30:00-05:00"
FORMULA = '=HYPERLINK("x") by the drain'


@pytest.fixture
def round_done(chat):
    chat(user="Maria").say(
        *("hello", "one sixteen", "no, one oh six", "I can't read it because the glass is fogged"),
        *("yes", FORMULA, "nothing yet", "low", "add a note: =1+1", "1200", "yes"),
        at=AT,
    )


def test_json_has_each_current_reading_with_its_history(round_done):
    (run,) = json.loads(heedful("export", "--format", "json").stdout)

    assert (run["user"], run["checklist"], run["asset"]) == ("Maria", "Plant walk", None)
    assert [(r["step"], r["value"], r["status"]) for r in run["readings"]] == [
        ("pressure", 106, "normal"),
        ("stack", None, "skipped"),
        ("leaks", True, "abnormal"),
        ("place", FORMULA, "normal"),
        ("oil", "low", "abnormal"),
        ("meter", 1200, "normal"),
    ]
    pressure, stack = run["readings"][:2]
    assert (pressure["unit"], pressure["normal"]) == ("psi", [80, 125])
    assert (pressure["heard"], pressure["by"], pressure["at"]) == ("no, one oh six", "Maria", AT)
    assert pressure["corrections"] == [116]
    assert pressure["history"][0]["heard"] == "one sixteen"
    assert "the glass is fogged" in stack["reason"]
    assert [note["text"] for note in run["notes"]] == ["=1+1"]


def test_csv_keeps_formulas_as_text(round_done):
    rows = list(csv.DictReader(io.StringIO(command("export", "--format", "csv"))))

    values = [row["value"] for row in rows]
    assert values == ["106", "", "yes", f"'{FORMULA}", "low", "1200", "'=1+1"]


def test_xlsx_marks_abnormal_readings_and_keeps_formulas_as_text(round_done, tmp_path):
    command("export", "--output", tmp_path / "out.xlsx")

    header, *rows = openpyxl.load_workbook(tmp_path / "out.xlsx").active.rows
    cells = [row[[cell.value for cell in header].index("value")] for row in rows]
    assert [cell.value for cell in cells] == [106, None, "yes", FORMULA, "low", 1200, "=1+1"]
    assert [cell.value for cell in cells if cell.fill.fill_type] == ["yes", "low"]
    assert "f" not in {cell.data_type for row in rows for cell in row}


def test_a_withdrawn_reading_stays_in_the_history(chat):
    chat().say("hello", "105", "410", "yes", "by the drain", "actually, no leaks")

    place = exported()[0]["readings"][-1]
    assert (place["step"], place["value"], place["corrections"]) == (
        "place",
        None,
        ["by the drain"],
    )


@pytest.mark.parametrize(
    ("selection", "users"),
    [
        ({"user": "MARIA"}, ["Maria"]),
        ({"user": "nobody"}, []),
        ({"checklist": "forklift"}, ["Bob"]),
        ({"since": date(2030, 3, 5)}, ["Bob"]),
        ({"until": date(2030, 3, 4)}, ["Maria"]),  # by her clock; in UTC it was the 5th
    ],
)
def test_runs_are_selected(round_done, chat, selection, users):
    chat("forklift", "Bob").say("hello", "1200", at="2030-03-05T08:00:00-05:00")

    assert [run["user"] for run in exported(**selection)] == users


def test_an_empty_site_exports_an_empty_list():
    assert json.loads(command("export", "--format", "json")) == []


def test_a_workbook_goes_on_to_another_sheet_when_one_is_full(round_done, monkeypatch):
    monkeypatch.setattr(export, "_ROWS_A_SHEET", 4)
    sink = io.BytesIO()

    export.write_xlsx(records(current_site().database, Selection()), sink)

    sheets = [list(sheet.values) for sheet in openpyxl.load_workbook(sink)]
    assert [(rows[0][0], len(rows) - 1) for rows in sheets] == [("run", 4), ("run", 3)]
