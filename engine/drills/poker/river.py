"""A river decision, against the solved equilibrium."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.cards import format_cards
from engine.drills.dice import Dice, pick
from engine.drills.grades import POT_SHARE
from engine.drills.judges import MIXED, ChoiceJudge, weigh
from engine.drills.own_river import OwnRiver
from engine.drills.poker.matchups import HERO
from engine.drills.poker.pots import hand_subject, shown_hand
from engine.drills.poker.river_lines import RiverLine, deal_line
from engine.drills.questions import Choice, Player, Question, Scene, SolveSource
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps, result_of
from engine.drills.wording import percent, signed
from engine.errors import InputError
from engine.poker import Combo, Range, Unit, cards_of, format_range
from engine.poker.library import Chart, Colour, Group
from engine.poker.solver import PLAYER_NAMES, Action, Move, Node, Solution, Solver
from engine.poker.strategies import chips_text, labelled_in
from engine.work import Update

_ACCURACY = 0.001  # of the pot: a tenth of what is acceptable
_RAREST_NODE = 0.03
_LEAST_STAKE = 0.02  # of the pot: what the worst answer must lose, for there to be a question
_LEAST_EQUITY = 0.05  # below which a fold teaches nothing
_FIRST = (Move.CHECK, Move.BET)
_FACING = (Move.FOLD, Move.CALL, Move.RAISE, Move.FOLD, Move.CALL)
_COLOURS = {Move.FOLD: Colour.BLUE, Move.CHECK: Colour.GREEN, Move.CALL: Colour.GREEN}
_WAGER_COLOURS = (Colour.ORANGE, Colour.RED, Colour.PINK, Colour.PURPLE, Colour.YELLOW, Colour.TEAL)
_MODEL = (
    "with bets of 40% and 100% and one raise. The ranges are a model: the shipped ones, narrowed by hand"
    " class on the flop and turn"
)

_solver_of = lru_cache(maxsize=1)(Solver)  # a test on the user's river needs one solve, not twelve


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
    return _question(recipe, line, solution, node, combo, _MODEL)


def own_river_question(recipe: Recipe, river: OwnRiver) -> Steps[Question]:
    """Nodes and hands come as often as they do in play. Raises InputError if there is nothing to ask."""
    setup, dice, role = river.setup, Dice(recipe), recipe.options.role
    solution = yield from result_of(_solver_of(setup).run(accuracy=_ACCURACY))
    nodes = []
    for node in _reached(solution, solution.node()):
        if _dealable(node).any() and role != ("first" if any(node.bets) else "facing"):
            nodes.append(node)
        yield Update(None, 0.99)
    if not nodes:
        kind = {"first": " to bet or check", "facing": " against a bet"}.get(role, "")
        raise InputError(
            f"This river has no decision{kind} that is{' unlocked and' * bool(setup.locks)} reached in"
            f" {percent(_RAREST_NODE, 0)} of hands. Change {'Decision, or ' * bool(kind)}the set-up."
        )
    node = nodes[dice.spread([each.probability * _dealable(each).sum() for each in nodes])]
    combo = pick(dice.detail, _dealable(node))
    oop, ip = (name or usual for name, usual in zip(river.names, PLAYER_NAMES, strict=True))
    dead = f"Dead cards: {format_cards(setup.dead, symbols=True)}." if setup.dead else ""
    line = RiverLine(setup, (oop, ip), ("Your river, from the Solver.", dead), river.unit)
    given = "ranges, sizes and locks" if setup.locks else "ranges and sizes"
    question = _question(recipe, line, solution, node, combo, f"with your {given} and no rake")
    return replace(question, source=SolveSource(setup, node.line, combo, river.names, river.unit))


def _question(
    recipe: Recipe, line: RiverLine, solution: Solution, node: Node, combo: Combo, given: str
) -> Question:
    judge = _judge(labelled_in(node, line.unit), combo, line.unit)
    return Question(
        recipe=recipe,
        prompt="What do you do on the river?",
        subject=hand_subject(combo, node.board),
        scene=_scene(line, solution, node, combo),
        asks=judge.asks,
        scale=POT_SHARE,
        assumptions=(
            f"Solved to within {percent(max(_ACCURACY, solution.exploitability))} of the pot, {given}. Any"
            f" action that the equilibrium takes at least {percent(MIXED, 0)} of the time is right."
        ),
        source=SolveSource(line.setup, node.line, combo),
        judge=judge,
    )


def _reached(solution: Solution, node: Node) -> Iterator[Node]:
    """The choices from this node on, but for those so rare that they may be far from solved."""
    if len(node.actions) > 1:
        yield node
    for action, share in zip(node.actions, node.frequencies, strict=True):
        if node.probability * share >= _RAREST_NODE:
            yield from _reached(solution, solution.node((*node.line, action.key)))


def _dealable(node: Node) -> NDArray[np.float64]:
    """By combo: the chance of holding it here. A locked hand has no choice to grade."""
    is_free = ~node.locked & np.isfinite(node.action_ev).all(axis=0)
    return np.where(is_free, np.nan_to_num(node.presence[node.player or 0]), 0.0)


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
    owed, unit = _owed(node), line.unit
    steps = [
        _step_text(before, key, "" if before.player == player else other, unit)
        for before, key in zip(solution.path(node.line), node.line, strict=False)
    ]
    theirs = solution.setup.ranges[1 - player].without((*cards_of(combo), *node.dead))
    return Scene(
        players=(
            shown_hand(HERO, combo, node.board),
            Player(other, range=theirs, note="Range before the river's betting"),
        ),
        board=node.board,
        story=(
            f"{line.story[0]} You are {own}, {'in' if player else 'out of'} position.",
            *filter(None, line.story[1:]),
            f"River: {', '.join(steps) or 'you are first to act'}.",
        ),
        facts=(
            ("Pot, with the bet" if owed else "Pot", chips_text(node.pot, unit) + _suffix(unit)),
            *[("To call", chips_text(owed, unit) + _suffix(unit))] * bool(owed),
            ("Your stack", chips_text(node.stacks[player], unit) + _suffix(unit)),
        ),
    )


def _step_text(before: Node, key: str, name: str, unit: Unit) -> str:
    """`you check` or `BTN raises to 30`. The user has no name."""
    action = next(each for each in before.actions if each.key == key)
    amount = f"{' to' * (action.move is Move.RAISE)} {chips_text(action.amount, unit)}"
    return f"{name or 'you'} {action.move}{'s' * bool(name)}{amount * action.is_aggressive}"


def _owed(node: Node) -> float:
    return max(node.bets) - min(node.bets)


def _suffix(unit: Unit) -> str:
    return " bb" * (unit is Unit.BIG_BLINDS)


def _judge(node: Node, combo: Combo, unit: Unit) -> ChoiceJudge:
    evs = dict(zip(_choices(node.actions), node.action_ev[:, combo].tolist(), strict=True))
    digits = 2 if node.pot >= 2 else 4  # enough to show the least loss that is a miss
    outcomes = weigh(
        evs,
        POT_SHARE,
        lambda ev: signed(ev, digits) + _suffix(unit),
        unit=node.pot,
        frequencies=node.strategy[:, combo].tolist(),
    )
    return ChoiceJudge(outcomes, POT_SHARE, tuple(_reasons(node, combo)), _chart(node), combo)


def _choices(actions: tuple[Action, ...]) -> Iterator[Choice]:
    """Bets are numbered from the smallest, and so are raises if there are several."""
    wagers = [action for action in actions if action.is_aggressive]
    for action in actions:
        if action.move is Move.BET:
            yield Choice(str(wagers.index(action) + 1), f"{action.label} ({percent(action.pot_share, 0)})")
        elif action.move is Move.RAISE and len(wagers) > 1:
            yield Choice(str(wagers.index(action) + 1), action.label)
        else:
            yield Choice("X" if action.move is Move.CHECK else action.move[0].upper(), action.label)


def _reasons(node: Node, combo: Combo) -> Iterator[str]:
    player = node.player or 0
    equities, presence = node.combo_equity[player], np.nan_to_num(node.presence[player])
    held = f"You have {percent(equities[combo])} equity against the range that"
    if owed := _owed(node):
        wagers = "raises to" if node.bets[player] else "bets"
        yield f"{held} {wagers} this size, and a call needs {percent(owed / (node.pot + owed))}."
    else:
        yield f"{held} {'checks' if node.line else 'reaches the river'}."
    better = presence[equities > equities[combo] + 1e-6].sum() / presence.sum()
    yield f"{percent(better, 0)} of your own range has more equity than this hand."
    taken = zip(node.actions, node.frequencies, strict=True)
    mix = (f"{percent(share, 0)} {action.label.lower()}" for action, share in taken if share >= 0.005)
    yield f"Your whole range: {' · '.join(mix)}."


def _chart(node: Node) -> Chart:
    """Sizes that read alike share a group, as do those for which there is no colour left."""
    wagers = list(dict.fromkeys(action.label for action in node.actions if action.is_aggressive))
    names = {label: label for label in wagers}
    if len(wagers) > len(_WAGER_COLOURS):
        names |= dict.fromkeys(wagers[len(_WAGER_COLOURS) - 1 :], "Larger")
    colours = dict(zip(names.values(), _WAGER_COLOURS, strict=False))
    parts: dict[tuple[str, Colour], NDArray[np.float64]] = {}
    for action, part in zip(node.actions, node.strategy * node.reach[node.player or 0], strict=True):
        name = names.get(action.label, action.label)
        group = name, _COLOURS.get(action.move) or colours[name]
        parts[group] = parts.get(group, 0) + part
    # Rounded down, so that no combo's parts pass 1.
    ranges = {group: Range(np.floor(100 * part + 1e-4) / 100) for group, part in parts.items()}
    return Chart(tuple(Group(*group, format_range(held)) for group, held in ranges.items()))
