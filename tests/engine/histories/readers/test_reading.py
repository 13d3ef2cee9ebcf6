import io
from itertools import chain, islice, repeat

import pytest

from engine.cards import parse_cards
from engine.histories.hand import Hand, Skipped
from engine.histories.readers import read_hands, read_stream, read_text
from engine.histories.readers.limits import MAX_HAND_LINES, MAX_LINE, MAX_RECORD
from engine.histories.store.sources import Reading
from tests.engine.histories.readers.samples import (
    FIXTURES,
    PLAIN,
    by_name,
    content,
    edited,
    only_hand,
    only_reason,
)


class Trickle(io.BytesIO):
    """Gives a few bytes at a time, so that characters and line ends are split between reads."""

    def read(self, size):
        return super().read(7)


def several(name, count):
    """The lines of a file of that many hands."""
    lines = FIXTURES[name].splitlines(keepends=True)
    if name == "ipoker":
        return chain(lines[:10], chain.from_iterable(repeat(lines[10:-1], count)), lines[-1:])
    return chain.from_iterable([f"[{n}]\n" if name == "phh" else "\n", *lines] for n in range(count))


@pytest.mark.parametrize("name", FIXTURES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", " \r\n", "\r"])
def test_encodings_and_line_ends_read_the_same(name, encoding, end):
    stray = b"\0" if "16" in encoding else b""
    (hand,) = read_stream(Trickle(FIXTURES[name].replace("\n", end).encode(encoding) + stray))
    clean = only_hand(FIXTURES[name])
    assert (content([hand]), hand.line) == (content([clean]), clean.line)


def test_late_windows_bytes_do_not_change_what_came_before():
    text = FIXTURES["winamax"]
    assert [hand.table for hand in read_stream(io.BytesIO(text.encode() + text.encode("cp1252")))] == [
        "Café"
    ] * 2


@pytest.mark.parametrize("name", FIXTURES)
def test_a_title_and_double_spacing_do_not_matter(name):
    text = "My 3 best hands: $5 [NL]\n\n" + FIXTURES[name].replace("\n", "\n\n")
    assert content(read_text(text)) == content(read_text(FIXTURES[name]))


@pytest.mark.parametrize("name", PLAIN)
@pytest.mark.parametrize(
    "post",
    [
        lambda text: "".join(f"> > {line}\n" for line in text.split("\n")),
        lambda text: f"[quote=Hero]{text.strip()}[/quote]\nShould I fold 2 streets earlier?",
        lambda text: text.replace(": ", ":\xa0").replace(" $", "\xa0$"),
        lambda text: text.replace("Ah", "[color=red]Ah[/color]"),
        lambda text: f"```\n{text}```",
    ],
)
def test_forum_quoting_does_not_matter(name, post):
    assert only_hand(post(FIXTURES[name])).text == FIXTURES[name].strip()


@pytest.mark.parametrize("name", FIXTURES)
def test_a_terminals_colours_do_not_matter(name):
    coloured = "".join(f"\x1b[1;32m{line}\x1b[0m\n" for line in FIXTURES[name].splitlines())
    assert list(Reading(io.BytesIO(coloured.encode()))) == [only_hand(FIXTURES[name])]


def test_a_remark_in_the_summary_does_not_lose_the_cards_below_it():
    hand = only_hand(edited("pokerstars", "Seat 1: Hero (button)", "What a call!\nSeat 1: Hero (button)"))
    assert by_name(hand)["Caller"].cards == parse_cards("QcQd")


def test_sites_can_be_mixed_and_each_hand_keeps_its_line():
    text = "".join(f"Hand {number}: a $61 pot\n{FIXTURES[name]}\n" for number, name in enumerate(PLAIN))
    lines = text.split("\n")
    for hand, name in zip(read_text(text), PLAIN, strict=True):
        assert hand.text == FIXTURES[name].strip()
        assert hand.text.startswith(lines[hand.line - 1])


def test_files_joined_without_a_line_end():
    text = FIXTURES["pokerstars"].strip() + "\ufeff" + FIXTURES["888"].strip() + FIXTURES["ggpoker"]
    assert [hand.site for hand in read_text(text)] == ["pokerstars", "888", "ggpoker"]


def test_chat_cannot_start_a_hand():
    assert only_hand(edited("pokerstars", '"Hero: folds"', '"PokerStars Hand #5: look"')).id == "1001"


@pytest.mark.parametrize("name", FIXTURES)
def test_a_cut_hand_is_listed_and_the_rest_are_read(name):
    lines = list(several(name, 3))
    first, second, third = (hand.line for hand in read_hands(lines))
    results = list(read_hands(lines[: second + 7] + lines[third - 1 :]))
    assert [type(each) for each in results] == [Hand, Skipped, Hand]
    assert [each.line for each in results] == [first, second, second + 8]


@pytest.mark.parametrize("name", FIXTURES)
def test_reading_is_lazy(name):
    lines = several(name, 10)
    assert all(isinstance(each, Hand) for each in islice(read_hands(lines), 2))
    assert len(list(lines)) > 6 * FIXTURES[name].count("\n") - 80


def test_a_hand_of_an_unknown_site_does_not_vanish():
    text = FIXTURES["pokerstars"] + "\n" + edited("pokerstars", "PokerStars", "Elsewhere")
    _, skipped = read_text(text)
    assert (skipped.line, "site that is not read" in skipped.reason) == (34, True)


@pytest.mark.parametrize("text", ["", "\n\n", "Dear diary", "\0" * 99, '{"a": 1}', "<html></html>", "a = 1"])
def test_text_without_a_hand(text):
    assert list(read_text(text)) == [Skipped(1, "No hand history was recognised in this text.")]


@pytest.mark.parametrize(
    ("changes", "language"),
    [
        (("Seat", "Platz", "Table", "Tisch"), "German"),
        (("Seat", "Asiento", "Hand #", "Mano n.º "), "Spanish"),
    ],
)
def test_a_translation_is_refused_by_name(changes, language):
    assert f"is in {language}" in only_reason(edited("pokerstars", *changes))


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        ("pokerstars", "Folder: folds", "x" * 1001, "longer than 1,000 characters"),
        ("pokerstars", "Folder: folds", "Idler has returned\n" * MAX_HAND_LINES, "longer than 2,000 lines"),
        ("pokerstars", "PokerStars", "x" * (MAX_LINE + 99_999), "longer than 16,000,000 characters"),
        ("ipoker", "<players>", "<players>" + "<a>" * 9999 + "</a>" * 9999, "nested more than 20"),
        ("ipoker", "<players>", "<players>" + " " * MAX_RECORD, "longer than 200,000"),
        ("ipoker", "<session ", '<!DOCTYPE a [<!ENTITY b "c">]><session ', "document type or entities"),
        ("ipoker", 'name="Hero"', 'name="&secret;"', "undefined entity"),
        ("ohh", '"1.4.6"', "[" * 99_999, "nested more than 20"),
        ("ohh", '"1.4.6"', '"' + '\\"' * MAX_RECORD + '"', "longer than 200,000"),
        ("phh", "1001", "[" * 99_999, "nested more than 20"),
        ("phh", "hand =", "a." * 50_000 + "b =", "nested more than 20"),
        ("phh", "1001", "1" * MAX_RECORD, "longer than 200,000"),
    ],
    ids=lambda value: value[:20],
)
def test_limits(name, old, new, reason):
    results = list(read_text(edited(name, old, new)))
    assert all(isinstance(each, Skipped) for each in results)
    assert reason in results[0].reason


def test_the_hand_above_an_overlong_line_is_kept():
    hand, skipped = read_text(FIXTURES["pokerstars"] + "\0" * (MAX_LINE + 99_999))
    assert (hand.id, skipped.line, "longer than" in skipped.reason) == ("1001", 33, True)
