"""Reads range text in the dialects of the common poker tools, which may be mixed.

list    = { ["40:"] term | "!" primary }, with commas, semicolons, blanks or line ends between
term    = primary { "!" primary | weight }
primary = hands | share | [number] "(" list ")" | "{" list "}" | "[" list "]" | "[50]" list "[/50]"
"""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.errors import RangeError
from engine.poker.combos import CELL_OF_COMBO, COMBO_COUNT, cell_name
from engine.poker.game import HOLDEM, Game
from engine.poker.ranges.absent import AbsentHands
from engine.poker.ranges.hands import WORD, take_hands
from engine.poker.ranges.numbers import NUMBER, POINT_NUMBER, number_value, read_weight, read_weight_list
from engine.poker.ranges.range import Range
from engine.poker.ranges.scanner import Match, Scanner
from engine.poker.ranges.shares import states_size, take_share
from engine.poker.ranges.weights import take_prefix_weight, take_suffix_weight
from engine.poker.ranges.writer import read_written

MAX_TERMS = 5_000
MAX_NESTING = 20
MAX_NOTES = 8

Layer = NDArray[np.float64]  # a weight per combo; NaN where the text does not name the combo

# Atomic groups, because a possessive group (`(?:…)++`) matches wrongly on Python 3.11.2, which Debian 12 has.
_SEPARATORS = re.compile(r"(?>(?:[ \n,;|/]|\.(?![^ \n])|(?<=[ \n])(?:and|or)(?=[ \n]))+)")
_BLOCK_START = re.compile(rf"\[ ?(-?{NUMBER}) ?%? ?\]")
_BLOCK_END = re.compile(rf"\[ ?/ ?({NUMBER})? ?%? ?\]")
# In "55,50%(KK)" and "55 (KK)" the 55 is a hand; "37,5%(KK)" has a decimal comma.
_GROUP_START = re.compile(rf"(?![2-9]{{2}}(?:,[0-9]{{2}}| \())(-?{NUMBER}) ?(%?) ?\(|[(\[{{]")
_GROUP_END = re.compile(r"[)\]}]")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_EXCEPT = re.compile(r"! ?| ! ")
_REMOVE = re.compile(r"! ?")
_STRAY_WEIGHT = re.compile(rf"(?=[0-9]*+\.[0-9]){POINT_NUMBER}")
_LEADING_LABEL = re.compile(rf"[ \n]?({NUMBER}) ?%(?: ?\([0-9,./]++(?: combos)?\))?(?: ?[,;:]| -|[ \n])")
_TRAILING_LABEL = re.compile(rf"[ \n]\(({NUMBER}) ?%\)[ \n]?$")


@dataclass(frozen=True)
class RangeReading:
    range: Range
    notes: tuple[str, ...] = ()  # how text was read where tools disagree; each is a sentence


def read_range(text: str, *, game: Game = HOLDEM) -> RangeReading:
    """Reads range text. Raises RangeError, with the span of the cause, for anything it cannot place."""
    scanner = Scanner(text)
    hands = _read_weights(scanner, game)
    if hands is None:
        hands = _read_labelled(scanner, game)
    if hands is None:
        hands = _Reader(scanner, game).read()
    notes = list(dict.fromkeys(scanner.notes))
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES - 1 :] = [f"{len(notes) - MAX_NOTES + 1} more notes are not shown."]
    return RangeReading(hands, tuple(notes))


def parse_range(text: str, *, game: Game = HOLDEM) -> Range:
    """`read_range` without the notes."""
    if game is HOLDEM and (hands := read_written(text)) is not None:
        return hands
    return read_range(text, game=game).range


def _read_weights(scanner: Scanner, game: Game) -> Range | None:
    if (hands := read_weight_list(scanner)) is None:
        return None
    scanner.position, absent = len(scanner.text), AbsentHands(scanner, game)
    absent.report(is_empty=not absent.remove(hands.weights > 0, 0).any())
    return hands.in_game(game)


def _read_labelled(scanner: Scanner, game: Game) -> Range | None:
    """The range if the text starts or ends with its own size. Otherwise None, with the scanner as it was."""
    text = scanner.text
    if label := _LEADING_LABEL.match(text):
        scanner.position = label.end()
    elif label := _TRAILING_LABEL.search(text):
        scanner.text = text[: label.start()]
    else:
        return None
    try:
        hands = _Reader(scanner, game).read()
    except RangeError:
        hands = Range.empty()
    if states_size(label, hands, game) or _states_holdem_size(label, scanner, game):
        scanner.notes.append(f"{float(number_value(label[1])):g}% is read as a label: the size of the range.")
        return hands
    scanner.text, scanner.position, scanner.notes = text, 0, []
    return None


def _states_holdem_size(label: Match, scanner: Scanner, game: Game) -> bool:
    """A range that is pasted into another game keeps the label that it had in hold'em."""
    if game.order is HOLDEM.order:
        return False
    try:
        hands = parse_range(scanner.text[label.end() :] if label.start() == 0 else scanner.text)
    except RangeError:
        return False
    return states_size(label, hands, HOLDEM) and bool(hands.in_game(game))


