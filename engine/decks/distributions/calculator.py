"""The public entry to the odds of one draw."""

from collections.abc import Sequence
from fractions import Fraction

from engine.decks.counts import check_count, read_count
from engine.decks.distributions.groups import DrawChance, chance_steps
from engine.decks.distributions.questions import Draw, ImpossibleDraw, Pile
from engine.decks.distributions.steps import as_work
from engine.decks.distributions.wanted import Wanted, read_wanted
from engine.errors import InputError, quoted
from engine.work import Work, finish


def draw_chance(
    *,
    deck: int,
    draw: int,
    want: str | Sequence[str],
    replace: bool = False,
    seen: int = 0,
    seen_copies: Sequence[int] = (),
) -> Fraction:
    """The chance that each of the disjoint groups in `want`, like `4:1+`, holds. Raises InputError."""
    try:
        question = make_draw(
            deck=deck, draw=draw, want=want, replace=replace, seen=seen, seen_copies=seen_copies
        )
    except ImpossibleDraw:
        return Fraction(0)
    return finish(draw_work(question, exact=True)).share


def make_draw(
    *, deck: int, draw: int, want: str | Sequence[str], replace: bool, seen: int, seen_copies: Sequence[int]
) -> Draw:
    groups = [_read_group(text) for text in ([want] if isinstance(want, str) else want)]
    # Checking makes each a Python int, as NumPy's would overflow.
    pile = Pile(
        check_count(deck, name="The deck size", lowest=1),
        tuple(copies for copies, _ in groups),
        check_count(seen, name="The cards seen"),
        tuple(check_count(each, name="The copies seen") for each in seen_copies) or (0,) * len(groups),
    )
    return Draw(pile, check_count(draw, name="The cards drawn"), tuple(each for _, each in groups), replace)


def draw_work(draw: Draw, *, exact: bool = False, seed: int = 0) -> Work[DrawChance]:
    """Samples what is too large to count, unless it must be `exact`."""
    return as_work(chance_steps(draw, exact=exact, seed=seed))


def _read_group(text: str) -> tuple[int, Wanted]:
    copies, colon, wanted = str(text).replace("：", ":").partition(":")
    if not colon:
        raise InputError(f"A group must be COPIES:SPEC, like 4:2, 4:1+ or 24:2-5, not {quoted(str(text))}.")
    return read_count(copies, name="The copies"), read_wanted(wanted)
