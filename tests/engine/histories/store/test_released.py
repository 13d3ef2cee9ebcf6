"""A store as each release wrote it keeps working. A failure calls for a migration, not a new sample."""

from datetime import datetime
from pathlib import Path

import pytest
from pytest import approx

from engine.cards import parse_cards
from engine.histories import SITES
from engine.histories.statistics import hero_results
from engine.histories.store import Annotation, HandFilter, HandKey, Store
from engine.histories.store.schema import MIGRATIONS
from engine.work import finish
from tests.engine.histories.store.written import paste, restore

SAMPLES = Path(__file__).parents[3] / "samples"
RIVER_BET = HandKey("pokerstars", "900001")  # the hand of river-bet.txt


@pytest.fixture(params=sorted(SAMPLES.glob("hands-v*.sql")), ids=lambda dump: dump.stem)
def released(request, database):
    return restore(database, request.param)


def stored_texts(database):
    with Store(database) as store:
        return [text for (text,) in store.connection.execute("SELECT text FROM texts ORDER BY hand")]


def derived_from_text(database):
    """The columns and indexes, and every row that an import works out."""
    with Store(database) as store:
        queries = (
            """SELECT tbl_name, each.name, column.name, column.type, "notnull", pk FROM sqlite_master AS each
            LEFT JOIN pragma_table_info(each.name) AS column ORDER BY 2, cid""",
            *(f"SELECT * FROM {table} ORDER BY 1, 2" for table in ("players", "hands", "seats", "sittings")),
        )
        return [store.connection.execute(query).fetchall() for query in queries]


def test_the_current_version_has_a_sample():
    assert (SAMPLES / f"hands-v{len(MIGRATIONS)}.sql").exists()


def test_its_hands_notes_and_results_read_back(released):
    with Store(released) as store:
        rows = store.rows(store.list_hands(), 0, 100)
        assert [store.hand(row.key).key for row in rows] == [row.key.id for row in rows]
        assert len(rows) == 13
        assert {row.key.site for row in rows} <= set(SITES)

        wanted = HandFilter(player="Opener", cards="KQs", tag="river CALL", notes="GROSSE", all_in=True)
        [row] = store.rows(store.list_hands(wanted), 0, 100)
        assert (row.key, row.position, row.pot_bb, row.net_bb) == (RIVER_BET, "BTN", 203.5, 100.5)
        assert (row.cards, row.board) == (parse_cards("KsQs"), parse_cards("Kh9h2c5d3s"))
        assert row.played_at == datetime(2026, 3, 2, 1)  # 20:00 ET
        assert store.annotation(RIVER_BET) == Annotation(
            "Große Pötte: call 82?\nYes.", ("Bluff", "River call")
        )
        assert [each.hands for each in store.sittings()] == [1, 11, 1]
        won = {each.unit: each.actual.total for each in finish(hero_results(store)).accounts if each.actual}
        assert won == approx({"USD": 8 * 29 + 100.5 + 11.75, "EUR": 2 * 29})


def test_its_hands_are_known_when_imported_again(released):
    assert [paste(released, text).duplicates for text in stored_texts(released)] == [1] * 13


def test_it_holds_what_an_import_would_store_today(released, tmp_path):
    for text in stored_texts(released):
        paste(tmp_path / "fresh.sqlite", text)
    assert derived_from_text(released) == derived_from_text(tmp_path / "fresh.sqlite")
