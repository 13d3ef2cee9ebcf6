import errno
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from app.shell.study import example_study
from app.shell.study_file import MAX_STUDY_BYTES, VERSION, OpenRequest, save_study
from engine.cards import parse_cards
from engine.errors import FileError
from engine.poker import Range, Stakes, Unit
from engine.work import finish, serial_map

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests" / "samples"
TEXT = (SAMPLES / "study-v1.runout").read_text(encoding="utf-8")


def load(path):
    return finish(OpenRequest(path).work(serial_map)).study


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.runout"


def test_there_is_a_sample_of_every_version():
    versions = {json.loads(sample.read_bytes())["version"] for sample in SAMPLES.glob("*.runout")}
    assert versions == set(range(1, VERSION + 1))


def test_version_1_opens_whole():
    study = load(SAMPLES / "study-v1.runout")
    first, second, third = study.spots[:3]
    assert (study.current, first.name, first.notes) == (1, "Big draw", "Check-raise or call?\nAsk Zoë.")
    assert [(seat.cards, seat.range.combos, seat.uses_range) for seat in first.spot.seats] == [
        (parse_cards("AsKs"), 18, False),
        ((), 276, True),
    ]
    jack, two, nine = parse_cards("Jc2s9d")
    assert (second.spot.board, second.spot.dead) == ((jack, None, two, nine), parse_cards("3c4d"))
    assert second.spot.seats[0].range.weight == 10
    assert [third.spot.deal(street).live_range(1).weight for street in (0, 1, 2)] == [9, 3.5, 3]
    assert (third.spot.street, third.spot.seats[1].position) == (2, "BB")
    assert third.spot.stakes == Stakes(pot=12.5, antes=1, rake=0.05, rake_cap=3, unit=Unit.BIG_BLINDS)
    villain = third.spot.seats[1]
    assert (villain.stack, villain.bet, villain.earlier, third.inputs) == (94, 8, 6, {"call": {"bluffs": 4}})


def test_any_weights_round_trip_exactly(path):
    study = load(SAMPLES / "study-v1.runout")
    seat = replace(study.spot.seats[0], range=Range([(index * 0.6180339887) % 1 for index in range(1326)]))
    study = study.with_spot(study.spot.with_seat(0, seat))
    save_study(study, path)
    assert load(path) == study


def test_unknown_keys_survive_an_edit_and_a_save(path):
    document = json.loads(TEXT)
    document |= {"owner": {"club": [1, 2.5, None]}, "pages": {"roulette": {"wheel": 37}}}
    document["spots"][1] |= {"stars": 5}
    document["spots"][1]["seats"][2] |= {"mood": "tilted"}
    path.write_text(json.dumps(document))
    study = load(path)
    hero, _, third = study.spot.seats
    save_study(study.with_spot(replace(study.spot, seats=(hero, third))), path)
    saved = json.loads(path.read_bytes())
    assert (saved["owner"], saved["pages"]) == (document["owner"], document["pages"])
    assert (saved["spots"][1]["stars"], saved["spots"][1]["seats"][1]["mood"]) == (5, "tilted")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_study_saved_again_by_an_editor_reads_the_same(path, encoding):
    path.write_bytes(f"\n{TEXT}\n\n".replace("\n", "\r\n").encode(encoding))
    assert load(path) == load(SAMPLES / "study-v1.runout")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "damaged: it is empty"),
        (TEXT[:300], "damaged: its JSON breaks off or goes wrong at line 1[0-9]"),
        ("\x89PNG\x00\x01", "damaged"),
        ("[1, 2]", "not of this kind"),
        ("[" * 100_000, "nested"),
        (TEXT.replace('"pages": {', '"pages": {"a": ' + "[" * 200 + "]" * 200), "nested"),
        (TEXT.replace('"version": 1', '"version": 99'), "newer version of Runout: its format is 99"),
        (TEXT.replace('"version": 1', '"version": "one"'), "no version"),
        (TEXT.replace('"current": 1', '"current": NaN'), "JSON does not allow"),
        (TEXT.replace("Big draw", "\\ud800"), "JSON does not allow"),
        (TEXT.replace('"cards": "AsKs"', '"cards": 7'), r"spots\[0\].seats\[0\].cards"),
        (TEXT.replace('"5s"', '"As"'), "spot 1: As is used twice"),
        (TEXT.replace("QQ+", "QZ+"), 'spot 1: .*"Z"'),
        (TEXT.replace("Three-way", "x" * 121), "120"),
    ],
    ids=lambda value: value[:20].encode("ascii", "replace").decode().replace("\x00", ""),
)
def test_a_bad_file_is_named_and_left_untouched(path, content, cause):
    path.write_bytes(content.encode())
    with pytest.raises(FileError, match=f"^mine.runout .*{cause}.*left untouched"):
        load(path)
    assert path.read_bytes() == content.encode()


def test_what_is_not_a_small_file_is_refused_unread(path, tmp_path):
    with pytest.raises(FileError, match="does not exist"):
        load(path)
    with pytest.raises(FileError, match="not a file"):
        load(tmp_path)
    with path.open("wb") as stream:
        stream.truncate(MAX_STUDY_BYTES + 1)
    with pytest.raises(FileError, match="limit is 50 MB"):
        load(path)


def test_a_full_disk_keeps_the_old_file_and_leaves_no_litter(path, tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_text(TEXT, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(FileError, match="could not be saved: the disk is full"):
        save_study(example_study(), path)
    assert (path.read_text(encoding="utf-8"), list(tmp_path.iterdir())) == (TEXT, [path])


def test_a_read_only_file_is_not_replaced(path):
    path.write_text(TEXT, encoding="utf-8")
    path.chmod(0o444)
    with pytest.raises(FileError, match="read-only"):
        save_study(example_study(), path)
    assert path.read_text(encoding="utf-8") == TEXT


def test_a_process_that_dies_while_writing_leaves_the_old_file(path):
    path.write_text(TEXT, encoding="utf-8")
    script = (
        "import os, pathlib, sys; from app.shell.files import write_atomically;"
        "os.fsync = lambda descriptor: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, path], cwd=ROOT).returncode == 9
    assert path.read_text(encoding="utf-8") == TEXT


def test_a_long_bad_value_is_cut_short_and_its_key_is_named(path):
    content = {"format": "runout-study", "version": 1}
    content["spots"] = [{"name": "A", "seats": [{"name": "Hero", "plays": "hand" * 1000}]}]
    path.write_text(json.dumps(content))
    with pytest.raises(FileError, match=r"^.{,200}… at spots\[0\].seats\[0\].plays"):
        finish(OpenRequest(path).work(serial_map))


def test_a_study_with_too_many_spots_says_so(path):
    spots = [{"name": "A", "seats": []}] * 1001
    path.write_text(json.dumps({"format": "runout-study", "version": 1, "spots": spots}))
    with pytest.raises(FileError, match="more than 1,000 items at spots"):
        finish(OpenRequest(path).work(serial_map))
