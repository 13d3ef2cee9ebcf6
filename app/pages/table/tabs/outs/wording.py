"""Outs as the tab words them, for the hero's side and for the opponents'."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.widgets.card_rows import CardRow, Chip
from app.widgets.figures import combo_count, margin_points, percent, points, with_margin
from engine.poker import Game
from engine.poker.next_cards import Chances, Out, Outs

_SHORT_NAMES = {"Pocket pair below top": "Pocket pair"}
# Rows of the table of chances, with their glossary terms.
_GOALS = {"nuts": ("{:.0f} to the nuts", "nut_out"), "scoop": ("One that scoops", "scoop_out")}


@dataclass(frozen=True)
class Total:
    figure: str
    name: str
    meaning: str
    tone: str
    term: str  # in the glossary


@dataclass(frozen=True)
class Side:
    totals: tuple[Total, Total, Total]
    rows: list[CardRow]
    legend: str
    chances: list[tuple[str, str, Chances]]  # a name and a glossary term


def by_the_end(game: Game) -> str:
    return "By seventh" if game.is_stud else f"By the {game.streets[-1].name.lower()}"


def assumptions(game: Game) -> str:
    stand = "once every player has their next card" if game.is_stud else "after the card"
    part = "a half or a quarter" if game.splits_low else "a tie"
    rule = f" Exactly {game.must_play} hole cards play." if game.must_play > 1 else ""
    return (
        f"Hands are compared as they stand {stand}, so redraws are left out; {part} counts as its share. "
        f"Chances allow for the cards that opponents hold.{rule}"
    )


def hero_side(outs: Outs, rival: str, game: Game) -> Side:
    def describe(out: Out) -> str:
        verb, lesser = ("scoops against", "splits") if game.splits_low else ("beats", "ties")
        ties = f" and {lesser} {percent(out.ties)}" if out.ties else ""
        verdict = (
            "Clean" if out.is_clean else f"Tainted: counts as {with_margin(out.worth, out.margin)} of an out"
        )
        beats = f"It then {verb} {rival} {percent(out.wins)} of the time{ties}."
        return f"{_name(out, game)} makes: {out.makes}.\n{beats}\n{verdict}."

    def describe_counterfeit(out: Out) -> str:
        share = with_margin(out.worth, out.margin)
        return f"{_name(out, game)} is no improvement, yet wins {share} against the hands that lead now."

    rows = _by_hand(
        outs.outs, "out", describe, _hero_tone, lambda worths: f"worth {combo_count(sum(worths))}"
    )
    chances = [
        (f"Any of {len(outs.outs)}", "hit_chance", outs.improve),
        *(
            (name.format(goal.count), term, goal)
            for key, (name, term) in _GOALS.items()
            if (goal := outs.goals.get(key))
        ),
        ("Share won" if game.splits_low else "One that wins", "winning_chance", outs.discounted),
    ]
    if outs.counterfeits:
        chips = tuple(
            Chip(out.card, points(out.worth), "muted", describe_counterfeit(out)) for out in outs.counterfeits
        )
        rows.append(CardRow(f"Counterfeit · {len(chips)}", "not counted", "counterfeit", chips))
        chances.append(("Or a counterfeit", "counterfeit", outs.with_counterfeits))
    won = "% of the pot that it then takes from" if game.splits_low else "% it then wins against"
    legend = f"Under each card: {won} {rival}" if outs.outs else "No card improves this hand."
    return Side(_split_totals(outs) if game.splits_low else _totals(outs), rows, legend, chances)


def _totals(outs: Outs) -> tuple[Total, Total, Total]:
    meaning = _defined("by what each wins", outs.discounted)
    return (
        Total(str(outs.clean), "clean", "beat every hand", "good", "clean_out"),
        Total(str(outs.tainted), "tainted", "can lose or tie", "warning", "tainted_out"),
        Total(combo_count(outs.discounted.count), "discounted", meaning, "accent", "discounted_outs"),
    )


def _split_totals(outs: Outs) -> tuple[Total, Total, Total]:
    high, low, scoop = (outs.goals[key] for key in ("high", "low", "scoop"))

    def next_card(chances: Chances) -> str:
        return f"next card {with_margin(chances.next_card.equity, chances.next_card.margin)}"

    return (
        Total(combo_count(high.count), "to the high", next_card(high), "warning", "high_out"),
        Total(combo_count(low.count), "to the low", next_card(low), "accent", "low_out"),
        Total(combo_count(scoop.count), "to scoop", _defined("discounted", scoop), "good", "scoop_out"),
    )


def their_side(outs: Outs, theirs: Chances, hero: str, game: Game) -> Side:
    def describe(out: Out) -> str:
        share = with_margin(out.worth, out.margin)
        makes = "It makes" if out.is_clean else "It most often makes"
        return (
            f"{_name(out, game)} takes {share} of the pots in which {hero} leads now.\n{makes}: {out.makes}."
        )

    def danger(out: Out) -> str:
        return "bad" if out.worth >= 0.5 else "warning" if out.worth >= 0.1 else "muted"

    return Side(
        (
            Total(percent(outs.lead.equity, 0), "leading", "as the hands stand", "good", "lead"),
            Total(str(len(outs.threats)), "cards", "can take the lead", "warning", "their_outs"),
            Total(
                combo_count(theirs.count), "outs", _defined("average, if behind", theirs), "bad", "their_outs"
            ),
        ),
        _by_hand(
            outs.threats, "their_outs", describe, danger, lambda worths: f"up to {percent(max(worths), 0)}"
        ),
        f"Under each card: % of {hero}'s leads that it takes"
        if outs.threats
        else "No single card takes the lead.",
        [("They hit", "their_outs", theirs)],
    )


def _defined(meaning: str, chances: Chances) -> str:
    """The margin of a sampled count goes before its definition."""
    return f"{margin_points(chances.count_margin / 100, 1)} {meaning}" if chances.count_margin else meaning


def _hero_tone(out: Out) -> str:
    return "good" if out.is_clean else "warning" if out.worth else "bad"


def _by_hand(
    outs: Sequence[Out],
    term: str,
    describe: Callable[[Out], str],
    tone: Callable[[Out], str],
    note: Callable[[list[float]], str],
) -> list[CardRow]:
    groups: dict[str, list[Out]] = {}
    for out in outs:
        groups.setdefault(_SHORT_NAMES.get(out.makes, out.makes), []).append(out)
    return [
        CardRow(
            f"{name} · {len(group)}",
            note([out.worth for out in group]),
            term,
            tuple(Chip(out.card, points(out.worth), tone(out), describe(out)) for out in group),
        )
        for name, group in groups.items()
    ]


def _name(out: Out, game: Game) -> str:
    return game.deck.format([out.card], symbols=True)
