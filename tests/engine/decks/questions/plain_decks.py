"""Chances by playing out every order of a small deck, straight from the definitions in the manual."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

from engine.decks.lists import Decklist, ListedCard
from engine.decks.questions import AllOf, AnyOf, Count, London, Not, Question, Redraw, Replace, ask, counts_in
from engine.work import finish


def deck_of(size, game="other", **copies):
    """Each keyword is a card, in one group for each of its letters. Blanks make up the size."""
    cards = [ListedCard(name, count, groups=tuple(name)) for name, count in copies.items()]
    return Decklist((*cards, ListedCard("blank", size - sum(copies.values()))), game)


def holds(condition, zone_of, shared):
    """`zone_of(count)` gives the count's zone and turn, and the positions of its cards that are there."""
    return any(_assign(_slots(needs, zone_of), frozenset()) for needs in _ways(condition, zone_of, shared))


def _ways(condition, zone_of, shared):
    if isinstance(condition, Not):
        return [] if holds(condition.part, zone_of, shared) else [[]]
    if isinstance(condition, AnyOf):
        return [way for part in condition.parts for way in _ways(part, zone_of, shared)]
    if isinstance(condition, AllOf):
        choices = product(*(_ways(part, zone_of, shared) for part in condition.parts))
        return [[count for way in ways for count in way] for ways in choices]
    number = len(zone_of(condition)[2])
    if number < condition.least or (condition.most is not None and number > condition.most):
        return []
    return [[]] if shared or condition.shared else [[condition]]


def _slots(needs, zone_of):
    """For each set of cards in each zone: what is asked at each turn, and the cards there by then."""
    slots = {}
    for count in needs:
        zone, turn, there = zone_of(count)
        asked = slots.setdefault((count.cards, zone), {}).setdefault(turn, [0, {(zone, at) for at in there}])
        asked[0] += count.least
    return [list(turns.values()) for turns in slots.values()]


def _assign(slots, taken):
    if not slots:
        return True
    free = set().union(*(there for _, there in slots[0])) - taken
    return any(
        all(len(there.intersection(own)) >= least for least, there in slots[0])
        and _assign(slots[1:], taken.union(own))
        for own in combinations(free, max(least for least, _ in slots[0]))
    )


def _orders(cards):
    return set(permutations(cards))


def _is_kept(keep, hand):
    return holds(
        keep, lambda count: ("hand", 0, [at for at, c in enumerate(hand) if count.cards.has(c)]), False
    )


def _bottomed(hand, london, cards, rank):
    hand = sorted(hand, key=rank)
    for _ in range(cards):
        lands = [card for card in hand if london.lands.has(card)]
        others = [card for card in hand if not london.lands.has(card)]
        hand.remove(lands[0] if len(lands) > london.lands_kept or not others else others[0])
    return hand


def _bottom_rank(cards, london, question):
    named = {
        count.cards for part in (question.want, question.given, london.keep) for count, _ in counts_in(part)
    }
    kinds = [frozenset(each for each in {*named, london.lands} if each.has(card)) for card in cards]
    ranks = [(len(kind & named), -kinds.count(kind), kinds.index(kind)) for kind in kinds]
    return dict(zip(cards, ranks, strict=True)).get


def _starts(cards, dealing, question):
    """Each weight, kept hand, and library from the top."""
    size, mulligan, orders = dealing.hand_size, dealing.mulligan, _orders(cards)
    one = Fraction(1, len(orders))
    if isinstance(mulligan, London):
        rank, reach = _bottom_rank(cards, mulligan, question), Fraction(1)
        for taken in range(mulligan.most + 1):
            kept = [each for each in orders if taken == mulligan.most or _is_kept(mulligan.keep, each[:size])]
            for order in kept:
                hand = _bottomed(order[:size], mulligan, max(0, taken - mulligan.first_is_free), rank)
                bottom = (Counter(order[:size]) - Counter(hand)).elements()
                yield reach * one, hand, (*order[size:], *bottom)
            reach *= 1 - len(kept) * one
    elif isinstance(mulligan, Replace):
        openings = Counter()
        for order in orders:
            thrown = [card for card in order[:size] if not mulligan.keep.has(card)]
            hand = [*filter(mulligan.keep.has, order[:size]), *order[size : size + len(thrown)]]
            openings[tuple(sorted(hand, key=cards.index))] += one
        for hand, weight in openings.items():
            libraries = _orders((Counter(cards) - Counter(hand)).elements())
            yield from ((weight / len(libraries), hand, library) for library in libraries)
    else:
        for order in orders:
            if not isinstance(mulligan, Redraw) or _is_kept(mulligan.keep, order[:size]):
                yield one, order[:size], order[size:]


def plain_chance(deck, dealing, question):
    """None if the condition given never holds."""
    cards = [card for card in deck.main for _ in range(card.count)]
    hits = total = 0
    for weight, hand, library in _starts(cards, dealing, question):
        prizes = library[: dealing.prize_count]
        line = [*hand, *library[len(prizes) :]]

        def zone_of(count: Count, hand=hand, line=line, prizes=prizes):
            depth = len(hand) + dealing.draws * max(0, count.turn - dealing.skips_first_draw)
            numbered = list(enumerate(line))
            pile = {"hand": numbered[:depth], "deck": numbered[depth:], "prizes": enumerate(prizes)}
            there = [at for at, card in pile.get(count.zone, ()) if count.cards.has(card)]
            return count.zone, count.turn * (count.zone != "prizes"), there

        if question.given is None or holds(question.given, zone_of, question.shared):
            total += weight
            hits += weight * holds(question.want, zone_of, question.shared)
    return hits / total if total else None


def answer_to(deck, want, *, dealing, seed=0):
    return finish(ask(deck, dealing, Question(want), seed=seed))
