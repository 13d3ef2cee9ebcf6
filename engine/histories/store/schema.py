"""The tables of the hand store, and opening a database at the current version."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.errors import FileError
from engine.histories.hand import Hand
from engine.histories.readers import read_text

APPLICATION_ID = 0x52554E4F  # "RUNO", in the file's header
_BUSY_SECONDS = 20  # an import holds the lock for one batch at a time

Migration = Sequence[str | Callable[[sqlite3.Connection], None]]

# Cards are one byte each, 4 × rank + suit. Times are seconds since 1970. Money is a float here, to sort and
# plot by; the exact amounts are in the original text. `hands` is kept narrow, because filters scan it.
_FIRST: Migration = (
    """CREATE TABLE players (
        number INTEGER PRIMARY KEY, site TEXT NOT NULL, name TEXT NOT NULL, UNIQUE (name, site))""",
    """CREATE TABLE hands (
        number INTEGER PRIMARY KEY,
        played_at INTEGER,
        pot_bb REAL NOT NULL,
        is_all_in INTEGER NOT NULL,  -- somebody was
        is_anonymous INTEGER NOT NULL,
        is_tournament INTEGER NOT NULL,
        big_blind REAL NOT NULL,
        hero INTEGER REFERENCES players,  -- this and the next six are null without a hero
        hero_place INTEGER,
        position TEXT,
        cards BLOB,  -- highest first
        combo INTEGER,  -- null unless the hero holds two known cards
        net REAL,
        net_bb REAL,
        stakes TEXT NOT NULL,
        currency TEXT NOT NULL,
        game TEXT NOT NULL,
        betting TEXT NOT NULL,  -- NL, PL, FL or empty
        player_count INTEGER NOT NULL,
        board BLOB NOT NULL,  -- the first run
        site TEXT NOT NULL,
        id TEXT NOT NULL,
        UNIQUE (id, site))""",
    "CREATE INDEX hands_by_time ON hands (played_at)",
    "CREATE TABLE texts (hand INTEGER PRIMARY KEY REFERENCES hands, text TEXT NOT NULL)",
    """CREATE TABLE seats (
        hand INTEGER NOT NULL REFERENCES hands,
        place INTEGER NOT NULL,  -- index into the hand's players
        player INTEGER NOT NULL REFERENCES players,
        position TEXT NOT NULL,
        cards BLOB NOT NULL,  -- known from any copy of the hand
        net REAL NOT NULL,
        flags INTEGER NOT NULL,  -- this and the rest are the statistics' seat flags
        bets INTEGER NOT NULL,
        calls INTEGER NOT NULL,
        folds INTEGER NOT NULL,
        PRIMARY KEY (hand, place)) WITHOUT ROWID""",
    "CREATE INDEX seats_by_player ON seats (player, hand, position)",
    "CREATE TABLE sittings (started INTEGER PRIMARY KEY, ended INTEGER NOT NULL)",
    # The statistics' cache of the hero's all-in-adjusted net, in money; null where there is no adjustment.
    # A row is dropped when its hand gains cards or a hero.
    "CREATE TABLE adjusted (hand INTEGER PRIMARY KEY REFERENCES hands, net REAL)",
    """CREATE TABLE notes (
        hand INTEGER PRIMARY KEY REFERENCES hands, text TEXT NOT NULL, folded TEXT NOT NULL)""",
    """CREATE TABLE tags (
        hand INTEGER NOT NULL REFERENCES hands, tag TEXT NOT NULL, folded TEXT NOT NULL,
        PRIMARY KEY (hand, folded))""",
    # The spots studied from a hand, as a JSON document of the app's.
    "CREATE TABLE edits (hand INTEGER PRIMARY KEY REFERENCES hands, text TEXT NOT NULL)",
    # How far each watched file has been read.
    """CREATE TABLE bookmarks (
        path BLOB PRIMARY KEY, size INTEGER NOT NULL, modified INTEGER NOT NULL,
        offset INTEGER NOT NULL, line INTEGER NOT NULL, checksum INTEGER NOT NULL)""",
)


def _flag_stud_all_ins(connection: sqlite3.Connection) -> None:
    from engine.histories.statistics.flags import seat_flags  # that package imports this module

    query = """SELECT number, text FROM hands JOIN texts ON hand = number
        WHERE is_all_in AND game IN ('stud', 'stud8', 'razz')"""
    for number, text in connection.execute(query).fetchall():
        if isinstance(hand := next(iter(read_text(text)), None), Hand):
            rows = [(seat.flags, number, place) for place, seat in enumerate(seat_flags(hand))]
            connection.executemany("UPDATE seats SET flags = ? WHERE hand = ? AND place = ?", rows)


_DROP_ABSENT_BLINDS = """UPDATE hands SET stakes = substr(stakes, instr(stakes, '/') + 1)
    WHERE ltrim(stakes, '0.') LIKE '/%'"""

# Entry n takes a database from version n to n + 1. Add to the end; never change one that has shipped.
MIGRATIONS: tuple[Migration, ...] = (_FIRST, (_flag_stud_all_ins,), (_DROP_ABSENT_BLINDS,))


def connect(path: Path, migrations: Sequence[Migration] = MIGRATIONS) -> sqlite3.Connection:
    """Opens, creates or upgrades a store. Raises FileError, having changed nothing, for any other file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
    except OSError as error:
        raise FileError(f"Cannot open the hand database {path}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise explain(error, path) from error
    try:
        if _version(connection, path, len(migrations)) < len(migrations):
            _upgrade(connection, path, migrations)
        _keep_a_log(connection)
        connection.execute("PRAGMA synchronous = NORMAL")  # with a write-ahead log, safe against corruption
    except BaseException as error:
        connection.close()
        if isinstance(error, sqlite3.Error):
            raise explain(error, path) from error
        raise
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock at once, so that what is read inside stays true."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def explain(error: sqlite3.Error, path: Path) -> FileError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return _damaged(path)
    if code == sqlite3.SQLITE_BUSY:
        return FileError(f"The hand database {path} is in use by another program.")
    return FileError(f"Cannot use the hand database {path}: {error}.")


def _damaged(path: Path) -> FileError:
    return FileError(f"{path} is damaged or is not a hand database. It was left as it is.")


def _version(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    owner, version, tables = connection.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version"""
    ).fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise FileError(f"{path} is another program's database. It was left as it is.")
    if version > newest:
        raise FileError(
            f"{path} is from a newer version of Runout: its format is {version}, and this one reads up to "
            f"{newest}. It was left as it is."
        )
    if version < 0:
        raise _damaged(path)
    return int(version)


def _upgrade(connection: sqlite3.Connection, path: Path, migrations: Sequence[Migration]) -> None:
    with transaction(connection):
        # Asked again under the lock: another process may have got here first.
        for migration in migrations[_version(connection, path, len(migrations)) :]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(migrations)}")


def _keep_a_log(connection: sqlite3.Connection) -> None:
    """A write-ahead log lets the window read during an import. The setting stays with the file."""
    # Refused while another connection is busy, and for a read-only file. Both work without it.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode = WAL")
