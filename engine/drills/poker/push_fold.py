"""Push or fold, and call a jam, against the solved table."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from engine.drills.dice import Dice, pick
from engine.drills.grades import BIG_BLINDS
from engine.drills.judges import ChoiceJudge, weigh
from engine.drills.poker.matchups import HERO
from engine.drills.poker.pots import hand_subject, shown_hand
from engine.drills.poker.short_tables import solved_table
from engine.drills.questions import Choice, PushFoldSource, Question, Scene, SeatState, TableSeat
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps
from engine.drills.wording import percent, signed
from engine.poker import CELL_COMBOS, CELL_OF_COMBO, CELL_SIZES, Combo, Range, cards_of, cell_name, equity
from engine.poker.library import Chart, Colour, Group
from engine.poker.push_fold import Decision, PushFold, assumptions
from engine.poker.tournament import Tournament, positions

_RAREST_TURN = 0.02
_CLOSENESS = 0.3  # big blinds of EV, at which a hand is dealt a quarter as often as one on the border


def push_fold_question(recipe: Recipe) -> Steps[Question]:
    dice = Dice(recipe)
    side, is_facing = dice.rotate((1, -1)), dice.option("role") == "facing"
    solved = yield from solved_table(recipe)
    table = solved.tournament
    decision = dice.theme.choice(_decisions(solved, is_facing=is_facing))
    evs = _in_big_blinds(table, decision)
    if recipe.variant:  # or its like would give the answer away
        side = dice.detail.choice((1, -1))
    weights = _interest(evs, side)
    cell = pick(dice.detail, weights) if recipe.variant else dice.spread(weights)
    combo = int(dice.detail.choice(CELL_COMBOS[cell].tolist()))
    judge = _judge(solved, decision, combo)
    return Question(
        recipe=recipe,
        prompt="Call the jam, or fold?" if decision.facing else "Push or fold?",
        subject=hand_subject(
            combo, (), f"{positions(len(table.stacks))[decision.seat]}, {_stack(table, decision.seat)}"
        ),
        scene=_scene(table, decision, combo),
        asks=judge.asks,
        scale=BIG_BLINDS,
        assumptions=f"Everyone else plays the push/fold equilibrium. {assumptions(table)}"
        + " Prize equity is by ICM, and a big blind counts for its share of the prizes at stake."
        * bool(table.payouts),
        source=PushFoldSource(table, decision.seat, decision.facing, combo),
        judge=judge,
    )


def _decisions(solved: PushFold, *, is_facing: bool) -> list[Decision]:
    """Those that come up, and in which either answer can be wrong; failing that, all."""
    turns = [each for each in solved.ranges if len(each.facing) == is_facing and not each.automatic]
    common = ((each, _in_big_blinds(solved.tournament, each)) for each in turns if each.reach >= _RAREST_TURN)
    return [each for each, evs in common if min(evs.max(), -evs.min()) > 2 * BIG_BLINDS.limits[0]] or turns


def _in_big_blinds(table: Tournament, decision: Decision) -> NDArray[np.float64]:
    """Under ICM the chips stand for the prizes still at stake: all but what each player is sure of."""
    if not table.payouts:
        return decision.ev
    assured = table.payouts[-1] * table.players if len(table.payouts) == table.players else 0.0
    return decision.ev * sum(table.stacks) / (1 - assured / sum(table.payouts))


def _interest(evs: NDArray[np.float64], side: int) -> NDArray[np.float64]:
    """By cell: near the border on the side wanted, but not so near that either answer is acceptable."""
    weights = np.sqrt(CELL_SIZES) / (1 + (evs / _CLOSENESS) ** 2) ** 2
    fitting: NDArray[np.float64] = weights * (side * evs > BIG_BLINDS.limits[0])
    return fitting if fitting.any() else weights


def _scene(table: Tournament, decision: Decision, combo: Combo) -> Scene:
    names, seat = positions(len(table.stacks)), decision.seat
    if decision.facing:
        jammer = decision.facing[0]
        between = ", and it folds to you" * (seat > jammer + 1)
        action = f"{names[jammer]} jams {table.stacks[jammer]:g} bb{between}."
    else:
        action = "It folds to you." if seat else "You are first to act."
    prizes = " / ".join(f"{prize:g}" for prize in table.payouts)
    return Scene(
        players=(shown_hand(HERO, combo, ()),),
        seats=tuple(
            TableSeat(name, _stack(table, at), _state(decision, at)) for at, name in enumerate(names)
        ),
        story=(f"You are {names[seat]}. {action} Stacks are before posting.",),
        facts=(
            ("Blinds", f"{table.small_blind:g} / {table.big_blind:g} bb"),
            ("Ante", f"{table.big_blind_ante:g} bb, from BB" if table.big_blind_ante else "None"),
            ("Prizes", f"{prizes}%") if prizes else ("Playing for", "Chips"),
        ),
    )


def _state(decision: Decision, seat: int) -> SeatState:
    if seat >= decision.seat:
        return SeatState.YOU if seat == decision.seat else SeatState.WAITING
    return SeatState.ALL_IN if seat in decision.facing else SeatState.FOLDED


def _judge(solved: PushFold, decision: Decision, combo: Combo) -> ChoiceJudge:
    cell = int(CELL_OF_COMBO[combo])
    ev, share = float(_in_big_blinds(solved.tournament, decision)[cell]), float(decision.weights[cell])
    play, colour = (
        (Choice("C", "Call"), Colour.GREEN) if decision.facing else (Choice("P", "Push"), Colour.RED)
    )
    outcomes = weigh({Choice("F", "Fold"): 0.0, play: ev}, BIG_BLINDS, _bb, frequencies=(1 - share, share))
    in_prizes = f", or {signed(100 * decision.ev[cell], 2)}% of the prize pool" * bool(
        solved.tournament.payouts
    )
    explanation = (
        f"Against folding, a {play.label.lower()} with {cell_name(cell)} is worth {_bb(ev)}{in_prizes}.",
        f"The equilibrium {'calls' if decision.facing else 'pushes'} {percent(decision.share)} of hands.",
        *(_call_reasons(solved, decision, combo) if decision.facing else _push_reasons(solved, decision)),
    )
    return ChoiceJudge(
        outcomes, BIG_BLINDS, explanation, Chart((Group(play.label, colour, decision.text),)), combo
    )


def _push_reasons(solved: PushFold, decision: Decision) -> Iterator[str]:
    names = positions(len(solved.tournament.stacks))
    replies = (each for each in solved.ranges if each.facing == (decision.seat,))
    yield f"They call: {' · '.join(f'{names[each.seat]} {percent(each.share, 0)}' for each in replies)}."


def _call_reasons(solved: PushFold, decision: Decision, combo: Combo) -> Iterator[str]:
    jam = solved.decision(decision.facing[0])
    held = equity([Range.holding(cards_of(combo)), jam.range]).players[0].equity
    yield f"The jam is {percent(jam.share)} of hands, and against it you have {percent(held)}."
    if decision.needs_in_chips is not None:
        under_icm = f", and {percent(icm)} under ICM" if (icm := decision.needs_under_icm) is not None else ""
        yield f"If nobody else comes in, a call needs {percent(decision.needs_in_chips)} in chips{under_icm}."
        yield "That is a guide: the EVs also count ties, folded cards and the players behind."


def _stack(table: Tournament, seat: int) -> str:
    return f"{table.stacks[seat]:g} bb"


def _bb(ev: float) -> str:
    return f"{signed(ev, 2)} bb"
