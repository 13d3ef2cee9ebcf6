import json
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from app.pages.train.progress_file import KEPT_ANSWERS, Erasure, ProgressFile, Record
from app.pages.train.shelves import both_shelves
from app.shell import shared_file
from engine.blackjack import Rules
from engine.drills import Grade, Kind, Options, Recipe, question_work
from engine.poker import parse_range
from engine.poker.library import Chart, Library
from engine.work import finish

SAMPLE = Path(__file__).parents[3] / "samples" / "progress-v1.json"


def record(seed, kind=Kind.OUTS):
    return Record(1_700_000_000 + seed, Recipe(kind, seed=seed), Grade.MISTAKE, 2.0)


def seeds(synced):
    return [each.recipe.seed for each in synced.records]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "progress.json"


def test_only_looking_leaves_no_file(path):
    assert ProgressFile(path).sync([]).records == ()
    assert not path.parent.exists()


def test_the_released_format_is_read_and_written(path, tmp_path):
    """The sample is frozen: later releases must read it as it is."""
    (old := tmp_path / "old.json").write_bytes(SAMPLE.read_bytes())
    synced = ProgressFile(old).sync([])
    assert (len(synced.records), synced.damage) == (11, "")
    assert {each.grade for each in synced.records} == set(Grade)
    rules = Rules(
        hits_soft_17=True,
        double="10-11",
        double_after_split=False,
        max_hands=3,
        resplit_aces=True,
        hit_split_aces=True,
        surrender=True,
        peek=False,
        pays=1.2,
    )
    recipe = Recipe(Kind.BLACKJACK, Options(rules=rules, decks=2), 18)
    assert synced.records[9] == Record(1_798_700_090, recipe, Grade.BLUNDER, 0.321)
    ProgressFile(path).sync(synced.records)
    assert json.loads(path.read_bytes()) == json.loads(SAMPLE.read_bytes())
    assert [each.name for each in path.parent.iterdir()] == ["progress.json"]


def test_every_released_recipe_makes_a_question_with_its_options(tmp_path):
    (old := tmp_path / "old.json").write_bytes(SAMPLE.read_bytes())
    library = both_shelves(Library([(("Défense", "Tight"), Chart.of(parse_range("QQ+")))]))
    asked = {
        each.recipe.kind.value: finish(question_work(each.recipe, library.items.get(each.recipe.path)))
        for each in ProgressFile(old).sync([]).records
    }
    assert [len(asked[kind].scene.board) for kind in ("equity", "price")] == [4, 5]
    assert asked["equity"].scene.players[1].range
    assert asked["push_fold"].source.facing
    assert not asked["push_fold"].source.tournament.payouts
    assert asked["river"].asks.choices[0].label == "Check"
    assert "true count" in asked["counting"].prompt
    assert (asked["counting"].source.decks, asked["counting"].source.rules.hits_soft_17) == (6, False)


@pytest.mark.parametrize(
    "change",
    [{"recipe": {"kind": "darts"}}, {"time": -5}, {"cost": None}, {"recipe": {"kind": "outs", "seed": "x"}}]
    + [{"recipe": {"kind": "counting", "options": each}} for each in ({"decks": 0}, {"rules": {"pays": -1}})],
)
def test_what_another_release_wrote_is_kept_and_the_rest_still_counts(path, change):
    known = {"time": 1, "recipe": {"kind": "outs", "seed": 4, "game": "omaha"}, "grade": "mistake", "cost": 2}
    answers = [{**known, "seconds": 9}, known | change]
    path.parent.mkdir()
    path.write_text(json.dumps({"format": "runout-progress", "version": 1, "goal": 5, "answers": answers}))
    file = ProgressFile(path)
    synced = file.sync([record(1)])
    assert seeds(synced) == [4, 1]
    assert "keeps 1 answer that this Runout cannot read or count. Answer 2 " in synced.damage
    assert not file.sync([Erasure((Kind.RIVER,))]).damage
    written = json.loads(path.read_bytes())
    assert (written["goal"], written["answers"][:2]) == (5, answers)
    file.sync([Erasure(tuple(Kind))])
    assert json.loads(path.read_bytes())["answers"] == []


def test_two_copies_keep_each_others_answers_and_erasures(path):
    first, second = ProgressFile(path), ProgressFile(path)
    first.sync([record(1), record(2, Kind.EQUITY)])
    assert seeds(second.sync([record(3)])) == [1, 2, 3]
    assert seeds(first.sync([Erasure((Kind.OUTS,))])) == [2]
    assert seeds(second.sync([record(4)])) == [2, 4]


def test_each_drill_keeps_only_its_newest_answers(path):
    changes = [record(0, Kind.RIVER), *map(record, range(1, KEPT_ANSWERS + 6))]
    assert seeds(ProgressFile(path).sync(changes)) == [0, *range(6, KEPT_ANSWERS + 6)]


@pytest.mark.parametrize(
    ("good", "bad"),
    [('"answers"', '"answers'), ('"answers"', '"replies"'), ("2.0", "NaN"), ("{", "\0")],
)
def test_a_damaged_file_is_set_aside_and_known_answers_are_written_again(path, good, bad):
    file = ProgressFile(path)
    file.sync([record(1)])
    spoilt = path.read_text().replace(good, bad)
    path.write_text(spoilt)
    assert file.sync([]).damage.startswith("progress.json is damaged")
    assert [each.read_text() for each in path.parent.glob("*.damaged-*")] == [spoilt]
    assert seeds(ProgressFile(path).sync([])) == [1]


def test_a_newer_or_locked_file_is_left_alone(path, monkeypatch):
    path.parent.mkdir()
    path.write_text(newer := '{"format": "runout-progress", "version": 2}')
    synced = ProgressFile(path).sync([record(1), Erasure(tuple(Kind))])
    assert (synced.written, path.read_text()) == (0, newer)
    assert "newer version" in synced.failure

    path.unlink()
    monkeypatch.setattr(shared_file, "_LOCK_WAIT", 1)
    lock = QLockFile(f"{path}.lock")
    assert lock.tryLock(0)
    assert "in use by another copy" in ProgressFile(path).sync([record(1)]).failure
    assert not path.exists()
