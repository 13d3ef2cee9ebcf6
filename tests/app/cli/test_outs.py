import json

import pytest

from app.cli import main


def test_json(capsys):
    assert main(["outs", "9", "--json"]) == 0
    expected = {"next_card": 9 / 47, "by_river": 378 / 1081, "rule_of_2": 0.18, "rule_of_4": 0.36}
    found = json.loads(capsys.readouterr().out)
    assert {key: found[key] for key in expected} == pytest.approx(expected)


def test_a_discounted_count_on_the_turn(capsys):
    assert main(["outs", "7,5", "--street", "Turn", "--unseen", "44"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split()[-3:] == ["17.05%", "15%", "-2.05"]
    assert lines[-1] == "7.5 outs on the turn, among 44 unseen cards"


@pytest.mark.parametrize("arguments", ["48", "-1", "nine", "nan", "47 --street turn", "9 --street river"])
def test_bad_input(capsys, arguments):
    assert main(["outs", *arguments.split()]) == 2
    shown = capsys.readouterr()
    assert (shown.out, len(shown.err.splitlines())) == ("", 1)
