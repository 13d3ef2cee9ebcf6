"""What was released must keep working: additions pass, and a removal or a change fails.

Add a line here for each addition to docs/api.md or to a command's JSON. Never edit or delete one.
"""

import json
import re
import shlex
from functools import reduce
from importlib import import_module
from inspect import Parameter, signature
from pathlib import Path

import pytest

from app.cli import entry, main

ROOT = Path(__file__).parents[1]

# A default of `...` is one that has no literal.
SIGNATURES = {
    "engine.cards": [
        "parse_cards(text)",
        "format_cards(cards, *, symbols=False)",
        "standard_with(*, jokers=0, wild_rank=None)",
        "read_deck(content)",
    ],
    "engine.poker": [
        "Range(weights)",
        "combo_of(first, second)",
        "parse_range(text)",
        "read_range(text)",
        "format_range(range, *, style='plain')",
        "equity(players, *, board='', dead='', game='holdem', exact=False, margin=None, by_combo=None,"
        " seed=None, threads=1)",
        "custom_game(deck, *, hole_size=2, board_size=5, must_play=0)",
        "Seat(*, name, cards=(), range=..., uses_range=False)",
        "Spot(*, seats, board=(), dead=())",
    ],
    "engine.poker.next_cards": ["outs_odds(outs, *, street='flop', unseen=None)"],
    "engine.poker.betting": ["bet_odds(pot, bet)"],
    "engine.poker.frequencies": ["hand_frequencies(cards, *, game='holdem', deck=None, threads=1)"],
    "engine.poker.draw": [
        "best_holds(cards, *, pay_table)",
        "optimal_return(pay_table, *, threads=1)",
        "draw_equity(cards, *, opponent_draws, pot_type='high', deck=..., threads=1)",
        "read_pay_table(content)",
    ],
    "engine.poker.tournament": ["icm(stacks, payouts, *, field=())"],
    "engine.poker.push_fold": [
        "push_fold(stacks, *, ante=0, big_blind_ante=0, small_blind=0.5, big_blind=1, payouts=(), field=(),"
        " locks=None)"
    ],
    "engine.poker.solver": [
        "solve(oop, ip, *, board, pot, stack, dead=(), bets='50,100', oop_bets=None, ip_bets=None,"
        " raises='100', oop_raises=None, ip_raises=None, max_raises=3, locks=None, accuracy=0.001,"
        " max_iterations=100_000, threads=1)"
    ],
    "engine.blackjack": [
        "best_plays(hand, upcard, *, rules=..., decks=None, shoe=None)",
        "dealer_chances(upcard, *, rules=..., decks=None, shoe=None)",
        "strategy_chart(*, rules=..., decks=None, shoe=None, threads=1)",
        "Rules(*, hits_soft_17=False, double='any', double_after_split=True, max_hands=4,"
        " resplit_aces=False, hit_split_aces=False, surrender=False, peek=True, pays=1.5)",
    ],
    "engine.decks.distributions": ["draw_chance(*, deck, draw, want, replace=False, seen=0, seen_copies=())"],
    "engine.decks.bridge": [
        "suit_splits(missing, *, west=13, east=13)",
        "finesse_or_drop(missing, *, honours='Q', west_played='', east_played='', west=13, east=13,"
        " habit=0.5)",
        "hand_odds(*, points=(0, 37), shape='any', lengths=..., highest='A')",
        "partner_odds(hand, *, points=(0, 37), shape='any', lengths=..., fit=8, combined=25)",
        "contract_odds(level, strain, *, chance, vulnerable=False, down=1, doubled=False)",
    ],
    "engine.decks.questions": [
        "deck_chance(deck, want, *, given=None, shared=False, game=None, going_first=True, hand=None,"
        " draws=1, first_skips_draw=None, prizes=None, mulligan=None, effects=(), seed=None)",
        "group(*names)",
        "named(name, *others)",
        "Count(cards, *, least=1, most=None, turn=0, zone='hand', shared=False)",
        "AllOf(parts=())",
        "AnyOf(parts=())",
        "Not(part)",
        "London(keep, *, most=2, first_is_free=False, lands_kept=4)",
        "Replace(keep)",
        "Effect(cards, *, action='draw', amount=1, target=..., from_turn=1, per_turn=None)",
    ],
}
ERRORS = ("InputError", "CardError", "RangeError", "DealError", "AmountError", "FileError")

