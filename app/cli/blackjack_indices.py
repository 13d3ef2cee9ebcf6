"""`runout blackjack --indices`."""

from app.cli.console import Answer, table
from app.cli.progress import finish_with_progress
from engine.blackjack import ROWS, Rules, Shoe, value_name
from engine.blackjack.counting import INSURANCE, SPAN, Index, nearest_decks, study_counts
from engine.work import ChunkMap


def with_indices(chart: Answer, rules: Rules, shoe: Shoe, chunk_map: ChunkMap) -> Answer:
    decks = nearest_decks(shoe)
    study = finish_with_progress(study_counts(rules, decks, chunk_map))
    indices = {
        key: {"index": each.index, "below": each.below, "at_or_above": each.at_or_above}
        for key, each in study.indices.items()
    }
    rows = (
        [_name(each), f"{each.index:+.1f}", each.below, each.at_or_above] for each in study.indices.values()
    )
    notes = [
        f"Hi-Lo true counts from -{SPAN} to +{SPAN}, hand and upcard counted; the most valuable first.",
        f"Interpolated between model shoes, with {study.decks_left} of {decks} decks left.",
        *["Indices without surrender are for when you do not surrender."] * rules.surrender,
    ]
    return Answer(
        {
            **chart.data,
            "indices": indices,
            "index_model": {"method": "interpolated", "decks": decks, "decks_left": study.decks_left},
            "notes": notes,
        },
        [*chart.lines, "", *table([["Decision", "Index", "Below", "At or above"], *rows]), "", *notes],
    )


def _name(index: Index) -> str:
    if index.row == INSURANCE:
        return "Insurance"
    row = ROWS[index.row]
    return f"{row.kind.title()} {row.label} v {value_name(index.upcard)}"
