"""How the list writes times, amounts and sittings."""

from datetime import datetime

from app.widgets.figures import counted
from engine.histories import SITES
from engine.histories.store import HandRow, Sitting
from engine.poker import GAMES

_NOTES_PREVIEW = 300  # characters
_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}


def big_blinds(amount: float, *, signed: bool = False) -> str:
    digits = 1 if abs(amount) < 999.95 else 0
    text = f"{abs(amount):,.{digits}f}"
    if round(amount, digits) == 0:
        return text
    return f"−{text}" if amount < 0 else "+" * signed + text


def short_stakes(stakes: str) -> str:
    blinds, _, currency = stakes.rpartition(" ")
    return _SYMBOLS[currency] + blinds if currency in _SYMBOLS else stakes


def day(time: datetime) -> str:
    return f"{time.day} {time:%b %Y}"


def sitting_name(sitting: Sitting) -> str:
    if sitting.started is None or sitting.ended is None:
        return "No date"
    times = dict.fromkeys(f"{each:%H:%M}" for each in (sitting.started, sitting.ended))
    return f"{sitting.started:%a} {day(sitting.started)}, {'–'.join(times)}"


def sitting_size(sitting: Sitting) -> str:
    return f"{sitting_name(sitting)} · {counted(sitting.hands, 'hand')}"


def hand_details(hand: HandRow) -> str:
    """What the columns have no room for."""
    when = f"{day(hand.played_at)}, {hand.played_at:%H:%M:%S}" if hand.played_at else "No date"
    lines = (
        f"{SITES[hand.key.site]} #{hand.key.id.partition('/')[0]} · {when}",
        f"{hand.stakes} · {hand.limit} {GAMES[hand.game].name} · {hand.player_count} players"
        + " · all-in" * hand.is_all_in,
        f"Tags: {', '.join(hand.tags)}" if hand.tags else "",
        hand.notes[:_NOTES_PREVIEW],
    )
    return "\n".join(filter(None, lines))
