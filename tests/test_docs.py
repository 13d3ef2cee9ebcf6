"""The manual's examples are run, and must give what it shows."""

import doctest
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from app.cli import entry
from app.cli.commands import COMMANDS
from engine.cards import format_cards, read_deck
from engine.decks.lists import read_list
from engine.histories.store.schema import MIGRATIONS
from engine.poker import format_range, parse_range, parse_spot
from engine.poker.draw import read_pay_table
from engine.poker.hand_classes import HAND_CLASSES
from engine.poker.library import Collector, read_ranges

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXTS = {page.name: page.read_text(encoding="utf-8") for page in PAGES}

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# After a `$` prompt, the lines up to the next prompt are the output.
PROMPTED = re.compile(r"^\$ runout(.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
BARE = re.compile(r"^(?:runout|python3 packaging/dev\.py run)( .*|)$()", re.MULTILINE)
SECONDS = re.compile(r"\d+\.\d+ s\b")
OPTION = re.compile(r"(?<![\w-])--[a-z][\w-]*")


def blocks(name, language):
    return [body for kind, body in BLOCK.findall(TEXTS[name]) if kind == language]


EXAMPLES = [
    pytest.param(shlex.split(command, comments=True), shown, id=f"{name}:{command[:24]}")
    for name, text in TEXTS.items()
    for _, body in BLOCK.findall(text)
    for command, shown in (*PROMPTED.findall(body), *BARE.findall(body))
]


def fits(printed, shown):
    """Times may differ, and `...` stands for any text."""
    printed, shown = (SECONDS.sub("TIME", text) for text in (printed, shown))
    return doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)


@pytest.fixture
def run(capsys):
    def printed_by(*arguments):
        assert entry.main(arguments) == 0, capsys.readouterr().err
        return capsys.readouterr().out

    return printed_by


def test_the_api_examples_run():
    outcome = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", TEXTS[page.name])
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(("arguments", "shown"), EXAMPLES)
def test_a_command_prints_what_is_shown(arguments, shown, run, tmp_path, monkeypatch):
    for word in arguments:  # files of the checkout are copied, as a command may write beside them
        if word in ("README.md", "resources/samples"):
            (shutil.copytree if (ROOT / word).is_dir() else shutil.copy)(ROOT / word, tmp_path / word)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(entry, "_open_window", lambda *_, **__: 0)  # the window has its own tests
    printed = run(*arguments)
    assert not shown or fits(printed, shown), printed


def test_every_command_has_an_example_with_output():
    assert {arguments[0] for arguments, shown in (each.values for each in EXAMPLES) if shown} == set(COMMANDS)


def test_the_commands_and_options_named_in_prose_exist(run):
    helps = {name: run(name, "--help") for name in COMMANDS} | {"": run("--help")}
    for page, text in TEXTS.items():
        for command, rest in re.findall(r"`runout ([a-z]*)([^`]*)`", text):
            assert set(OPTION.findall(rest)) <= set(OPTION.findall(helps[command])), (page, command)
    sections = dict(
        re.findall(r"^## (\w+)\n(.*?)(?=^## )", TEXTS["command-line.md"], re.MULTILINE | re.DOTALL)
    )
    for name in COMMANDS:
        offered = set(OPTION.findall(helps[name])) - {"--help", "--json"}
        assert set(OPTION.findall(sections[name])) - {"--json"} == offered, name


def test_every_json_sample_has_a_test():
    assert [name for name in TEXTS for _ in blocks(name, "json")] == ["custom-decks.md", "draw.md"]


def test_the_deck_file_loads():
    listed = read_deck(*blocks("custom-decks.md", "json"))
    assert (listed.name, listed.notes) == ("Friday deck", ())
    # Less four threes and a king; with a second ace of spades and a joker.
    assert sum(each.count for each in listed.entries) == 52 - 5 + 2
    assert len(listed.poker_deck().parse("As As Jk")) == 3


def test_the_pay_table_loads():
    (text,) = blocks("draw.md", "json")
    assert dict(read_pay_table(text).pays) == json.loads(text)["pays"]


def test_the_decklist_loads():
    deck = read_list(*blocks("decklists.md", "text")).deck
    assert (deck.game, deck.name) == ("magic", "Tempo")
    assert [(card.name, card.count, card.section, card.cost) for card in deck.cards] == [
        ("Counterspell", 4, "main", 2),
        ("Island", 20, "main", None),
        ("Negate", 3, "sideboard", 2),
    ]


def rows(name, heading):
    """The cells of the first table under the heading."""
    table = re.search(rf"^## {heading}\n.*?^\|-.*?\n(.*?)\n\n", TEXTS[name], re.MULTILINE | re.DOTALL)
    return [line.strip("| ").split(" | ") for line in table[1].splitlines()]


def test_each_range_has_the_combos_stated():
    for texts, _, stated in rows("ranges.md", "Hands"):
        combos = [f"{parse_range(text).combos:,}" for text in re.findall(r"`(.+?)`", texts) or [""]]
        assert stated.split(", ") in (combos, list(set(combos))), texts


def test_each_dialect_gives_half_the_weight():
    for texts, _ in rows("ranges.md", "Weights"):
        written = re.findall(r"`(.+?)`", texts)
        for text in ["\n".join(written)] if "next line" in texts else written:
            assert format_range(parse_range(text)) == "AKs:0.5", text


def test_the_hand_classes_have_the_keys_stated():
    assert re.findall(r"`(\w+)`", TEXTS["hand-classes.md"]) == list(HAND_CLASSES)


def test_the_library_files_load():
    into = Collector()
    for text in blocks("library.md", ""):
        list(read_ranges(text, "Sample", (), into))
    imported = into.result()
    assert imported.remarks == ()
    assert {("Cash", "UTG"), ("Cash", "BB v BTN"), ("Empty folder",), ("Open", "UTG")} <= set(
        imported.library.items
    )


def test_the_spot_text_loads_and_has_the_equity_that_it_states(run):
    (text,) = blocks("studies.md", "text")
    title, spot = parse_spot(text)
    hero, villain = spot.seats
    board = format_cards(card for card in spot.board if card is not None)
    answer = run("equity", format_cards(hero.cards), format_range(villain.range), "--board", board, "--json")
    assert title == "Big draw"
    assert f"Hero {json.loads(answer)['players'][0]['equity']:.2%}" in text


def test_the_history_reader_example_runs(tmp_path, monkeypatch, capsys, run):
    shutil.copy(ROOT / "tests" / "samples" / "river-bet.txt", tmp_path / "session.txt")
    monkeypatch.chdir(tmp_path)
    exec(*blocks("hand-formats.md", "python"), {})
    pots = capsys.readouterr().out.split()
    assert pots
    assert pots == [
        hand["pot"] for hand in json.loads(run("hands", "read", "session.txt", "--json"))["hands"]
    ]


def test_the_hand_store_has_the_version_stated():
    assert set(re.findall(r"\| SQLite \| (\d+) \|", TEXTS["studies.md"])) == {str(len(MIGRATIONS))}
