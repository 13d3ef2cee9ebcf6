"""Numbers as people type them, read with no rounding.

Each `*_in` gives None for text that is not its kind of number, so that the caller can word the refusal.
`read_count` and `read_number` word it themselves. Nothing here gives NaN, or overflows a float.
"""

import operator
import re
import unicodedata
from fractions import Fraction
from typing import Any

from engine.errors import AmountError, InputError, quoted

MAX_NUMBER_TEXT = 40  # characters

_LOOK_ALIKES = str.maketrans("⁄×−‐–—’٫٬", "/x----'.'")
_VULGAR = "[¼-¾⅐-⅞]"
_MIXED = re.compile(rf"[\d.,]\s*{_VULGAR}|{_VULGAR}\s*\d")
_GROUPS = r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,.'_ ])\d{3}(?:(?P=mark)\d{3})*)"
_GROUPED = re.compile(rf"{_GROUPS}(?:(?!(?P=mark))[.,](?P<decimals>\d*))?")
_UNGROUPED = re.compile(r"(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,2})?")
_WHOLE = re.compile(rf"(?:{_GROUPS}|(?P<plain>\d+))(?:[.,]0{{0,2}})?")  # a spreadsheet may add ".0" or ",00"
_EITHER_WAY = re.compile(r"[1-9]\d{0,2},\d\d[1-9]")  # nobody ends three decimals with a 0
_RATIO = re.compile(r"(.+?) ?(?:/|in|out of) ?(.+)")
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_WORDS = {
    **{word: value for value, word in enumerate(_UNITS.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)},
}


def regular(text: str) -> str:
    """Short text in lower case, with ASCII digits and signs and single spaces, for a grammar to match.

    It is empty for text that is too long, or that would change its meaning: 1½ would be 11/2, and 10² 102.
    """
    if len(text := text.strip()) > MAX_NUMBER_TEXT:
        return ""
    visible = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    if _MIXED.search(visible) or any(
        unicodedata.category(sign) == "No" for sign in re.sub(_VULGAR, "", visible)
    ):
        return ""
    folded = unicodedata.normalize("NFKC", visible).casefold().translate(_LOOK_ALIKES)
    return " ".join(re.sub(r"\d", lambda digit: str(int(digit[0])), folded).split())


def whole_in(text: str) -> int | None:
    """`60`, `-3`, `1,000`, `1.000` or `1 000`."""
    sign, digits = _split_sign(regular(text))
    match = _WHOLE.fullmatch(digits)
    return sign * int(match["plain"] or match["whole"].replace(match["mark"], "")) if match else None


def number_in(text: str, *, is_small: bool = False) -> Fraction | None:
    """`2.5`, `−2,5`, `1,250.50`, `1.250,5`, `1 250` or `1e-5`.

    A lone point is a decimal mark. So is a lone comma, unless three digits follow it: 1,250 is thousands,
    and 33,333 raises AmountError. `is_small` is for what is never in the thousands, and reads no groups.
    """
    sign, digits = _split_sign(regular(text))
    if not is_small and _EITHER_WAY.fullmatch(digits):
        whole, decimal = digits.replace(",", ""), digits.replace(",", ".")
        raise AmountError(f"{quoted(text.strip())} could be {whole} or {decimal}: type one of those.")
    size = _ungrouped(digits) if is_small else _unsigned(digits)
    return None if size is None else sign * size


def ratio_in(text: str) -> Fraction | None:
    """`3/8`, `⅜`, `1 in 2.5` or `125 out of 1,000`."""
    match = _RATIO.fullmatch(regular(text))
    top, bottom = map(_unsigned, match.groups()) if match else (None, None)
    return top / bottom if top is not None and bottom else None


def share_in(text: str, *, bare_is_percent: bool = False) -> Fraction | None:
    """`12,5%`, `0.125` or a ratio, as a fraction of 1. It may be negative, or above 1."""
    plain = regular(text)
    number = number_in(plain.removesuffix("%"), is_small=True)
    if number is None:
        return ratio_in(plain)
    return number / 100 if bare_is_percent or plain.endswith("%") else number


def read_number(text: str, *, name: str, lowest: float = 0, highest: float) -> float:
    """As `number_in`, within limits. `name` opens the message, as "The outs" does. Raises InputError."""
    number = number_in(text, is_small=max(-lowest, highest) < 1000)
    if number is not None and lowest <= float(number) <= highest:
        return int(number) if number.denominator == 1 else float(number)
    raise _refusal(text, name, f"a number from {lowest:,} to {highest:,}", lowest, highest)


def read_count(text: str, *, name: str, lowest: int = 0, highest: int) -> int:
    """As `whole_in`, within limits. Raises InputError."""
    count = whole_in(text)
    if count is not None and lowest <= count <= highest:
        return count
    raise _refusal(text, name, _counts(lowest, highest), lowest, highest)


def check_count(value: Any, *, name: str, lowest: int = 0, highest: int) -> int:
    """As `read_count`, for a value from a script or a file. Any integer type will do, but not a bool."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        shown = quoted(str(value))
    elif lowest <= (count := operator.index(value)) <= highest:
        return count
    else:
        shown = f"{count:,}" if abs(count) < 10**21 else "a number that large"
    raise InputError(f"{name} must be {_counts(lowest, highest)}, not {shown}.")


def _split_sign(text: str) -> tuple[int, str]:
    return (-1 if text.startswith("-") else 1), re.sub(r"^[+-] ?", "", text)


def _unsigned(text: str) -> Fraction | None:
    grouped = _GROUPED.fullmatch(text)
    if grouped and not re.fullmatch(r"\d+\.\d+", text):
        return Fraction(f"{grouped['whole'].replace(grouped['mark'], '')}.{grouped['decimals'] or 0}")
    return _ungrouped(text)


def _ungrouped(text: str) -> Fraction | None:
    return Fraction(text.replace(",", ".")) if _UNGROUPED.fullmatch(text) else None


def _counts(lowest: int, highest: int) -> str:
    return f"{lowest:,}" if lowest == highest else f"a whole number from {lowest:,} to {highest:,}"


def _refusal(text: str, name: str, wanted: str, lowest: float, highest: float) -> InputError:
    if not text.strip():
        return InputError(f"{name} is empty: enter {wanted}.")
    spelt = _WORDS.get(regular(text))
    advice = f" Type it as {spelt}." if spelt is not None and lowest <= spelt <= highest else ""
    return InputError(f"{name} must be {wanted}, not {quoted(text.strip())}.{advice}")
