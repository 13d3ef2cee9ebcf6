import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.poker.combos import CELL_OF_COMBO
from engine.poker.ranges import Range, RangeReading, RangeStyle, format_range, parse_range, read_range
from engine.poker.ranges.writer import _combos_by_name, read_written


@pytest.mark.parametrize(
    ("text", "plain", "flopzilla"),
    [
        ("", "", ""),
        ("AKs:0.5, AA, KK, QQ", "QQ+, AKs:0.5", "AA-QQ,[50]AKs[/50]"),
        ("QJs+", "AKs, KQs, QJs", "AKs,KQs,QJs"),
        ("A2s-A5s, 22-44, KT+", "44-22, A5s-A2s, KTs+, KTo+", "44-22,A5s-A2s,KQs-KTs,KQo-KTo"),
        ("KhAh@12.5, 72o@12.5", "72o:0.125, AhKh:0.125", "[12.5]72o,AhKh[/12.5]"),
        ("AA:1e-8", "AA:0.00000001", "[0.000001]AA[/0.000001]"),
    ],
)
def test_text(text, plain, flopzilla):
    assert format_range(parse_range(text)) == plain
    assert format_range(parse_range(text), style=RangeStyle.FLOPZILLA) == flopzilla


def test_only_the_plain_style_has_a_word_for_the_full_range():
    assert format_range(Range.full()) == "random"
    assert format_range(Range.full(), style=RangeStyle.FLOPZILLA).startswith("AA-22,AKs-A2s,KQs-K2s,")


@st.composite
def ranges(draw):
    """Whole cells out of a few weights, with some single combos changed."""
    palette = [0.0, 1.0, *draw(st.lists(st.floats(0, 1), max_size=3))]
    generator = np.random.default_rng(draw(st.integers(0, 2**32)))
    weights = generator.choice(palette, 169)[CELL_OF_COMBO]
    changed = generator.integers(1326, size=draw(st.integers(0, 20)))
    weights[changed] = generator.choice(palette, len(changed))
    return Range(weights)


@pytest.mark.parametrize("style", RangeStyle)
@settings(derandomize=True, deadline=None, max_examples=60)
@given(hands=ranges())
def test_text_reads_back_exactly_and_needs_no_notes(hands, style):
    text = format_range(hands, style=style)
    assert read_range(text) == RangeReading(hands)
    assert parse_range(text) == hands
    assert not re.search(r"(AK|KQ|QJ|JT|T9|98|87|76|65|54|43|32)[so]\+", text)


@pytest.mark.parametrize("style", RangeStyle)
@pytest.mark.parametrize("scale", [1, 1e-6, 1e-300])
def test_the_longest_text_is_within_the_reader_s_limits(style, scale):
    hands = Range(np.random.default_rng(1).random(1326) * scale)
    text = format_range(hands, style=style)
    assert read_range(text).range == parse_range(text) == hands


def test_the_quick_reader_takes_every_written_term_as_the_grammar_does():
    for name in _combos_by_name():
        text = f"AA:0.25, {name}:0.5, 32o"
        assert read_written(text) == read_range(text).range
