from datetime import date, datetime

import pytest

from engine.cards import parse_cards
from engine.errors import InputError, RangeError
from engine.histories.store import (
    MAX_NOTES,
    MAX_TAG,
    Annotation,
    HandFilter,
    Order,
    SortBy,
    Store,
    delete_hands,
)
from engine.work import finish
from tests.engine.histories.store.written import hand_text, key, listed, paste

ODD_NAME = "100%_o'dd"


@pytest.fixture(autouse=True)
def four_hands(database):
    """Pots of 10.5, 200.5, 3.5 and 20.5 big blinds; Ann nets 5.5, 100.5, -0.5 and -10."""
    paste(
        database,
        hand_text(1, time="2025/01/10 23:30:00"),
        hand_text(2, time="2025/01/11 00:20:00", cards="Qs Qd", bet=200),
        hand_text(3, time="2025/01/11 23:59:59", names=("Bob", "Ann", ODD_NAME), cards="5s 4h", bet=3),
        hand_text(4, time="2025/01/13 09:00:00", names=("Cy", "Bob", "Ann"), cards="Kd As", blind=4, bet=40),
    )
    with Store(database) as store:
        store.set_notes(key(1), "Größe: 50% pot")
        store.set_notes(key(2), "500 pot'; DROP TABLE hands; --")
        store.set_tags(key(3), ["Bluff", " bluff ", "", "À  voir"])


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, [4, 3, 2, 1]),
        ({"player": "Cy"}, [4, 2, 1]),
        ({"player": ODD_NAME}, [3]),
        ({"player": "%"}, []),
        ({"player": "\ud800"}, []),
        ({"position": "BTN"}, [2, 1]),
        ({"player": "Cy", "position": "BTN"}, [4]),
        ({"stakes": "2/4 USD"}, [4]),
        ({"since": date(2025, 1, 11), "until": date(2025, 1, 11)}, [3, 2]),
        ({"since": date.min, "until": date.max}, [4, 3, 2, 1]),
        ({"cards": "AK"}, [4, 1]),
        ({"cards": "JJ+, AKs:0.5"}, [2, 1]),
        ({"min_pot_bb": 10.5, "max_pot_bb": 20.5}, [4, 1]),
        ({"all_in": True}, [2]),
        ({"tag": "à VOIR"}, [3]),
        ({"notes": "50%"}, [1]),
        ({"notes": "5_0"}, []),
        ({"notes": "GRÖSSE"}, [1]),
        ({"notes": "'; drop"}, [2]),
        ({"notes": "pot", "all_in": True, "player": "Bob"}, [2]),
    ],
)
def test_filters(database, fields, expected):
    assert listed(database, HandFilter(**fields)) == expected
    with Store(database) as store:
        assert sum(each.hands for each in store.sittings(HandFilter(**fields))) == len(expected)


def test_bad_cards_are_refused(database):
    with pytest.raises(RangeError):
        listed(database, HandFilter(cards="AAo"))


ASCENDING = {
    SortBy.TIME: [1, 2, 3, 4],
    SortBy.POT: [3, 1, 4, 2],
    SortBy.NET: [4, 3, 1, 2],
    SortBy.CARDS: [3, 2, 1, 4],
    SortBy.TAGS: [3, 1, 2, 4],
    SortBy.NOTES: [2, 1, 3, 4],
}


@pytest.mark.parametrize("by", SortBy)
def test_orders(database, by):
    assert listed(database, HandFilter(), Order(by, descending=False)) == ASCENDING.get(by, [1, 2, 3, 4])


def test_hands_without_a_hero_come_last_either_way(database):
    paste(database, hand_text(5, hero=None))
    assert listed(database, HandFilter(), Order(SortBy.NET)) == [2, 1, 3, 4, 5]
    assert listed(database, HandFilter(), Order(SortBy.NET, descending=False)) == [4, 3, 1, 2, 5]


