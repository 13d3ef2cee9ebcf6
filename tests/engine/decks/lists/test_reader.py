import json
import random

import pytest

from engine.decks.lists import ListedCard, looks_like_list, read_list, write_list
from engine.errors import InputError
from resources import resource_path

BURN = "".join(f"4 Spell {letter}\n" for letter in "ABCDEFGHIJ") + "20 Mountain\n"
# Both codes were written by the `hearthstone` package 9.22, from the cards that the tests expect.
CODE = "AAECAf0EAr8I/cQFArsClgUBTQMBAYsD/cQFAewH/cQFAA=="
SHORT_CODE = "AAEBAf0EAb8IAbsCAAA="

ARENA = """About
Name Burn

Companion
1 Lurrus of the Dream-Den (IKO) 226

Deck
3 Lightning Bolt (M11) 149
1 Lightning Bolt (PLST) 2XM-141★ *F* #Burn #!2 drops
4 Fire//Ice (MH2) 290
20 Snow-Covered Mountain (KHM) 282

SIDEBOARD:
1 Lurrus of the Dream-Den (IKO) 226
"""
POKEMON = """Pokémon: 2
3 Flabébé SVI 91 PH
1 Flabébé PR-SV 12

Trainer: 1
4 Pokégear 3.0 SVI 186

Energy: 2
5 Basic {D} Energy MEE 7
3 Basic {D} Energy Energy 15

Total Cards: 16
"""
DEK = """<?xml version="1.0" encoding="utf-8"?>
<Deck>
  <NetDeckID>0</NetDeckID>
  <Cards CatID="1" Quantity="3" Sideboard="false" Name="Lim-Dûl&apos;s Vault" />
  <Cards CatID="2" Quantity="1" Sideboard="false" Name="Lim-Dûl&apos;s Vault" />
  <Cards CatID="3" Quantity="2" Sideboard="true" Name="Duress" />
</Deck>
"""
YDK = "#created by me\n#main\n89631139\n089631139\n#extra\n23995346\n!side\n14558127\n"
WRAPPED = f"""### Mage
# Class: Mage
#
# 2x (2) Frostbolt
# 3x (4) Polymorph
# 2x (4) Fireball
# 1x (4) Band Manager
#   1x (4) Water Elemental
# 1x (10) Pyroblast
#
{CODE}
# To use this deck, copy it
"""
LISTS = {
    ARENA: (
        "magic",
        [
            (1, "Lurrus of the Dream-Den", "companion"),
            (4, "Lightning Bolt", "main", "Burn", "2 drops"),
            (4, "Fire // Ice", "main"),
            (20, "Snow-Covered Mountain", "main", "Lands", "Red sources"),
            (1, "Lurrus of the Dream-Den", "sideboard"),
        ],
    ),
    BURN + "\n3 Smash\n": (
        "magic",
        [
            *((4, f"Spell {letter}", "main") for letter in "ABCDEFGHIJ"),
            (20, "Mountain", "main", "Lands", "Red sources"),
            (3, "Smash", "sideboard"),
        ],
    ),
    POKEMON: (
        "pokemon",
        [
            (4, "Flabébé", "main", "Pokémon"),
            (4, "Pokégear 3.0", "main", "Trainer"),
            (8, "Basic Darkness Energy", "main", "Energy"),
        ],
    ),
    DEK: ("magic", [(4, "Lim-Dûl's Vault", "main"), (2, "Duress", "sideboard")]),
    YDK: (
        "yugioh",
        [(2, "Card 89631139", "main"), (1, "Card 23995346", "extra"), (1, "Card 14558127", "sideboard")],
    ),
    "ydke://o6lXBaOpVwU=!0iNuAQ==!!": (
        "yugioh",
        [(2, "Card 89631139", "main"), (1, "Card 23995346", "extra")],
    ),
    CODE: (
        "hearthstone",
        [
            *((1, "Card 1087", "main"), (1, "Card 90749", "main"), (2, "Card 315", "main")),
            *((2, "Card 662", "main"), (3, "Card 77", "main")),
            *((1, "Card 395", "sideboard"), (2, "Card 1004", "sideboard")),
        ],
    ),
    WRAPPED: (
        "hearthstone",
        [
            *((2, "Frostbolt", "main"), (3, "Polymorph", "main"), (2, "Fireball", "main")),
            *((1, "Band Manager", "main"), (1, "Water Elemental", "sideboard"), (1, "Pyroblast", "main")),
        ],
    ),
    "3 Ball (red)\n\n1,000 Ball (blue) #Cold\n": (
        "other",
        [(3, "Ball (red)", "main"), (1000, "Ball (blue)", "main", "Cold")],
    ),
    '{"cards": [{"rank": "Page", "suit": "Cups", "count": 2}, {"name": "Fool (0)", "suit": "1"}]}': (
        "other",
        [(2, "Page of Cups", "main", "Cups", "Pages"), (1, "Fool (0)", "main", "1")],
    ),
}
each_list = pytest.mark.parametrize("text", LISTS, ids=range(len(LISTS)))


