"""Amounts as people type them, and as Runout writes them."""

import re

from engine.errors import AmountError, quoted
from engine.numbers import MAX_NUMBER_TEXT, number_in, regular
from engine.poker.stakes import Unit, check_amount

_NUMBER = r"[\d.,'_ ]*\d[.,]?(?:e[+-]?\d+)?"
_PLAIN = re.compile(rf"[$€£¥₹]? ?({_NUMBER}) ?(k|m)? ?(?:[$€£¥₹]|bbs?|chips?)?")
_OF_POT = r"(?: ?(?:of )?(?:the )?pot)?"
_FRACTION = re.compile(rf"({_NUMBER}) ?/ ?({_NUMBER}){_OF_POT}")
_PERCENT = re.compile(rf"({_NUMBER}) ?%{_OF_POT}")
_POTS = re.compile(rf"(?:({_NUMBER}) ?x? ?)?pot")
_MULTIPLE = re.compile(rf"({_NUMBER}) ?x|x ?({_NUMBER})")
_ALL_IN = re.compile(r"all[ _-]?in|ai|shove|jam|push|max")
_SUFFIXES = {None: 1, "k": 1e3, "m": 1e6}


def parse_amount(text: str, *, name: str = "The amount") -> float:
    """`50`, `2,5`, `$1,250.50`, `1.5k` or `12 bb`. Raises AmountError."""
    match = _PLAIN.fullmatch(_regular(text, name))
    if match is None:
        raise AmountError(f"{name} must be a number, such as 50 or 2.5, not {quoted(text.strip())}.")
    amount = _number(match[1]) * _SUFFIXES[match[2]]
    check_amount(name, amount)
    return amount


def parse_percent(text: str, *, name: str = "The share") -> float:
    """`5` or `5%`, as a fraction of 1."""
    return parse_amount(text.strip().removesuffix("%"), name=name) / 100


def parse_bet(
    text: str, *, pot: float, facing: float = 0.0, stack: float | None = None, name: str = "The bet"
) -> float:
    """The total that a player has in on this street after betting or raising. Raises AmountError.

    `facing` is the highest bet so far, and `pot` all that is in the middle once the player has matched it.
    `1/2`, `66%` and `pot` are shares of that pot, on top of the call. `3x` is a multiple of the bet faced,
    or of the pot if there is none. `stack` includes what the player already has in.
    """
    typed = _regular(text, name)
    if _ALL_IN.fullmatch(typed):
        if stack is None:
            raise AmountError("All-in needs a stack: give the amount instead.")
        return stack
    if (share := _share_of_pot(typed)) is not None:
        amount = facing + share * pot
    elif match := _MULTIPLE.fullmatch(typed):
        amount = _number(match[1] or match[2]) * (facing or pot)
    elif _PLAIN.fullmatch(typed):
        amount = parse_amount(text, name=name)
    else:
        raise AmountError(f"{name} must be like 50, 1/2, 66%, 3x or all-in, not {quoted(text.strip())}.")
    check_amount(name, amount)
    if stack is not None and amount > stack * (1 + 1e-12):
        raise AmountError(
            f"{name}, {format_amount(amount)}, is more than the stack of {format_amount(stack)}."
        )
    return amount if stack is None else min(amount, stack)


def format_amount(amount: float, unit: Unit | None = None, *, signed: bool = False) -> str:
    """`1,250`, `106.4`, `0.35` or `+2.5 bb`; money always has its cents."""
    size = abs(amount)
    digits = 2 if unit is Unit.MONEY or size < 100 else 1 if size < 10_000 else 0
    text = f"{size:,.{digits}f}"
    if size > 1e-9 and not float(text.replace(",", "")):
        text = f"{size:.1g}" if size >= 1e-4 else "<0.0001"
    elif unit is not Unit.MONEY and "." in text:
        text = text.rstrip("0").rstrip(".")
    sign = "" if size <= 1e-9 else "−" if amount < 0 else "+" * signed
    return sign + text + " bb" * (unit is Unit.BIG_BLINDS)


def amount_text(amount: float, unit: Unit | None = None) -> str:
    """For a field or a forum post: plain digits that read back as the amount, to a millionth."""
    text = f"{amount:.6f}".rstrip("0").rstrip(".")
    return text + "0" * (unit is Unit.MONEY and text[-2:-1] == ".")  # cents come in pairs


def _regular(text: str, name: str) -> str:
    if len(text) > MAX_NUMBER_TEXT:
        raise AmountError(f"{name} is limited to {MAX_NUMBER_TEXT} characters.")
    if not text.strip():
        raise AmountError(f"{name} is empty: enter a number.")
    if not (typed := regular(text)):
        raise AmountError(f"Write {quoted(text.strip())} in plain digits with a decimal point, such as 1.5.")
    if re.match(r"[$€£¥₹]? ?-", typed):
        raise AmountError(f"{name} cannot be negative.")
    return typed.removeprefix("+")


def _share_of_pot(text: str) -> float | None:
    if match := _FRACTION.fullmatch(text):
        if not (divisor := _number(match[2])):
            raise AmountError(f"{quoted(text)} divides by zero.")
        return _number(match[1]) / divisor
    if match := _PERCENT.fullmatch(text):
        return _number(match[1]) / 100
    if match := _POTS.fullmatch(text):
        return _number(match[1] or "1")
    return 0.5 if text in ("half", "half pot") else None


def _number(text: str) -> float:
    if (number := number_in(text)) is None:
        raise AmountError(f"{quoted(text.strip())} is not a number.")
    return float(number)