def test_a_page_of_rows(database):
    with Store(database) as store:
        hands = store.list_hands()
        (row,) = store.rows(hands, 1, 1)
        assert (len(hands), store.index_of(hands, key(3)), store.index_of(hands, key(9))) == (4, 1, None)
    assert (row.key, row.played_at, row.stakes) == (key(3), datetime(2025, 1, 11, 23, 59, 59), "1/2 USD")
    assert (row.position, row.cards, row.pot_bb, row.net_bb) == ("SB", parse_cards("5s4h"), 3.5, -0.5)
    assert (row.board, row.tags) == (parse_cards("2c7d9sJc3d"), ("Bluff", "À voir"))


def test_sittings_cross_midnight_and_join_when_the_gap_is_filled(database):
    with Store(database) as store:
        sittings = store.sittings()
    totals = [(each.hands, each.net_bb, each.biggest_pot_bb) for each in sittings]
    assert totals == [(1, -10, 20.5), (1, -0.5, 3.5), (2, 106, 200.5)]
    first_night = HandFilter(sitting=sittings[2].key)
    paste(database, hand_text(5, time="2025/01/10 22:00:00"))
    assert listed(database, first_night) == [2, 1]
    paste(database, hand_text(6, time="2025/01/10 22:45:00"))
    assert listed(database, first_night) == [2, 1, 6, 5]


def test_choices(database):
    with Store(database) as store:
        choices = store.choices()
    assert (choices.hands, choices.heroes, choices.players) == (4, ("Ann",), ("Ann", "Bob", "Cy", ODD_NAME))
    assert (choices.stakes, choices.tags) == (("1/2 USD", "2/4 USD"), ("Bluff", "À voir"))


def test_the_original_text_is_kept(database):
    with Store(database) as store:
        assert store.hand(key(1)).text.strip() == hand_text(1, time="2025/01/10 23:30:00").strip()
        assert store.hand(key(9)) is None


def test_notes_and_edits_are_replaced_and_removed(database):
    with Store(database) as store:
        store.set_edits(key(1), "[1]")
        store.set_edits(key(1), "[2]")
        store.set_notes(key(1), " ")
        assert (store.edits(key(1)), store.edits(key(2))) == ("[2]", None)
        assert store.annotation(key(1)) == Annotation()


def test_refused_annotations_keep_the_old_ones(database):
    with Store(database) as store:
        with pytest.raises(InputError, match="limited"):
            store.set_notes(key(1), "x" * (MAX_NOTES + 1))
        with pytest.raises(InputError, match="limited"):
            store.set_tags(key(3), ["x" * (MAX_TAG + 1)])
        with pytest.raises(InputError, match="not in the hand database"):
            store.set_notes(key(9), "x")
        assert store.annotation(key(1)).notes == "Größe: 50% pot"
        assert store.annotation(key(3)).tags == ("Bluff", "À voir")


def test_deleting_takes_all_of_a_hand_or_when_cancelled_nothing(database):
    with Store(database) as store:
        chosen = store.list_hands(HandFilter(min_pot_bb=20))
        cancelled = delete_hands(store, chosen)
        next(cancelled)
        cancelled.close()
        assert len(store.list_hands()) == 4
        assert finish(delete_hands(store, chosen)) == 2
        assert [(each.hands, each.started == each.ended) for each in store.sittings()] == [(1, True)] * 2
        assert store.connection.execute("PRAGMA foreign_key_check").fetchall() == []
    assert listed(database) == [3, 1]
    paste(database, hand_text(2))
    with Store(database) as store:
        assert store.annotation(key(2)) == Annotation()


def test_notes_and_tags_are_kept_up_to_their_stated_limits(database):
    paste(database, hand_text(1))
    most = Annotation("é" * 100_000, tuple(f"{number:060}" for number in range(50)))
    with Store(database) as store:
        store.set_notes(key(1), most.notes)
        store.set_tags(key(1), most.tags)
        with pytest.raises(InputError, match="50 tags, not 51"):
            store.set_tags(key(1), [*most.tags, "one more"])
        assert store.annotation(key(1)) == most
