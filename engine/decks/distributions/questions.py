"""The three questions. Each refuses numbers that do not fit together, and what cannot happen."""

from dataclasses import dataclass
from string import ascii_uppercase

from engine.decks.counts import check_count
from engine.decks.distributions.laws import Copies, Law, Uniform, Waiting, most_drawn
from engine.decks.distributions.wanted import Wanted
from engine.errors import InputError

MAX_GROUPS = 20


class DrawError(InputError):
    """`part` names the input to change, and `group` its group if it has one."""

    def __init__(self, message: str, part: str, group: int = 0) -> None:
        super().__init__(message)
        self.part, self.group = part, group


class ImpossibleDraw(DrawError):
    """The numbers fit together, but what is wanted never comes."""


@dataclass(frozen=True)
class Pile:
    """A deck, with the copies in each of some disjoint groups. Cards that were seen have left it."""

    deck: int
    copies: tuple[int, ...]
    seen: int
    seen_copies: tuple[int, ...]  # by group

    def __post_init__(self) -> None:
        check_count(self.deck, name="The deck size", lowest=1)
        check_count(len(self.copies), name="The number of groups", lowest=1, highest=MAX_GROUPS)
        check_count(self.seen, name="The cards seen")
        if len(self.seen_copies) != len(self.copies):
            given, needed = len(self.seen_copies), len(self.copies)
            raise InputError(f"The copies seen need one count for each group: {needed}, not {given}.")
        for count in (*self.copies, *self.seen_copies):
            check_count(count, name="The copies")
        self._check_copies()
        self._check_seen()

    @property
    def left(self) -> int:
        return self.deck - self.seen

    @property
    def copies_left(self) -> tuple[int, ...]:
        return tuple(copies - seen for copies, seen in zip(self.copies, self.seen_copies, strict=True))

    def _check_copies(self) -> None:
        if (total := sum(self.copies)) > self.deck:
            entered = " + ".join(f"{copies:,}" for copies in self.copies)
            raise DrawError(
                f"{entered} copies do not fit in a deck of {self.deck:,}: "
                f"enter at most {self.deck:,}{' in all' * (len(self.copies) > 1)}, "
                f"or a deck of at least {total:,}.",
                "copies",
                self.copies.index(max(self.copies)),
            )

    def _check_seen(self) -> None:
        if self.left < 1:
            advice = f"enter at most {self.deck - 1:,} as seen"
            raise DrawError(
                f"Seeing {self.seen:,} of {self.deck:,} leaves no card to draw: {advice}.", "seen"
            )
        for group, (copies, seen) in enumerate(zip(self.copies, self.seen_copies, strict=True)):
            if seen > copies:
                message = f"{seen:,} of {_copies(copies)} cannot have been seen: enter at most {copies:,}."
                raise DrawError(message, "seen_copies", group)
        hits, others = sum(self.seen_copies), self.deck - sum(self.copies)
        if not hits <= self.seen <= hits + others:
            raise DrawError(
                f"With {_copies(hits)} among them, the cards seen must be "
                f"{_span(hits, min(hits + others, self.deck - 1))}, not {self.seen:,}.",
                "seen",
            )


