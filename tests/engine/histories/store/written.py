"""Small hands whose figures can be worked out by eye, and short ways to store and list them."""

import sqlite3
from contextlib import closing

from engine.histories.store import HandKey, Store, import_files, import_sources
from engine.work import finish


def hand_text(
    number,
    *,
    time="2025/01/10 20:00:00",
    names=("Ann", "Bob", "Cy"),
    hero="Ann",
    cards="Ah Kh",
    blind=2,
    bet=10,
    stack=200,
):
    """The button raises to `bet`, the big blind calls, and the button wins `bet` and the small blind."""
    button, small, big = names
    pot, all_in = 2 * bet + blind // 2, " and is all-in" * (bet == stack)
    checks = "" if all_in else f"{big}: checks\n{button}: checks\n"
    dealt = f"Dealt to {hero} [{cards}]\n" if hero else ""
    return f"""PokerStars Hand #{number}:  Hold'em No Limit (${blind // 2}/${blind} USD) - {time} UTC
Table 'Test' 6-max Seat #1 is the button
Seat 1: {button} (${stack} in chips)
Seat 2: {small} ($500 in chips)
Seat 3: {big} ($500 in chips)
{small}: posts small blind ${blind // 2}
{big}: posts big blind ${blind}
*** HOLE CARDS ***
{dealt}{button}: raises ${bet - blind} to ${bet}{all_in}
{small}: folds
{big}: calls ${bet - blind}
*** FLOP *** [2c 7d 9s]
{checks}*** TURN *** [2c 7d 9s] [Jc]
{checks}*** RIVER *** [2c 7d 9s Jc] [3d]
{checks}*** SHOW DOWN ***
{big}: mucks hand
{button} collected ${pot} from pot
*** SUMMARY ***
Total pot ${pot} | Rake $0
Board [2c 7d 9s Jc 3d]
Seat 1: {button} (button) collected (${pot})
Seat 2: {small} (small blind) folded before Flop
Seat 3: {big} (big blind) mucked


"""


def key(number):
    return HandKey("pokerstars", str(number))


def restore(database, dump):
    database.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return database


def paste(database, *texts):
    return finish(import_sources("".join(texts), database))


def take(database, *paths):
    return finish(import_files(paths, database))


def listed(database, *filter_and_order):
    with Store(database) as store:
        hands = store.list_hands(*filter_and_order)
        return [int(row.key.id) for row in store.rows(hands, 0, len(hands))]