_SOLVE = "solve('AA,QQ', 'KK', board='2c3d7d8c9h', pot=100, stack=100)"
FIELDS = {
    "standard_with(jokers=1)": "parse format",
    """read_deck('{"deck": {"standard": true}}')""": "poker_deck notes",
    "read_range('AA')": "notes range.weights range.combos range.weight range.without",
    "equity(['AKs', 'KK'], board='2c3d7d8c', by_combo=0)": "method margin samples seconds by_combo.equities",
    "equity(['AA', 'KK'], board='2c3d7d8c', by_combo=0).by_combo.given(1325)": "equity probability margin",
    "equity(['As2dJh9c', 'Ad2hKsKh'], board='3s4h8cKdTs', game='omaha8').players[0]": (
        "equity win tie combos margin split.high split.low split.quartered"
    ),
    "Spot(seats=(Seat(name='A'), Seat(name='B'))).deal()": "ranges board dead",
    "outs_odds(9)": "next_card by_river rule_of_2 rule_of_4",
    "bet_odds(100, 50)": "required_equity minimum_defence bluff_share break_even_folds",
    "hand_frequencies(5)": "total counts",
    "best_holds('AhKhQhJh9h', pay_table='jacks')[0]": "cards value draws finals",
    "optimal_return('jacks')": "value variance chances",
    "draw_equity('AhKhQhJh9h', opponent_draws=0, deck=read_deck(SMALL_DECK).poker_deck()).holds[0]": (
        "cards value"
    ),
    "icm([5, 3], [1])": "equity chip_chop places",
    "push_fold([10, 10])": "ranges exploitability converged ev unit",
    "push_fold([10, 10]).decision(seat=1, facing=(0,))": (
        "seat facing range text share reach needs_in_chips needs_under_icm locked automatic ev"
    ),
    _SOLVE: "ev exploitability iterations seconds",
    f"{_SOLVE}.node(line=())": (
        "player board pot probability ev equity ranges frequencies strategy action_ev combo_ev combo_equity"
        " actions.0.key actions.0.amount actions.0.is_all_in"
    ),
    "best_plays('T6', 'A')": (
        "ev best split_hands dealer.totals insurance.probability insurance.ev"
        " chances.hit.win chances.hit.push chances.hit.lose chances.hit.bust"
    ),
    "dealer_chances('6')": "totals after_peek",
    "strategy_chart(rules=Rules(max_hands=1))": "overall_ev",
    "strategy_chart(rules=Rules(max_hands=1)).cell(row='soft_18', upcard='T')": "code best ev",
    "suit_splits(4)": "by_direction joined west_holds east_holds",
    "finesse_or_drop(4)": "finesse drop neither",
    "hand_odds(highest='9')": "chance hands patterns points",
    "partner_odds('AKxx.Qxx.xx.Kxxx')": (
        "points combined best_fit fits shown has_fit has_points has_both has_major_fit has_both_in_major"
    ),
    "contract_odds(4, 'major', chance=0.5)": (
        "expected stop break_even.points break_even.imps break_even.matchpoints"
    ),
    "deck_chance('60 Forest', Count(named('Forest')))": "probability fraction method margin samples notes",
}
SMALL_DECK = '{"deck": {"standard": true, "remove": [2, 3, 4, 5, 6, 7, 8]}}'

FLAGS = {
    "": "follow self-test screenshots version",
    "equity": "board dead game deck hole community must-play exact margin threads seed json",
    "range": "style game json",
    "outs": "street unseen json",
    "flops": "dead sort margin game threads seed json",
    "odds": "pot bet json",
    "hands": "db player json",
    "hold": "paytable opponent-draws pot-type deck threads json",
    "frequencies": "cards jokers wild deck game threads json",
    "icm": "stacks payouts field bubble json",
    "pushfold": "stacks ante bb-ante payouts field lock json",
    "solve": "board dead pot stack bets raises oop-bets ip-bets oop-raises ip-raises max-raises accuracy"
    " max-iterations threads json",
    "blackjack": "hand up decks shoe double max-hands h17 no-das resplit-aces hit-split-aces surrender"
    " no-peek pays indices threads json",
    "draws": "deck draw want replace exact seen seen-copies seed json",
}