@dataclass(frozen=True)
class Draw:
    """Does each group come as often as is wanted of it, among the cards still to be drawn?"""

    pile: Pile
    drawn: int
    wanted: tuple[Wanted, ...]  # by group
    replace: bool = False

    def __post_init__(self) -> None:
        check_count(self.drawn, name="The cards drawn")
        if self.drawn > self.pile.left and not self.replace:
            source = f"the {self.pile.left:,} left" if self.pile.seen else f"a deck of {self.pile.deck:,}"
            raise DrawError(
                f"{self.drawn:,} cards cannot be drawn from {source}: "
                f"draw at most {self.pile.left:,}, or draw with replacement.",
                "drawn",
            )
        for group in range(len(self.wanted)):
            self._check_alone(group)
        self._check_together()

    @property
    def others(self) -> int:
        """The cards left that are in no group."""
        return self.pile.left - sum(self.pile.copies_left)

    def law(self, group: int = 0) -> Copies:
        return Copies(self.pile.left, self.pile.copies_left[group], self.drawn, self.replace)

    def counts(self, group: int) -> range:
        """Those that are wanted and can happen."""
        law = self.law(group)
        return self.wanted[group].within(law.first, law.last)

    def _check_alone(self, group: int) -> None:
        if not self.counts(group):
            law, whose = self.law(group), f" of group {group_name(group)}" * (len(self.wanted) > 1)
            raise ImpossibleDraw(
                f"{str(self.wanted[group]).capitalize()}{whose} cannot happen: drawing {self.drawn:,} from "
                f"{law.deck:,} with {_copies(law.copies)} gives {_span(law.first, law.last)}.",
                "wanted",
                group,
            )

    def _check_together(self) -> None:
        counts = [self.counts(group) for group in range(len(self.wanted))]
        fewest = sum(each[0] for each in counts)
        most = sum(each[-1] for each in counts) + most_drawn(self.others, self.drawn, self.replace)
        if self.drawn < fewest:
            cause = f"need {fewest:,} cards, and the draw is {self.drawn:,}: draw {fewest:,} or want fewer"
        elif self.drawn > most:
            cause = f"allow {most:,} cards, and the draw is {self.drawn:,}: draw {most:,} or allow more"
        else:
            return
        raise ImpossibleDraw(f"These cannot all happen. Together the groups {cause}.", "drawn")


@dataclass(frozen=True)
class Wait:
    """Does the `nth` copy of the first group come on one of the wanted draws, counted from 1?"""

    pile: Pile
    nth: int
    wanted: Wanted
    replace: bool = False

    def __post_init__(self) -> None:
        check_count(self.nth, name="The copy waited for", lowest=1)
        left = self.pile.copies_left[0]
        if not left:
            part = "seen_copies" if self.pile.copies[0] else "copies"
            raise DrawError("With 0 copies in the deck the wait never ends: leave at least 1 in it.", part)
        if self.nth > left and not self.replace:
            advice = f"wait for copy {_span(1, left)}, or draw with replacement"
            raise DrawError(f"Copy {self.nth:,} of {left:,} never comes: {advice}.", "nth")
        _check_possible(self.wanted, self.law(), f"copy {self.nth:,} comes on draw")

    def law(self) -> Waiting:
        return Waiting(self.pile.left, self.pile.copies_left[0], self.nth, self.replace)


@dataclass(frozen=True)
class Pick:
    """Is one of some equally likely numbers among those wanted?"""

    lowest: int
    highest: int
    wanted: Wanted

    def __post_init__(self) -> None:
        check_count(self.lowest, name="The lowest number")
        if check_count(self.highest, name="The highest number") < self.lowest:
            message = (
                f"The highest number must be at least the lowest, {self.lowest:,}, not {self.highest:,}."
            )
            raise DrawError(message, "highest")
        _check_possible(self.wanted, self.law(), "the number is")

    def law(self) -> Uniform:
        return Uniform(self.lowest, self.highest)


Question = Draw | Wait | Pick


def group_name(group: int) -> str:
    return ascii_uppercase[group]


def _check_possible(wanted: Wanted, law: Law, outcome: str) -> None:
    if not wanted.overlaps(Wanted(law.first, law.last)):
        reach = f"{law.first:,} or later" if law.last is None else _span(law.first, law.last)
        raise DrawError(f"{str(wanted).capitalize()} cannot happen: {outcome} {reach}.", "wanted")


def _copies(count: int) -> str:
    return "1 copy" if count == 1 else f"{count:,} copies"


def _span(first: int, last: int) -> str:
    return f"{first:,}" if first >= last else f"{first:,} to {last:,}"
