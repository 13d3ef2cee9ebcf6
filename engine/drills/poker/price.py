"""Call or fold against an all-in bet from a shown range."""

from dataclasses import dataclass, replace
from random import Random

from engine.cards import Card
from engine.drills.dice import Dice
from engine.drills.grades import POT_SHARE
from engine.drills.judges import ChoiceJudge, weigh
from engine.drills.poker.matchups import BETTING_RANGES, HERO, Opponent, Showdown, find_hand, show_down
from engine.drills.poker.pots import BOARD_SIZES, deal_board, deal_pot, hand_subject, shown_hand
from engine.drills.questions import Choice, Question, Scene
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps
from engine.drills.wording import percent
from engine.poker import TIERS, Combo, Range, Spot, Stakes, Unit, cards_of, count_classes, top_range
from engine.poker.betting import format_amount

_MARGINS = (0.025, 0.16)  # between the equity held and that needed: no coin flips, and nothing obvious
_JAM_STACKS = (12, 15, 18, 20, 25, 30)
_JAM_SHARES = (0.06, 0.08, 0.1, 0.12, 0.15, 0.2)  # of all hands
_POTS = {3: (6, 8, 12), 4: (12, 16, 20, 24), 5: (20, 24, 32, 40, 60)}  # by the board's size
_BETS = {3: (1, 1.5, 2, 2.5), 4: (0.5, 0.75, 1, 1.5), 5: (0.5, 0.75, 1, 1.5)}  # shares of the pot
_FEWEST_COMBOS = 15
_ASSUMPTIONS = (
    "Exact against the range shown. The bet is all in and you cover it, so a call ends the betting. No rake."
)


@dataclass(frozen=True)
class _Jam:
    """Amounts are in big blinds."""

    held: Range  # the hero's
    opponent: Opponent
    story: tuple[str, ...]
    middle: float  # from earlier streets, or dead blinds
    bet: float
    posted: float = 0.0  # by the hero

    @property
    def pot(self) -> float:
        return self.middle + self.bet + self.posted

    @property
    def call(self) -> float:
        return self.bet - self.posted

    @property
    def needed(self) -> float:
        return self.call / (self.pot + self.call)

    def spot(self, hero: Combo) -> Spot:
        spot = self.opponent.spot(hero)
        seats = (
            replace(seat, stack=self.bet, bet=bet)
            for seat, bet in zip(spot.seats, (self.posted, self.bet), strict=True)
        )
        pot, antes = (self.middle, 0.0) if spot.board else (0.0, self.middle)
        return replace(spot, seats=tuple(seats), stakes=Stakes(pot=pot, antes=antes, unit=Unit.BIG_BLINDS))


def price_question(recipe: Recipe) -> Steps[Question]:
    dice = Dice(recipe)
    side, size, hero = dice.rotate((1, -1)), BOARD_SIZES[dice.option("street")], None
    if recipe.variant:  # or its like would give the answer away
        side = dice.detail.choice((1, -1))
    while hero is None:
        board = deal_board(dice.detail, size)
        jam = _later_jam(dice.detail, board) if board else _preflop_jam(dice.detail)
        if jam.opponent.range.weight >= _FEWEST_COMBOS:
            bounds = sorted(jam.needed + side * margin for margin in _MARGINS)
            hero = yield from find_hand(dice.detail, jam.held, jam.opponent, *bounds)
    judge = _judge(jam, (yield from show_down(hero, jam.opponent.range, board)))
    return Question(
        recipe=recipe,
        prompt=f"Call {_bb(jam.call)} to win {_bb(jam.pot)}?",
        subject=hand_subject(hero, board, f"v a {_bb(jam.bet)} jam"),
        scene=Scene(
            players=(shown_hand(HERO, hero, board), jam.opponent.shown_range(hero)),
            board=board,
            story=(*jam.story, *([_make_up(jam.opponent, hero)] if board else [])),
            facts=(("Pot, with the bet", _bb(jam.pot)), ("To call", _bb(jam.call))),
        ),
        asks=judge.asks,
        scale=POT_SHARE,
        assumptions=_ASSUMPTIONS,
        source=jam.spot(hero),
        judge=judge,
    )


def _judge(jam: _Jam, showdown: Showdown) -> ChoiceJudge:
    equity, final = showdown.result.equity, jam.pot + jam.call
    ev = equity * final - jam.call
    call, total = format_amount(jam.call), format_amount(final)
    explanation = (
        f"You need {call} / {total} = {percent(jam.needed)} equity, and have {percent(equity)}.",
        f"A call is worth {percent(equity)} × {total} − {call} = {_ev(ev)}.",
    )
    evs = {Choice("F", "Fold"): 0.0, Choice("C", "Call"): ev}
    return ChoiceJudge(weigh(evs, POT_SHARE, _ev, unit=jam.pot), POT_SHARE, explanation, parts=showdown.parts)


def _preflop_jam(random: Random) -> _Jam:
    pot, stack, share = deal_pot(random), random.choice(_JAM_STACKS), random.choice(_JAM_SHARES)
    story = (
        f"You open to {_bb(pot.open_size)} from {pot.opener.position}.",
        f"{pot.caller.position} jams {_bb(stack)} with the top {percent(share, 0)} of hands.",
    )
    opponent = Opponent.holding(top_range(share), ())
    return _Jam(pot.opener.range, opponent, story, pot.dead_blinds, stack, pot.open_size)


def _later_jam(random: Random, board: tuple[Card, ...]) -> _Jam:
    pot = deal_pot(random)
    hero, villain = random.sample([pot.opener, pot.caller], 2)
    middle, share = random.choice(_POTS[len(board)]), random.choice(_BETS[len(board)])
    words, kept = (
        random.choice(BETTING_RANGES) if len(board) < 5 else _polarised(random, villain.range, board, share)
    )
    story = (
        f"{pot.story} You are {hero.position}.",
        f"{villain.position} jams {_bb(share * middle)} into {_bb(middle)}: {words.lower()}.",
    )
    return _Jam(hero.range, Opponent.holding(villain.range, board, kept), story, middle, share * middle)


def _polarised(
    random: Random, held: Range, board: tuple[Card, ...], bet: float
) -> tuple[str, dict[str, float]]:
    """Value, with bluffs that are well short of or beyond what would balance it."""
    words, value = random.choice(
        (("Two pair or better", ("tier_strong",)), ("Top pair or better", ("tier_strong", "tier_good")))
    )
    kept = dict.fromkeys(value, 1.0)
    strong, air = (Opponent.holding(held, board, each).range.weight for each in (kept, {"tier_air": 1.0}))
    bluffs = strong * bet / (1 + bet) * random.uniform(0.3, 2.0)
    weight = min(max(round(20 * bluffs / max(air, 1)), 1), 20) / 20
    return f"{words}, and {percent(weight, 0)} of the hands with no pair", kept | {"tier_air": weight}


def _make_up(opponent: Opponent, hero: Combo) -> str:
    counts = count_classes(opponent.range.without(cards_of(hero)), opponent.board, TIERS)
    return f"In combos: {'; '.join(f'{each.label.lower()} {round(each.weight, 1):g}' for each in counts)}."


def _bb(amount: float) -> str:
    return format_amount(amount, Unit.BIG_BLINDS)


def _ev(amount: float) -> str:
    return format_amount(amount, Unit.BIG_BLINDS, signed=True)
