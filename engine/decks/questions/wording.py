"""Cards, conditions and questions in plain words."""

from collections.abc import Iterable, Sequence

from engine.decks.lists import Decklist
from engine.decks.questions.conditions import AllOf, Cards, Condition, Count, Not, Question
from engine.wording import listed


def describe_cards(deck: Decklist, cards: Cards) -> str:
    words = [listed([*cards.groups, *_labels(deck, cards.keys)], "or") or "cards"]
    if cards.also:
        words.append(f"in {listed(cards.also, 'and')}")
    if cards.without:
        words.append(f"outside {listed(cards.without, 'and')}")
    if cards.costs:
        low, high = cards.costs
        words.append(f"costing {high if low == high else f'{low} to {high}' if low else f'{high} or less'}")
    return " ".join(words)


def _labels(deck: Decklist, keys: Sequence[str]) -> Iterable[str]:
    """Looks no further than it must, as a list may be long. A key that the deck lacks stands for itself."""
    labels, wanted = {key: key for key in keys}, set(keys)
    for card in deck.cards:
        if not wanted:
            break
        if card.key in wanted:
            wanted.remove(card.key)
            labels[card.key] = card.label
    return labels.values()


def describe_condition(deck: Decklist, condition: Condition, *, with_turns: bool = True) -> str:
    """As "2 to 4 Lands in the opening hand and at least 1 Ramp by turn 3"."""

    def words(part: Condition, is_inner: bool) -> str:
        if isinstance(part, Count):
            when = f" {describe_place(part)}" if with_turns else ""
            return f"{_amount(part)} {_counted_cards(deck, part)}{when}"
        if isinstance(part, Not):
            return f"not ({words(part.part, False)})"
        if len(part.parts) == 1:
            return words(part.parts[0], is_inner)
        if not part.parts:
            return "any hand" if isinstance(part, AllOf) else "no hand"
        text = (" and " if isinstance(part, AllOf) else " or ").join(words(each, True) for each in part.parts)
        return f"({text})" if is_inner else text

    return words(condition, False)


def describe_question(deck: Decklist, question: Question) -> str:
    want = describe_condition(deck, question.want)
    given = "" if question.given is None else f", given {describe_condition(deck, question.given)}"
    return want[0].upper() + want[1:] + given


def describe_place(count: Count) -> str:
    if count.zone == "prizes":
        return "in the prizes"
    if count.zone == "deck":
        return f"still in the deck {f'after turn {count.turn}' if count.turn else 'at the start'}"
    if count.zone == "graveyard":
        return f"milled by turn {count.turn}"
    return f"by turn {count.turn}" if count.turn else "in the opening hand"


def _counted_cards(deck: Decklist, count: Count) -> str:
    """After a 1, a plural such as "Lands" becomes "of the Lands"."""
    cards, words = count.cards, describe_cards(deck, count.cards)
    if (count.least if count.most is None else count.most) != 1:
        return words
    if not cards.groups and not cards.keys:
        return words.replace("cards", "card", 1)
    return f"of the {words}" if any(name.endswith("s") for name in cards.groups) else words


def _amount(count: Count) -> str:
    if count.most is None:
        return f"at least {count.least:,}"
    if count.least == count.most:
        return f"exactly {count.most:,}" if count.most else "no"
    return f"{count.least:,} to {count.most:,}" if count.least else f"at most {count.most:,}"
