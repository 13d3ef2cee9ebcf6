"""Verdicts on the two commonest kinds of answer: a choice and a number."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real

from engine.cards import Card
from engine.drills.grades import Scale
from engine.drills.questions import Answer, Choice, Choices, Number, Outcome, RangePart, Verdict
from engine.errors import InputError
from engine.poker import Combo
from engine.poker.library import Chart

MIXED = 0.05  # an action that a chart or an equilibrium takes this often is right


@dataclass(frozen=True)
class ChoiceJudge:
    outcomes: tuple[Outcome, ...]
    scale: Scale
    explanation: tuple[str, ...]
    chart: Chart | None = None
    combo: Combo | None = None
    parts: tuple[RangePart, ...] = ()

    @property
    def asks(self) -> Choices:
        return Choices(tuple(outcome.choice for outcome in self.outcomes))

    def __call__(self, answer: Answer) -> Verdict:
        by_key = {outcome.choice.key: outcome for outcome in self.outcomes}
        chosen = by_key.get(answer.strip().upper()) if isinstance(answer, str) else None
        if chosen is None:
            raise InputError(f"Answer with one of the keys {', '.join(by_key)}.")
        best = sorted(
            (each for each in self.outcomes if not each.cost), key=lambda each: -(each.frequency or 0)
        )
        right = " or ".join(each.choice.label for each in best)
        return Verdict(
            grade=chosen.grade,
            cost=chosen.cost,
            given=chosen.choice.label,
            right=right,
            summary=self._summary(chosen, right, is_mixed=len(best) > 1),
            explanation=self.explanation,
            outcomes=self.outcomes,
            chart=self.chart,
            combo=self.combo,
            parts=self.parts,
        )

    def _summary(self, chosen: Outcome, right: str, *, is_mixed: bool) -> str:
        label, cost = chosen.choice.label, self.scale.text(chosen.cost)
        if not chosen.cost:
            return f"{label} is right{': this hand mixes its plays' * is_mixed}."
        return f"{label} {f'gives up {cost}' if chosen.ev else f'is {cost} off'}. Best: {right}."


def weigh(
    evs: Mapping[Choice, float],
    scale: Scale,
    write: Callable[[float], str],
    *,
    unit: float = 1.0,
    frequencies: Sequence[float] | None = None,
) -> tuple[Outcome, ...]:
    """Costs are the EV given up, over `unit`. What an equilibrium mixes is free: any gap is its error."""
    best, outcomes = max(evs.values()), []
    for index, (choice, ev) in enumerate(evs.items()):
        frequency = frequencies[index] if frequencies else None
        cost = 0.0 if (frequency or 0) >= MIXED else (best - ev) / unit
        outcomes.append(Outcome(choice, scale.grade(cost), cost, write(ev), frequency))
    return tuple(outcomes)


@dataclass(frozen=True)
class NumberJudge:
    asks: Number
    scale: Scale
    truth: float
    write: Callable[[float], str]
    explanation: tuple[str, ...]
    cards: tuple[tuple[str, tuple[Card, ...]], ...] = ()
    parts: tuple[RangePart, ...] = ()

    def __call__(self, answer: Answer) -> Verdict:
        asks = self.asks
        value = float(answer) if isinstance(answer, Real) and asks.low <= answer <= asks.high else None
        if value is None or (asks.is_whole and not value.is_integer()):
            raise InputError(
                f"Answer with a {'whole ' * asks.is_whole}number from {asks.low:g} to {asks.high:g}."
            )
        cost, given, right = abs(value - self.truth), self.write(value), self.write(self.truth)
        error = f"{self.scale.text(cost)} too {'high' if value > self.truth else 'low'}"
        return Verdict(
            grade=self.scale.grade(cost),
            cost=cost,
            given=given,
            right=right,
            summary=f"{right} is right." if given == right else f"The answer is {right}. You were {error}.",
            explanation=self.explanation,
            cards=self.cards,
            parts=self.parts,
        )
