"""The facts at the top of a hand's history."""

from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from engine.histories.hand import ZERO


class Header(Struct, kw_only=True):
    """What is known before the play. The fields are those of a Hand."""

    site: str
    id: str
    scope: str = ""
    game: str
    limit: str
    small_blind: Decimal = ZERO  # zero where only the posts tell
    big_blind: Decimal = ZERO
    currency: str = ""
    tournament: str | None = None
    table: str = ""
    played_at: datetime | None = None
    time_text: str = ""
    is_anonymous: bool = False
    button: int = 0  # a seat number, maybe of an empty seat