def within(path, keys):
    return " ".join(f"{path}.{key}" for key in keys.split()) + " "


_COMMON = "method seconds notes "
_RATES = (
    "vpip pfr three_bet fold_to_three_bet c_bet fold_to_c_bet fold_to_bet raise_of_bet went_to_showdown"
    " won_at_showdown aggression"
)
JSON_KEYS = {
    "equity As2dJh9c Ad2hKsKh --board 3s4h8cKdTs --game omaha8": _COMMON
    + within("players.0", "equity win tie combos margin scoop high low quartered")
    + "margin samples",
    "range AA": "combos weight text notes",
    "outs 9": _COMMON + "next_card by_river rule_of_2 rule_of_4",
    "flops AA KK": _COMMON
    + within("flops.0", "flop count probability equity margin")
    + within("textures.0", "aspect texture count probability equity margin")
    + "equity margin",
    "odds --pot 100 --bet 50": _COMMON + "required_equity minimum_defence bluff_share break_even_folds",
    "hands read hand.txt": within("hands.0", "id site game board players pot rake"),
    "hands read deck.json": within("skipped.0", "line reason"),
    "hands import hand.txt deck.json --db hands.sqlite": within("skipped.0", "file line reason")
    + "imported duplicates completed skipped_count files passed_over seconds",
    "hands stats --db hands.sqlite": within(
        "players.0", f"name site hands is_hero aggression_factor {_RATES}"
    )
    + within("players.0.vpip", "rate done chances interval"),
    "frequencies": _COMMON + "total counts.high_card counts.royal_flush",
    "hold AhKhQhJh9h --paytable jacks": _COMMON + within("holds.0", "hold ev fraction chances"),
    "hold --paytable jacks": _COMMON
    + within("hands.0", "hand pays probability contribution")
    + "optimal_return fraction variance",
    "hold AhKhQhJh9h --opponent-draws 0 --deck deck.json": _COMMON
    + within("holds.0", "hold ev chances win tie")
    + within("opponent", "model share chances"),
    "hold AhKhQhJh9h --opponent-draws 0 --deck deck.json --pot-type split": within("holds.0", "high low"),
    "icm --stacks 5,3 --payouts 1 --bubble": _COMMON + "equity chip_chop field_equity bubble_factors",
    "pushfold --stacks 10,10": _COMMON
    + within(
        "ranges.0", "seat facing text share ev.AKs reach needs_in_chips needs_under_icm locked automatic"
    )
    + "exploitability converged ev unit",
    "solve AA,QQ KK --board 2c3d7d8c9h --pot 100 --stack 100": _COMMON
    + within("root.0", "action amount all_in frequency")
    + "ev equity exploitability iterations converged",
    "blackjack --hand 88 --up A": _COMMON
    + within("chances.hit", "win push lose bust")
    + "ev.split best split_hands insurance.probability insurance.ev dealer.bust dealer_after_peek.17",
    "blackjack --up 6": _COMMON + "dealer dealer_after_peek",
    "blackjack --max-hands 1 --indices": _COMMON
    + within("indices.insurance", "index below at_or_above")
    + within("index_model", "method decks decks_left")
    + "overall_ev upcards chart.hard_5 chart.soft_13 chart.pair_A",
    "draws --deck 60 --draw 7 --want 4:1+": _COMMON + "probability fraction margin samples",
}

PUBLIC = {
    (name := written.partition("(")[0]): getattr(import_module(package), name)
    for package, signatures in SIGNATURES.items()
    for written in signatures
}


