import json

import pytest

from app.cli import main


def answer(capsys, *arguments):
    assert main(["hold", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_holds_by_name_and_from_a_file(capsys, tmp_path):
    holds = answer(capsys, "Ah Kh Qh Jh 9h", "--paytable", "Jacks-or-Better")["holds"]
    assert (len(holds), holds[0]["hold"], holds[0]["ev"]) == (32, "Ah Kh Qh Jh", 866 / 47)
    (file := tmp_path / "flush.json").write_text('{"jokers": 0, "wild": null, "pays": {"flush": 47}}')
    best = answer(capsys, "ah", "kh", "7h", "2h", "9s", "--paytable", file)["holds"][0]
    assert (best["fraction"], best["chances"]) == ("9/1", {"flush": 9 / 47, "nothing": 38 / 47})


def test_a_deck_file(capsys, tmp_path):
    cards = [{"rank": rank, "suit": suit} for rank in "23456789" for suit in ("Spades", "Hearts")]
    (deck := tmp_path / "deck.json").write_text(json.dumps({"deck": {"cards": cards}}))
    (pays := tmp_path / "pays.json").write_text('{"pays": {"three_of_a_kind": 5}}')
    assert answer(capsys, "--paytable", pays, "--deck", deck)["optimal_return"] == 0  # two suits make none
    best = answer(capsys, "5s6s7s8s9s", "--opponent-draws", 1, "--deck", deck)["holds"][0]
    assert (best["hold"], best["win"]) == ("5s 6s 7s 8s 9s", pytest.approx(1, abs=0.02))
    assert main(["hold", "--paytable", "jacks", "--deck", str(deck)]) == 0
    assert "4,368 deals" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("AhKhQhJh9h", "--paytable"),
        ("AhKh --paytable jacks", "5 cards, not 2"),
        ("AhAhQhJh9h --paytable jacks", "twice"),
        ("JkKhQhJh9h --paytable jacks", "joker"),
        ("--paytable keno", "jacks_or_better_9_6"),
        ("--paytable .", "not a file"),
        ("--paytable jacks --pot-type split", "--opponent-draws"),
        ("--opponent-draws 1", "5 cards, not 0"),
    ],
)
def test_bad_input(capsys, arguments, cause):
    assert main(["hold", *arguments.split()]) == 2
    shown = capsys.readouterr()
    assert (shown.out, len(shown.err.splitlines()), cause in shown.err) == ("", 1, True)
