"""The fuzz targets, and the fixtures that seed them. Each is a function of that name in its module."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from tests.fuzz.oracle import as_text

ROOT = Path(__file__).parents[2]
_POKER, _DECKS = "tests/engine/poker", "tests/engine/decks"


@dataclass(frozen=True)
class Target:
    name: str
    module: str
    fixtures: tuple[str, ...]  # patterns of paths. A test module gives its strings, and any other file itself
    longest: int = 5_000  # bytes

    def load(self) -> Callable[[str], None]:
        return getattr(import_module(f"tests.fuzz.{self.module}"), self.name)

    def seeds(self) -> list[str]:
        """A module may add its own, from a function such as `spots_seeds`."""
        made = getattr(import_module(f"tests.fuzz.{self.module}"), f"{self.name}_seeds", list)
        return list(dict.fromkeys([*made(), *(text for each in self.fixtures for text in texts_in(each))]))


TARGETS = {
    target.name: target
    for target in (
        Target("cards", "poker", ("tests/engine/cards/test_text.py", "tests/engine/cards/test_notation.py")),
        Target("ranges", "poker", (f"{_POKER}/ranges/test_*.py",), 30_000),
        Target("patterns", "poker", (f"{_POKER}/patterns/test_reader.py",)),
        Target("amounts", "poker", (f"{_POKER}/betting/test_amounts.py",)),
        Target("sizes", "poker", (f"{_POKER}/solver/test_sizes.py",)),
        Target("tournaments", "poker", (f"{_POKER}/tournament/test_lists.py",), 30_000),
        Target("spots", "poker", ("tests/samples/*.txt",), 30_000),
        Target("studies", "documents", ("tests/samples/*.runout",), 50_000),
        Target("desks", "documents", (), 50_000),
        Target("libraries", "documents", ("tests/samples/library-*.json",), 30_000),
        Target("progress", "documents", ("tests/samples/progress-*.json",), 30_000),
        Target("range_files", "files", (f"{_POKER}/library/test_formats.py",), 10_000),
        Target("deck_files", "files", ("resources/decks/*", "tests/engine/cards/test_deck_file.py"), 30_000),
        Target("pay_tables", "files", (f"{_POKER}/draw/test_pay_tables.py",), 30_000),
        Target("histories", "histories", (), 30_000),
        Target("blackjack", "other_games", ("tests/engine/blackjack/**/test_[ic]*.py",)),
        Target("bridge", "other_games", (f"{_DECKS}/bridge/test_*.py",)),
        Target("counts", "other_games", (f"{_DECKS}/test_text.py", f"{_DECKS}/distributions/test_*.py")),
        Target("decklists", "other_games", ("resources/decklists/*", f"{_DECKS}/lists/test_*.py"), 30_000),
    )
}


def texts_in(pattern: str) -> list[str]:
    paths = sorted(ROOT.glob(pattern))
    assert paths, f"no fixture matches {pattern}"
    return [text for path in paths for text in _texts_of(path)]


def _texts_of(path: Path) -> list[str]:
    if path.suffix != ".py":
        return [as_text(path.read_bytes())]
    values = (node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant))
    return [as_text(each.encode(errors="replace")) for each in values if isinstance(each, str)]