def breaks(written, function):
    """The arguments for which a call that fits the written signature would now fail or change."""
    then, now = signature(eval(f"lambda {written.partition('(')[2][:-1]}: 0")).parameters, signature(function)
    faults = {
        name
        for name, new in now.parameters.items()
        if name not in then and new.default is Parameter.empty and new.kind is not Parameter.VAR_KEYWORD
    }
    places = list(now.parameters)
    for place, (name, old) in enumerate(then.items()):
        if (new := now.parameters.get(name)) is None:
            faults.add(name)
            continue
        has_moved = old.kind is not Parameter.KEYWORD_ONLY and (new.kind, places.index(name)) != (
            old.kind,
            place,
        )
        is_required = new.default is Parameter.empty
        is_changed = is_required if old.default is ... else old.default not in (Parameter.empty, new.default)
        if has_moved or is_changed:
            faults.add(name)
    return faults


def missing(value, paths):
    def step(held, key):
        if isinstance(held, list | tuple) and key.isdecimal():
            return held[int(key)]
        return held[key] if hasattr(held, "keys") else getattr(held, key)

    for path in paths.split():
        try:
            reduce(step, path.split("."), value)
        except (AttributeError, LookupError):
            yield path


@pytest.mark.parametrize(
    ("function", "faults"),
    [
        (lambda a, *, b=1, c=2: 0, set()),
        (lambda a, *, b=2: 0, {"b"}),
        (lambda a, *, b: 0, {"b"}),
        (lambda a: 0, {"b"}),
        (lambda *, a, b=1: 0, {"a"}),
        (lambda c, a, *, b=1: 0, {"a", "c"}),
    ],
)
def test_the_check_passes_additions_and_fails_changes(function, faults):
    assert breaks("f(a, *, b=1)", function) == faults


@pytest.mark.parametrize("written", [each for package in SIGNATURES.values() for each in package])
def test_signatures(written):
    assert breaks(written, PUBLIC[written.partition("(")[0]]) == set()


def test_a_function_takes_its_options_by_keyword_only():
    assert [
        (name, each.name)
        for name, function in PUBLIC.items()
        for each in signature(function).parameters.values()
        if name.islower() and each.default is not Parameter.empty and each.kind is not Parameter.KEYWORD_ONLY
    ] == []


def test_the_manual_documents_these_names_and_no_others():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    methods = {"parse", "format", "poker_deck", "without", "decision", "node", "cell"}
    calls = [
        each for each in re.findall(r"`(?:engine[\w.]*\.)?(\w+)\(([^`]*)\)`", page) if each[0] not in methods
    ]
    assert {name for name, _ in calls} == set(PUBLIC)
    for name, arguments in calls:
        assert set(re.findall(r"(?:^|, )\*?(\w+)", arguments)) <= set(signature(PUBLIC[name]).parameters), (
            name
        )


@pytest.mark.parametrize("call", FIELDS)
def test_result_fields(call):
    assert list(missing(eval(call, {**PUBLIC, "SMALL_DECK": SMALL_DECK}), FIELDS[call])) == []


def test_errors_and_exit_codes():
    errors = import_module("engine.errors")
    assert issubclass(errors.InputError, ValueError)
    assert all(issubclass(getattr(errors, name), errors.InputError) for name in ERRORS)
    assert errors.InputError("", span=(0, 1)).span == (0, 1)
    assert (entry.FAILED, entry.BAD_INPUT, entry.INTERRUPTED, entry.PIPE_CLOSED) == (1, 2, 130, 141)


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command, capsys):
    assert main([*command.split(), "--help"]) == 0
    offered = re.findall(r"^  --([\w-]+)", capsys.readouterr().out, re.MULTILINE)
    assert set(FLAGS[command].split()) <= set(offered)


@pytest.mark.parametrize("command", JSON_KEYS)
def test_json_keys(command, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hand.txt").write_bytes((ROOT / "tests" / "samples" / "river-bet.txt").read_bytes())
    Path("deck.json").write_text(SMALL_DECK, encoding="utf-8")
    if command.startswith("hands stats"):
        assert main(["hands", "import", "hand.txt", "--db", "hands.sqlite"]) == 0
        capsys.readouterr()
    assert main([*shlex.split(command), "--json"]) == 0, capsys.readouterr().err
    assert list(missing(json.loads(capsys.readouterr().out), JSON_KEYS[command])) == []
