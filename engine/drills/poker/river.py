"""A river decision, against the solved equilibrium."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from engine.drills.dice import Dice, pick
from engine.drills.grades import POT_SHARE
from engine.drills.judges import MIXED, ChoiceJudge, weigh
from engine.drills.poker.matchups import HERO
from engine.drills.poker.pots import hand_subject, shown_hand
from engine.drills.poker.river_lines import RiverLine, deal_line
from engine.drills.questions import Choice, Player, Question, Scene, SolveSource
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps, result_of
from engine.drills.wording import percent, signed
from engine.poker import Combo, Range, cards_of, format_range
from engine.poker.library import Chart, Colour, Group
from engine.poker.solver import Action, Move, Node, Solution, Solver, format_chips

_ACCURACY = 0.001  # of the pot: a tenth of what is acceptable
_RAREST_NODE = 0.03
_LEAST_STAKE = 0.02  # of the pot: what the worst answer must lose, for there to be a question
_LEAST_EQUITY = 0.05  # below which a fold teaches nothing
_FIRST = (Move.CHECK, Move.BET)
_FACING = (Move.FOLD, Move.CALL, Move.RAISE, Move.FOLD, Move.CALL)
_COLOURS = {Move.FOLD: Colour.BLUE, Move.CHECK: Colour.GREEN, Move.CALL: Colour.GREEN}


def river_question(recipe: Recipe) -> Steps[Question]:
    dice = Dice(recipe)
    moves = _FACING if dice.option("role") == "facing" else _FIRST
    move, nodes = dice.rotate(moves), list[Node]()
    if recipe.variant:  # or its like would give the answer away
        move = dice.detail.choice(moves)
    while not nodes:
        line = deal_line(dice.theme)
        solution = yield from result_of(Solver(line.setup).run(accuracy=_ACCURACY))
        nodes = [node for node in _decisions(solution) if _interest(node, move).any()]
    node = nodes[pick(dice.detail, [each.probability for each in nodes])]
    combo = pick(dice.detail, _interest(node, move))
    judge = _judge(node, combo)
    return Question(
        recipe=recipe,
        prompt="What do you do on the river?",
        subject=hand_subject(combo, node.board),
        scene=_scene(line, solution, node, combo),
        asks=judge.asks,
        scale=POT_SHARE,
        assumptions=(
            f"Solved to within {percent(_ACCURACY)} of the pot, with bets of 40% and 100% and one raise. The"
            " ranges are a model: the shipped ones, narrowed by hand class on the flop and turn. Any action"
            f" that the equilibrium takes at least {percent(MIXED, 0)} of the time is right."
        ),
        source=SolveSource(line.setup, node.line, combo),
        judge=judge,
    )


def _decisions(solution: Solution) -> Iterator[Node]:
    """Betting or checking, and facing a first bet, for each player."""
    for opening in (solution.node(), solution.node(("check",))):
        bets = (solution.node((*opening.line, action.key)) for action in opening.actions[1:])
        yield from (node for node in (opening, *bets) if node.probability >= _RAREST_NODE)


def _interest(node: Node, move: Move) -> NDArray[np.float64]:
    """By combo: how often it is here, if it mostly makes this move and a wrong one would cost something."""
    player, evs = node.player or 0, np.nan_to_num(node.action_ev)
    shares = node.strategy[[action.move is move for action in node.actions]].sum(axis=0)
    losses = np.where(node.strategy >= MIXED, 0, evs.max(axis=0) - evs) / node.pot
    # Against a bet, the question is fold or call: that a raise is bad does not make one.
    at_stake = (losses[:2] if move in (Move.FOLD, Move.CALL) else losses).max(axis=0)
    is_live = (node.combo_equity[player] >= _LEAST_EQUITY) | (move is not Move.FOLD)
    fits = (shares > 0.5) & (at_stake >= _LEAST_STAKE) & is_live
    return np.where(fits, np.nan_to_num(node.presence[player]) / (0.1 + at_stake) ** 2, 0.0)


def _scene(line: RiverLine, solution: Solution, node: Node, combo: Combo) -> Scene:
    player = node.player or 0
    own, other = line.positions[player], line.positions[1 - player]
    bet = node.bets[1 - player]
    steps = ["you check" if index == player else f"{other} checks" for index in range("check" in node.line)]
    steps += [f"{other} bets {format_chips(bet)}"] * bool(bet)
    theirs = solution.setup.ranges[1 - player].without(cards_of(combo))
    return Scene(
        players=(
            shown_hand(HERO, combo, node.board),
            Player(other, range=theirs, note="Range before the river's betting"),
        ),
        board=node.board,
        story=(
            f"{line.story[0]} You are {own}, {'in' if player else 'out of'} position.",
            line.story[1],
            f"River: {', '.join(steps) or 'you are first to act'}.",
        ),
        facts=(
            ("Pot, with the bet" if bet else "Pot", f"{format_chips(node.pot)} bb"),
            *[("To call", f"{format_chips(bet)} bb")] * bool(bet),
            ("Your stack", f"{format_chips(node.stacks[player])} bb"),
        ),
    )


def _judge(node: Node, combo: Combo) -> ChoiceJudge:
    evs = dict(zip(_choices(node.actions), node.action_ev[:, combo].tolist(), strict=True))
    frequencies = node.strategy[:, combo].tolist()
    outcomes = weigh(evs, POT_SHARE, lambda ev: f"{signed(ev, 2)} bb", unit=node.pot, frequencies=frequencies)
    return ChoiceJudge(outcomes, POT_SHARE, tuple(_reasons(node, combo)), _chart(node), combo)


def _choices(actions: tuple[Action, ...]) -> Iterator[Choice]:
    for number, action in enumerate(actions):
        if action.move is Move.BET:
            yield Choice(str(number), f"{action.label} ({percent(action.pot_share, 0)})")
        else:
            yield Choice("X" if action.move is Move.CHECK else action.move[0].upper(), action.label)


def _reasons(node: Node, combo: Combo) -> Iterator[str]:
    player = node.player or 0
    equities, presence = node.combo_equity[player], np.nan_to_num(node.presence[player])
    held = f"You have {percent(equities[combo])} equity against the range that"
    if bet := node.bets[1 - player]:
        yield f"{held} bets this size, and a call needs {percent(bet / (node.pot + bet))}."
    else:
        yield f"{held} {'checks' if node.line else 'reaches the river'}."
    better = presence[equities > equities[combo] + 1e-6].sum() / presence.sum()
    yield f"{percent(better, 0)} of your own range has more equity than this hand."
    taken = zip(node.actions, node.frequencies, strict=True)
    mix = (f"{percent(share, 0)} {action.label.lower()}" for action, share in taken if share >= 0.005)
    yield f"Your whole range: {' · '.join(mix)}."


def _chart(node: Node) -> Chart:
    """Rounded down, so that no combo's parts pass 1."""
    parts = np.floor(100 * node.strategy * node.reach[node.player or 0] + 1e-4) / 100
    hot = iter((Colour.ORANGE, Colour.RED))
    return Chart(
        tuple(
            Group(action.label, _COLOURS.get(action.move) or next(hot), format_range(Range(part)))
            for action, part in zip(node.actions, parts, strict=True)
        )
    )