def cards(content):
    return [(card.count, card.label, card.section, *card.groups) for card in read_list(content).deck.cards]


def essence(content):
    reading = read_list(content)
    found = {
        (card.key, card.section): (card.count, card.cost, len(card.groups)) for card in reading.deck.cards
    }
    return reading.deck.game, reading.problems, found


@each_list
def test_each_format_gives_its_game_and_cards(text):
    reading = read_list(text)
    assert (reading.deck.game, cards(text)) == LISTS[text]
    assert not reading.problems
    assert looks_like_list(text.encode())
    assert essence(write_list(reading)) == essence(text)


@each_list
def test_a_list_saved_another_way_reads_the_same(text):
    variants = [
        *(text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
        text.replace("★", "").encode("cp1252"),
        *(text.replace("\n", end) for end in ("\r\n", "\r", " \t\n  ", "\n\n", "\r\r\n")),
        f"\n\n{text}\n\n",
        f"```\n{text}\n```",
        text.replace(" ", "  "),
    ]
    if "AAE" not in text and "ydke" not in text and "&" not in text:
        variants += [text.upper(), text.lower(), text.replace(" ", "\xa0") if text[0] != "{" else text]
    for variant in variants:
        assert essence(variant) == essence(text), variant


@pytest.mark.parametrize(
    "line",
    ["4x Opt", "4 x Opt", "x4 Opt", "4×Opt", "Opt x4", "4\tOpt", "4,Opt", '4;"Opt";', "- 4 Opt", "Opt: 4"],
)
def test_counts_as_people_type_them(line):
    assert cards(line) == [(4, "Opt", "main")]


def test_names_that_hold_numbers_stay_whole():
    assert cards("10 of Hearts\nSeven of Cups\nThe Fool\n2 Goblin #2") == [
        (1, "10 of Hearts", "main"),
        (1, "Seven of Cups", "main"),
        (1, "The Fool", "main"),
        (2, "Goblin #2", "main"),
    ]
    assert cards("1 000 Blanks\n2 1996 World Champion")[1] == (2, "1996 World Champion", "main")
    assert read_list("2 Counterspell [7] {1}{U}{U}").deck.cards == (
        ListedCard("Counterspell", 2, id="7", cost=3, pips="UU"),
    )


def test_an_unreadable_line_keeps_its_number_and_the_rest_are_read():
    reading = read_list("4 Opt\n\nfive Shock\n3.5 Shock\n-1 Shock\nRamp (10)\n4\n2 Bolt {Q}\n20 Island\n")
    assert [(each.line, each.text) for each in reading.problems] == [
        *((3, "five Shock"), (4, "3.5 Shock"), (5, "-1 Shock"), (6, "Ramp (10)"), (7, "4"), (8, "2 Bolt {Q}"))
    ]
    assert '"five"' in reading.problems[0].cause
    assert reading.deck.size == 24
    assert [each.line for each in read_list(YDK.replace("23995346", "2399x")).problems] == [6]
    assert [each.line for each in read_list(DEK.replace('"3" S', '"3.5" S')).problems] == [4]
    assert len(read_list(write_list(read_list(YDK + "oops\n"))).problems) == 1


def sized(*blocks):
    """A Magic list of single cards, with a blank row between blocks of these sizes."""
    names = iter(["Island", *(f"Card{number}" for number in range(200))])
    return "\n".join("".join(f"1 {next(names)}\n" for _ in range(size)) for size in blocks)


@pytest.mark.parametrize(
    ("blocks", "drawn"),
    [
        *(((60, 15), 60), ((61, 14), 61), ((58, 10), 58), ((80, 15), 80), ((40, 22), 40), ((60, 16), 60)),
        *(((99, 1), 99), ((98, 2), 98), ((24, 36, 15), 60), ((40, 20, 7, 8), 60), ((60, 20, 15), 80)),
        *(((56, 4), 60), ((40, 20), 60), ((57, 4), 61), ((90, 10), 100), ((4, 2), 6)),
    ],
)
def test_a_blank_line_starts_the_sideboard_only_where_the_size_says_so(blocks, drawn):
    text = sized(*blocks)
    for variant in (text, text.replace("\n", "\n\n"), text.replace("\n\n", "\n\n\n")):
        assert read_list(variant).deck.size == drawn
    assert read_list(text).gap is not None


def test_stray_blank_rows_never_move_the_sideboard():
    lines, chance = (BURN + "\n4 Smash\n4 Moon\n4 Crypt\n3 Pyre").split("\n"), random.Random(1)
    for _ in range(100):
        text = "".join(line + "\n" * chance.choice((1, 1, 2, 3)) for line in lines)
        assert read_list(text).deck.size == 60


def test_headings_and_other_games_overrule_blank_lines():
    assert read_list(BURN + "\n3 Smash\nSideboard\n1 Moon").deck.size == 63
    assert read_list(BURN + "\n3 Smash", game="other").deck.size == 63
    assert read_list(BURN + "a remark\n\n3 Smash").deck.size == 60
    assert cards("Commander\n1 Krenko\n\n9 Goblin\nSB: 1 Moon") == [
        *((1, "Krenko", "commander"), (9, "Goblin", "main"), (1, "Moon", "sideboard"))
    ]
    assert cards("// Lands\n4 Vents\n// Burn\n4 Bolt") == [(4, "Vents", "main", "Lands"), (4, "Bolt", "main")]


def test_hearthstone_names_are_used_only_if_they_match_the_code():
    assert [card.cost for card in read_list(WRAPPED).deck.main] == [2, 4, 4, 4, 10]
    reading = read_list(WRAPPED.replace(CODE, SHORT_CODE))
    assert [(card.id, card.count) for card in reading.deck.cards] == [("1087", 1), ("315", 2)]
    assert "without names" in reading.notes[0]
    assert cards(f"{CODE[:16]}\n{CODE[16:].rstrip('=')}") == cards(CODE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CODE[:20], "line 1 is cut short"),
        ("\nydke://o6lXBaOp!!!", "line 2 is damaged"),
        ("ydke://o6lXBQ==", "cut short"),
        (DEK.replace("</Deck>", ""), "Line 8"),
        ('<!DOCTYPE Deck [<!ENTITY a "Opt">]><Deck><Cards Quantity="1" Name="&a;"/></Deck>', "DOCTYPE"),
        ("<session/>", "no Cards"),
        (b"PK\x03\x04\x00\x00\x08rest of an archive", "not text"),
        ("x" * 2_000_001, "2,000,000 characters"),
        ("\n" * 100_001, "100,000 rows"),
        ("1 a\n" * 20_001, "20,000 lines"),
        ("".join(f"1 a #g{number}\n" for number in range(201)), "200 groups"),
        ("", "has 0 cards"),
        ("10000 a\n1 b", "has 10,001 cards"),
    ],
    ids=range(13),
)
def test_refusals_name_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_list(content).deck.require_size()


