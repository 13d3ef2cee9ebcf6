from pathlib import Path

from app.widgets.dialogs import choose_destination


def test_a_name_with_a_dot_gets_its_suffix_and_replaces_nothing_unasked(window, answer, tmp_path):
    def choose(*answers):
        answer(tmp_path / "NL0.25", *answers)
        return choose_destination(window, "Save as", "Study", Path("study.runout"))

    wanted = tmp_path / "NL0.25.runout"
    assert choose() == wanted
    wanted.touch()
    assert (choose("Cancel"), choose("Replace")) == (None, wanted)
