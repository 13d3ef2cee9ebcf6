import json

import pytest

from app.cli import main
from tests.engine.histories.store.written import hand_text

CUT_LINE = 2 * hand_text(1).count("\n") + 1


@pytest.fixture(autouse=True)
def history(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "table.txt").write_text(hand_text(1) + hand_text(2) + hand_text(3)[:300])


def answer(capsys, arguments):
    assert main(["hands", *arguments.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_read_stores_nothing(capsys, home):
    data = answer(capsys, "read table.txt")
    assert data["hands"][0] == {
        "id": "1",
        "site": "pokerstars",
        "game": "holdem",
        "board": ["2c", "7d", "9s", "Jc", "3d"],
        "pot": "21",
        "rake": "0",
        "players": ["Bob", "Cy", "Ann"],
    }
    assert [each["line"] for each in data["skipped"]] == [CUT_LINE]
    assert not home.exists()


@pytest.mark.parametrize("where", ["", "--db other.sqlite"])
def test_import_then_stats(capsys, home, where):
    first, second = (answer(capsys, f"import {where} table.txt") for _ in range(2))
    assert [(each["imported"], each["duplicates"]) for each in (first, second)] == [(2, 0), (0, 2)]
    assert [(each["file"], each["line"]) for each in first["skipped"]] == [("table.txt", CUT_LINE)]
    assert home.exists() == (not where)
    assert len(answer(capsys, f"stats {where}")["players"]) == 3
    (ann,) = answer(capsys, f"stats {where} --player ann")["players"]
    assert (ann["name"], ann["site"], ann["hands"], ann["pfr"]["rate"]) == ("Ann", "pokerstars", 2, 1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("read table.txt", "2 read · 1 skipped"),
        ("import table.txt", f"table.txt:{CUT_LINE}: "),
        ("stats", "No hands are stored."),
    ],
)
def test_readable_output(capsys, arguments, words):
    assert main(["hands", *arguments.split()]) == 0
    assert words in capsys.readouterr().out


@pytest.mark.parametrize(
    "arguments",
    [
        *("", "list", "read", "read absent.txt", "read .", "read table.txt table.txt", "import"),
        *("import absent.txt", "import table.txt --db table.txt", "import table.txt --player Ann"),
        *("stats table.txt", "stats --db absent.sqlite", "stats --db .", f"read {'x' * 300}"),
        f"stats --db {'x' * 300}",
    ],
    ids=lambda text: text[:40],
)
def test_bad_input(capsys, arguments):
    assert main(["hands", *arguments.split()]) == 2
    shown = capsys.readouterr()
    assert (shown.out, len(shown.err.splitlines())) == ("", 1)


def test_a_home_folder_and_wildcards_need_no_shell(capsys, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "ann"))
    (folder := tmp_path / "ann" / "[6-max]").mkdir(parents=True)
    for number, name in enumerate(("a.txt", "b.txt", "c.log")):
        (folder / name).write_text(hand_text(number))
    assert answer(capsys, "import ~/[6-max]/*.txt")["imported"] == 2
    assert main(["hands", "import", "*.zip"]) == 2
    assert "There is no file or folder *.zip" in capsys.readouterr().err