class _Reader:
    def __init__(self, scanner: Scanner, game: Game) -> None:
        self._scanner, self._game = scanner, game
        self._absent = AbsentHands(scanner, game)
        self._terms = 0
        self._depth = 0
        self._reweighted = np.zeros(COMBO_COUNT, dtype=np.bool_)

    def read(self) -> Range:
        scanner = self._scanner
        layer = self._list()
        if closer := scanner.peek(_BLOCK_END) or scanner.peek(_GROUP_END):
            raise scanner.error("{} closes nothing.", *closer.span())
        self._absent.report(is_empty=bool(np.isnan(layer).all()))
        self._note_reweighted()
        return Range(np.nan_to_num(layer))

    def _list(self) -> Layer:
        """Reads up to a closing bracket or the end of the text."""
        scanner = self._scanner
        layer = np.full(COMBO_COUNT, np.nan)
        weight: float | None = None
        scanner.take(_SEPARATORS)
        while not self._at_list_end():
            start = scanner.position
            if scanner.take(_REMOVE):
                self._remove(layer, start)
            else:
                prefix = take_prefix_weight(scanner, expected=weight is not None)
                weight = weight if prefix is None else prefix
                self._add(layer, self._term() * (1.0 if weight is None else weight))
            self._end_term(start)
        return layer

    def _at_list_end(self) -> bool:
        scanner = self._scanner
        return scanner.at_end or bool(scanner.peek(_GROUP_END) or scanner.peek(_BLOCK_END))

    def _add(self, layer: Layer, term: Layer) -> None:
        self._reweighted |= np.abs(layer - term) > 0
        np.copyto(layer, term, where=~np.isnan(term))

    def _remove(self, layer: Layer, start: int) -> None:
        removed = self._primary()
        if np.isnan(layer).all():
            self._absent.report(is_empty=True)
            message = "{} has nothing before it to remove hands from. For all hands but aces, write *!AA."
            raise self._scanner.error(message, start, self._scanner.position)
        layer[~np.isnan(removed)] = np.nan

    def _end_term(self, start: int) -> None:
        scanner = self._scanner
        end = scanner.position
        if scanner.take(_SEPARATORS) or self._at_list_end() or scanner.peek(_BLOCK_START):
            return
        if word := scanner.peek(WORD):
            if scanner.text[end - 1] in _CLOSERS.values():
                return
            raise scanner.error(f"Put a comma between {scanner.quote(start, end)} and {{}}.", *word.span())
        raise scanner.error(f"{{}} cannot follow {scanner.quote(start, end)}.", end, end + 1)

    def _term(self) -> Layer:
        scanner = self._scanner
        layer = self._primary()
        weighted = False
        while True:
            if scanner.take(_EXCEPT):
                layer[~np.isnan(self._primary())] = np.nan
            elif not weighted and (weight := take_suffix_weight(scanner)) is not None:
                layer *= weight
                weighted = True
            else:
                return layer

    def _primary(self) -> Layer:
        scanner = self._scanner
        self._terms += 1
        if self._terms > MAX_TERMS:
            raise scanner.error(f"A range is limited to {MAX_TERMS:,} terms.", *self._rest())
        if opener := scanner.take(_BLOCK_START):
            return self._block(opener)
        if opener := scanner.take(_GROUP_START):
            return self._group(opener)
        combos = take_share(scanner, self._game)
        if combos is None and (number := scanner.peek(_STRAY_WEIGHT)):
            raise scanner.error("The weight {} has no hand: write it like AKs:0.5.", *number.span())
        if combos is None:
            start = scanner.position
            combos = self._absent.remove(take_hands(scanner), start)
        return np.where(combos, 1.0, np.nan)

    def _block(self, opener: Match) -> Layer:
        scanner = self._scanner
        weight = read_weight(scanner, *opener.span(1), percent=True)
        layer = self._nested_list(opener)
        closer = scanner.take(_BLOCK_END)
        ending = f"[/{float(number_value(opener[1])):g}]"
        if not closer:
            raise scanner.error(f"The weight block {{}} is not closed: end it with {ending}.", *opener.span())
        if closer[1] and number_value(closer[1]) != number_value(opener[1]):
            raise scanner.error(f"{{}} does not match its weight block: write {ending}.", *closer.span())
        return layer * weight

    def _group(self, opener: Match) -> Layer:
        scanner = self._scanner
        weight = read_weight(scanner, *opener.span(1), percent=bool(opener[2])) if opener[1] else 1.0
        layer = self._nested_list(opener)
        closer, expected = scanner.take(_GROUP_END), _CLOSERS[opener[0][-1]]
        if not closer or closer[0] != expected:
            raise scanner.error(f'{{}} is not closed: add "{expected}".', *opener.span())
        return layer * weight

    def _nested_list(self, opener: Match) -> Layer:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self._scanner.error(f"Brackets are limited to {MAX_NESTING} levels.", *opener.span())
        layer = self._list()
        self._depth -= 1
        return layer

    def _rest(self) -> tuple[int, int]:
        length = len(self._scanner.text)
        return min(self._scanner.position, length - 1), length

    def _note_reweighted(self) -> None:
        names = [cell_name(cell) for cell in sorted(set(CELL_OF_COMBO[self._reweighted].tolist()))]
        if names:
            listed = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
            self._scanner.notes.append(f"Named twice with different weights, so the last one wins: {listed}.")
