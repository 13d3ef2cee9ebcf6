"""Which part of the manual describes each view."""

from collections.abc import Sequence

from app.window.manual.book import Place

_WITHOUT_GRID = ("omaha", "stud", "custom")

# A view is its page's key, then `Page.view_keys`. The longest key that it starts with decides.
TOPICS = {
    "table": "table.md",
    "table/by_hand": "table.md",
    "table/by_hand/short": "short-deck.md",
    "table/showdown": "games.md#what-each-game-shows",
    "table/showdown/omaha": "omaha.md",
    "table/showdown/stud": "stud.md",
    "table/showdown/custom": "custom-decks.md",
    "table/narrow": "narrowing.md",
    "table/next_card": "outs.md#next-card",
    "table/outs": "outs.md#outs",
    **{f"table/outs/{game}": "outs.md#in-other-games" for game in _WITHOUT_GRID},
    "table/holdings": "omaha.md#holdings",
    "table/curves": "comparing-ranges.md#curves",
    "table/matrix": "comparing-ranges.md#matrix",
    "table/blockers": "narrowing.md#blockers",
    "table/flops": "comparing-ranges.md#flops",
    "table/who_has_what": "who-has-what.md",
    "table/decide/call": "calling.md",
    "table/decide/implied": "calling.md#implied-odds",
    "table/decide/bet": "betting.md#bet",
    "table/decide/tree": "betting.md#tree",
    "table/decide/side_pots": "side-pots-and-variance.md#side-pots",
    "table/decide/variance": "side-pots-and-variance.md#variance",
    "table/decide/chips": "calling.md#amounts",
    "hands": "hands.md",
    "hands/list": "hands.md",
    "hands/list/replay": "replay.md",
    "hands/results": "statistics.md#results",
    "hands/opponents": "statistics.md#opponents",
    "solver": "solver.md",
    "solver/ranges": "solver.md#setting-up",
    "solver/strategy": "solver.md#walking-the-tree",
    "tournament": "tournament.md",
    "tournament/icm": "tournament.md#the-icm-tab",
    "tournament/push_fold": "push-fold.md#the-pushfold-tab",
    "tournament/heads_up": "push-fold.md#the-heads-up-chart-tab",
    "draw": "draw.md",
    "draw/pay_table": "draw.md",
    "draw/showdown": "draw.md#showdowns",
    "charts": "charts.md",
    "charts/outs": "charts.md#outs",
    "charts/starting_hands": "charts.md#starting-hands",
    "charts/bet_sizes": "charts.md#bet-sizes",
    "charts/frequencies": "charts.md#hand-frequencies",
    "blackjack": "blackjack.md",
    "blackjack/hand": "blackjack.md#hand",
    "blackjack/chart": "blackjack.md#chart",
    "blackjack/rules": "blackjack.md#rules",
    "blackjack/count": "card-counting.md#the-count-tab",
    "blackjack/indices": "card-counting.md#the-indices-tab",
    "decks": "decks.md",
    "decks/quick": "decks.md#quick-odds",
    "decks/deck": "decklists.md",
    "decks/questions": "deck-questions.md",
    "decks/play": "deck-questions.md#play",
    "decks/bridge/splits": "bridge.md#suit-splits",
    "decks/bridge/finesse": "bridge.md#finesse-or-drop",
    "decks/bridge/hands": "bridge.md#hands",
    "decks/bridge/partner": "bridge.md#partner",
    "decks/bridge/contracts": "bridge.md#contracts",
    "train": "train.md",
    # Windows of their own, by object name.
    "library": "library.md#the-window",
    "deck_editor": "custom-decks.md#the-editor",
    "spot_notes": "studies.md",
}


def topic_of(view: Sequence[str]) -> Place | None:
    keys = ("/".join(view[:length]) for length in range(len(view), 0, -1))
    return next((Place.parse(TOPICS[key]) for key in keys if key in TOPICS), None)
