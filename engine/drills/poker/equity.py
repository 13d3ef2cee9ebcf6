"""Guess the equity of a hand, against a hand or a range."""

from collections.abc import Iterator
from random import Random

from engine.cards import Card, format_cards, rank_of
from engine.drills.dice import Dice, pick
from engine.drills.grades import EQUITY_POINTS
from engine.drills.judges import NumberJudge
from engine.drills.poker.matchups import BETTING_RANGES, HERO, VILLAIN, Opponent, find_hand, show_down
from engine.drills.poker.pots import BOARD_SIZES, deal_board, deal_pot, hand_subject, in_the_hand, shown_hand
from engine.drills.poker.races import TWO_CARDS_TO_COME, Race, rule_of_thumb
from engine.drills.questions import Number, Question, Scene
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps
from engine.drills.wording import counted
from engine.poker import Combo, Range, Seat, cards_of, combo_of

_BANDS = ((0.15, 0.32), (0.32, 0.5), (0.5, 0.68), (0.68, 0.85))  # of equity, so that no one guess does well
_FEWEST_COMBOS = 15
_ASSUMPTIONS = "Exact: every run-out is counted, to a showdown with no more betting. A tie counts as half."


def equity_question(recipe: Recipe) -> Steps[Question]:
    dice = Dice(recipe)
    is_range, size = dice.option("against") == "range", BOARD_SIZES[dice.option("street")]
    band, hero = dice.theme.choice(_BANDS), None
    while hero is None:
        board = deal_board(dice.detail, size)
        if dealt := (_against_range if is_range else _against_hand)(dice.detail, board):
            held, opponent, story = dealt
            hero = yield from find_hand(dice.detail, held, opponent, *band)
    showdown = yield from show_down(hero, opponent.range, board)
    explanation: tuple[str, ...] = (showdown.headline,)
    if is_range:
        shown = opponent.shown_range(hero)
    else:
        villain = combo_of(*opponent.seat.cards)
        shown = shown_hand(VILLAIN, villain, board)
        explanation += tuple(
            _race_reasons(hero, villain, board) if board else _preflop_reasons(hero, villain)
        )
    truth = 100 * showdown.result.equity
    asks, parts = Number(0, 100, "%"), showdown.parts if is_range else ()
    judge = NumberJudge(asks, EQUITY_POINTS, truth, lambda value: f"{value:.1f}%", explanation, parts=parts)
    return Question(
        recipe=recipe,
        prompt=f"What is your equity against this {'range' if is_range else 'hand'}?",
        subject=hand_subject(hero, board, f"v {format_cards(shown.cards) or 'a range'}"),
        scene=Scene(players=(shown_hand(HERO, hero, board), shown), board=board, story=story),
        asks=asks,
        scale=EQUITY_POINTS,
        assumptions=_ASSUMPTIONS,
        source=opponent.spot(hero),
        judge=judge,
    )


_Dealt = tuple[Range, Opponent, tuple[str, ...]]  # the hero's range, the opponent, and the story


def _against_hand(random: Random, board: tuple[Card, ...]) -> _Dealt | None:
    pot = deal_pot(random)
    held, other = random.sample([pot.opener.range, pot.caller.range if board else pot.three_bets], 2)
    if not (weights := in_the_hand(other, board)).any():
        return None
    seat = Seat(name=VILLAIN, cards=cards_of(pick(random, weights)))
    return held, Opponent(seat, board), ("You are all in, and the cards are turned up.",)


def _against_range(random: Random, board: tuple[Card, ...]) -> _Dealt | None:
    pot = deal_pot(random)
    opener, caller = pot.opener, pot.caller
    if not board:
        if random.random() < 0.5:
            story = f"You open from {opener.position}, and {caller.position} 3-bets this range."
            return opener.range, Opponent.holding(pot.three_bets, board), (story,)
        held = Range(pot.three_bets.weights.clip(caller.range.weights))
        return held, Opponent.holding(opener.range, board), (f"{opener.position} opens this range.",)
    hero, villain = random.sample([opener, caller], 2)
    words, kept = random.choice(BETTING_RANGES)
    opponent = Opponent.holding(villain.range, board, kept)
    lines = (f"{pot.story} You are {hero.position}.", f"{villain.position} bets: {words.lower()}.")
    return (hero.range, opponent, lines) if opponent.range.weight >= _FEWEST_COMBOS else None


def _race_reasons(hero: Combo, villain: Combo, board: tuple[Card, ...]) -> Iterator[str]:
    race = Race.of(hero, villain, board)
    unseen = len(race.after)
    if race.now[0] == race.now[1]:
        wins, losses = len(race.wins), len(race.losses)
        yield f"The hands are level. Of {unseen} unseen cards, {wins} put you ahead and {losses} behind."
        return
    outs = len(race.wins if race.is_behind else race.losses)
    who = "You are behind, with" if race.is_behind else "You are ahead, and your opponent has"
    yield f"{who} {counted(outs, 'out')} among the {unseen} unseen cards."
    if race.ties:
        yield f"The hands are level after {counted(len(race.ties), 'other card')}."
    if outs:
        yield rule_of_thumb(outs, board)
    if len(board) == 3:
        yield TWO_CARDS_TO_COME


def _preflop_reasons(hero: Combo, villain: Combo) -> Iterator[str]:
    own, other = (tuple(map(rank_of, cards_of(combo))) for combo in (hero, villain))
    yield f"The match-up is {_matchup(own, other)}."


def _matchup(*hands: tuple[int, ...]) -> str:
    pairs = [high for high, low in hands if high == low]
    first, second = sorted(hands, key=lambda ranks: (ranks[0] == ranks[1], ranks), reverse=True)
    if first == second:
        return "the same ranks, so only the suits can part them"
    if len(pairs) == 2:
        return "a pair against a lower pair"
    if pairs:
        overcards = ("no overcard", "one overcard", "two overcards")[sum(rank > pairs[0] for rank in second)]
        return f"a pair against {overcards}{', with a card of its own rank' * (pairs[0] in second)}"
    if set(first) & set(second):
        return "domination: the hands share a rank, and the other card decides"
    if first[1] > second[0]:
        return "two higher cards against two lower ones"
    return "the highest card against two live cards"
