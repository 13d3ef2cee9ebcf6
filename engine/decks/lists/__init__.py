"""Decklists: the deck value, a reader for each format, and what the user adds to a list."""

from engine.decks.lists.card_line import card_name, group_name
from engine.decks.lists.costs import cost_text, read_cost
from engine.decks.lists.deck import (
    BASIC_POKEMON,
    ENERGY,
    GAME_TITLES,
    LANDS,
    SECTION_TITLES,
    SOURCES,
    CardGame,
    Decklist,
    ListedCard,
    Section,
    folded,
)
from engine.decks.lists.games import sure_groups
from engine.decks.lists.marks import Mark, marked
from engine.decks.lists.reader import RULE_GROUPS, list_text, read_list
from engine.decks.lists.reading import MAX_GROUPS, MAX_LIST_TEXT, Gap, Problem, Reading
from engine.decks.lists.sniffing import LIST_SUFFIXES, SNIFFED_BYTES, looks_like_list
from engine.decks.lists.swaps import Swap, after_swaps, group_odds, opening_hand_size, swapped_copies
from engine.decks.lists.writing import with_counts, with_heading, write_list

__all__ = [
    "BASIC_POKEMON",
    "ENERGY",
    "GAME_TITLES",
    "LANDS",
    "LIST_SUFFIXES",
    "MAX_GROUPS",
    "MAX_LIST_TEXT",
    "RULE_GROUPS",
    "SECTION_TITLES",
    "SNIFFED_BYTES",
    "SOURCES",
    "CardGame",
    "Decklist",
    "Gap",
    "ListedCard",
    "Mark",
    "Problem",
    "Reading",
    "Section",
    "Swap",
    "after_swaps",
    "card_name",
    "cost_text",
    "folded",
    "group_name",
    "group_odds",
    "list_text",
    "looks_like_list",
    "marked",
    "opening_hand_size",
    "read_cost",
    "read_list",
    "sure_groups",
    "swapped_copies",
    "with_counts",
    "with_heading",
    "write_list",
]
