import pytest

from app.pages.table.seat_wording import shortened


@pytest.mark.parametrize(
    ("full", "short"),
    [
        ("Top pair · Nut flush draw · Nut low draw", "Top pair · Nut flush draw · Nut low draw"),
        (
            "Lower pair · Backdoor flush draw · Open-ended, 8 outs · Weaker low draw",
            "Lower pair · Backdoor FD · OESD (8) · Weaker low draw",
        ),
    ],
)
def test_a_description_is_shortened_no_more_than_it_must_be(full, short):
    assert shortened(full) == short
