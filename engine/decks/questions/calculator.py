"""The chance of a question in one call, from a decklist's text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.decks.lists import GAME_TITLES, CardGame, Decklist, folded, read_list
from engine.decks.questions.answers import ask
from engine.decks.questions.conditions import Cards, Condition, Question, counts_in
from engine.decks.questions.rules import Dealing, Effect, Mulligan, standard_dealing
from engine.errors import CardError, InputError, quoted
from engine.work import finish, pick_seed


@dataclass(frozen=True)
class DeckChance:
    probability: float
    fraction: Fraction | None  # None when sampled
    method: str  # "exact" or "monte_carlo"
    margin: float  # 95%; 0 when exact
    samples: int  # 0 when exact
    notes: tuple[str, ...]  # how the list was read, how the chance was found, and what it assumes


def deck_chance(
    deck: bytes | str,
    want: Condition,
    *,
    given: Condition | None = None,
    shared: bool = False,
    game: CardGame | None = None,
    going_first: bool = True,
    hand: int | None = None,
    draws: int = 1,
    first_skips_draw: bool | None = None,
    prizes: int | None = None,
    mulligan: Mulligan | None = None,
    effects: Sequence[Effect] = (),
    seed: int | None = None,
) -> DeckChance:
    """None stands for the list's own game, and for that game's own rule. Raises InputError."""
    if game is not None and game not in GAME_TITLES:
        raise InputError(f"Unknown game {quoted(str(game))}: choose from {', '.join(GAME_TITLES)}.")
    reading = read_list(deck, game=game)
    if reading.problems:
        first = reading.problems[0]
        raise CardError(f"Line {first.line}, {quoted(first.text)}: {first.cause}")
    dealing = Dealing(
        game=reading.deck.game,
        going_first=going_first,
        hand=hand,
        draws=draws,
        first_skips_draw=first_skips_draw,
        prizes=prizes,
        mulligan=mulligan or standard_dealing(reading.deck.game).mulligan,
        effects=tuple(effects),
    )
    _check_names(reading.deck, (want, given), dealing)
    answer = finish(ask(reading.deck, dealing, Question(want, given, shared), seed=pick_seed(seed)))
    chance = answer.chance
    return DeckChance(
        probability=chance.value,
        fraction=chance.share if chance.is_exact else None,
        method="exact" if chance.is_exact else "monte_carlo",
        margin=chance.margin,
        samples=chance.samples,
        notes=(*reading.notes, answer.method, *answer.assumptions),
    )


def named(name: str, *others: str) -> Cards:
    """The cards with any of the names. One that is known by number is like `[89631139]`."""
    return Cards(keys=tuple(map(folded, (name, *others))))


def _check_names(deck: Decklist, conditions: Iterable[Condition | None], dealing: Dealing) -> None:
    """The window offers only the names that there are. In a script, a slip would pass for a chance of 0."""
    chosen = [cards for effect in dealing.effects for cards in (effect.cards, effect.target)]
    keep = dealing.mulligan.keep if dealing.mulligan else None
    for each in (*conditions, keep):
        chosen += [each] if isinstance(each, Cards) else [count.cards for count, _ in counts_in(each)]
    groups, keys = (
        {*deck.groups}.union(*(card.groups for card in deck.cards)),
        {card.key for card in deck.cards},
    )
    for cards in chosen:
        for kind, names, known in (("group", cards.groups, groups), ("card", cards.keys, keys)):
            if unknown := [name for name in names if name not in known]:
                raise CardError(f"The list has no {kind} {quoted(unknown[0])}.")