def test_a_large_deck_file_on_one_line_is_read():
    listed = [{"name": f"Card, number {number}", "suit": "Cups"} for number in range(3000)]
    assert read_list(json.dumps({"cards": listed})).deck.group_size("Cups") == 3000


def test_damaged_lists_are_read_or_refused():
    chance = random.Random(2)
    for text in LISTS:
        for _ in range(60):
            at = chance.randrange(len(text))
            damaged = text[:at] + chance.choice('#"{[(/\n 9x:!é²') + text[at + chance.randrange(6) :]
            try:
                reading = read_list(damaged)
            except InputError:
                continue
            assert read_list(write_list(reading)).deck.size == reading.deck.size, damaged


def test_the_examples_have_their_games_sizes():
    sizes = {"magic": 60, "pokemon": 60, "hearthstone": 30, "yugioh": 40, "standard": 52, "tarot": 78}
    readings = {path.stem: read_list(path.read_bytes()) for path in resource_path("decklists").iterdir()}
    assert {name: reading.deck.size for name, reading in readings.items()} == sizes
    assert not any(reading.problems or reading.notes for reading in readings.values())
    assert [readings["tarot"].deck.group_size(name) for name in ("Major Arcana", "Cups", "Knights")] == [
        22,
        14,
        4,
    ]


@pytest.mark.parametrize(
    "text",
    [
        "4,Opt,XLN,65\n2,Jace, the Mind Sculptor,WWK,31",
        '"4","Opt","XLN"\r\n"2","Jace, the Mind Sculptor","WWK"',
        "4\tOpt\tXLN\t0.25\n2\tJace, the Mind Sculptor\tWWK\t20",
        "Opt;4;XLN\nJace, the Mind Sculptor;2;WWK",
        'Count,Tradelist Count,Name,Edition\n4,0,Opt,XLN\n2,1,"Jace, the Mind Sculptor",WWK',
    ],
)
def test_further_columns_are_passed_over_with_a_note(text):
    reading = read_list(text)
    assert [(card.count, card.name) for card in reading.deck.cards] == [
        (4, "Opt"),
        (2, "Jace, the Mind Sculptor"),
    ]
    assert any("columns" in note for note in reading.notes)
    assert not reading.problems


def test_tabs_between_words_are_not_columns():
    assert (
        read_list("4\tLightning\tBolt\n20\tMountain").deck == read_list("4 Lightning Bolt\n20 Mountain").deck
    )


@pytest.mark.parametrize(
    "text",
    [
        '{"deck": ["x"]}',
        "### Mage\n# 1x (10) Pyroblast\nydke://o6lXBQ==",
        "o6lXBQ==\nydke://o6lXBQ==!!!\nydke://cut",
    ],
)
def test_odd_names_and_unread_codes_are_written_to_read_back(text):
    reading = read_list(text)
    again = read_list(write_list(reading))
    assert [card.name for card in again.deck.cards] == [card.name for card in reading.deck.cards] != []
    assert len(again.problems) == len(reading.problems)
