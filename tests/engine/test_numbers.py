import math
from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import InputError
from engine.numbers import check_count, number_in, ratio_in, read_count, read_number, share_in, whole_in

NEVER_NUMBERS = ("", " ", "nan", "inf", "-", ".", "--1", "1,2,3", "5 0", "1½", "10²", "①", "1e999", "9" * 41)


@pytest.mark.parametrize(
    ("read", "value", "texts"),
    [
        (whole_in, 1000, ["1000", " 1,000\n", "1.000", "1\u202f000", "1’000", "+1000", "1,000.00", "1000,0"]),
        (whole_in, -12, ["-12", "−１２", "– ١٢", "\ufeff-12"]),
        (number_in, Fraction(2501, 2), ["1250.5", "1250,5", "1,250.50", "1.250,5", "1 250,5", "1.2505E3"]),
        (number_in, Fraction(-1, 8), ["-0.125", "−0,125", "-.125", "-,125", "-٠٫١٢٥"]),
        (number_in, 1_234_567, ["1,234,567", "1.234.567", "1234567."]),
        (number_in, 1250, ["1,250"]),
        (number_in, Fraction(5, 4), ["1.250", "1,25"]),
        (ratio_in, Fraction(1, 8), ["1/8", "⅛", "1 IN 8", "125 out of 1,000", "0,5 / 4"]),
        (share_in, Fraction(1, 8), ["12.5%", " 12,5 % ", "12,500%", "0.125", "1/8", "１２.５％"]),
    ],
)
def test_one_number_typed_many_ways(read, value, texts):
    assert {text: read(text) for text in texts} == dict.fromkeys(texts, value)


@pytest.mark.parametrize("read", [whole_in, number_in, ratio_in, share_in])
def test_what_is_no_number(read):
    assert [text for text in (*NEVER_NUMBERS, "1/0", "½5") if read(text) is not None] == []


def test_a_comma_that_could_be_either_is_refused_unless_the_kind_of_number_settles_it():
    with pytest.raises(InputError, match=r"could be 33333 or 33\.333"):
        number_in("33,333")
    assert whole_in("33,333") == 33_333
    assert number_in("33,333", is_small=True) == Fraction(33_333, 1000)
    assert share_in("33,333", bare_is_percent=True) == Fraction(33_333, 100_000)
    assert read_number("7,125", name="It", highest=47) == 7.125


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_count, "3.5", 'It must be a whole number from 1 to 47, not "3.5".'),
        (read_count, "Five", 'It must be a whole number from 1 to 47, not "Five". Type it as 5.'),
        (read_count, " ", "It is empty: enter a whole number from 1 to 47."),
        (read_number, "47,5", 'It must be a number from 1 to 47, not "47,5".'),
        (check_count, True, 'It must be a whole number from 1 to 47, not "True".'),
        (check_count, np.int8(0), "It must be a whole number from 1 to 47, not 0."),
    ],
)
def test_a_refusal_says_what_was_entered_and_what_would_do(read, text, message):
    with pytest.raises(InputError) as refusal:
        read(text, name="It", lowest=1, highest=47)
    assert str(refusal.value) == message


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("0159.,' _/%e-+½²٣in", max_size=12))
def test_any_text_gives_a_finite_number_or_none(text):
    for read in (whole_in, number_in, ratio_in, share_in):
        with suppress(InputError):
            assert math.isfinite(read(text) or 0)
