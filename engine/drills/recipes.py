"""What is stored: the few values from which a question is rebuilt, and how it was answered."""

from msgspec import Struct

from engine.blackjack import DEFAULT_DECKS, Rules, Shoe
from engine.drills.grades import Grade
from engine.drills.kinds import ANY, DRILLS, Kind
from engine.poker.library import NamePath

TABLE_SIZES = ((2,), (3, 4), (5, 6))  # seats in push/fold, from the quickest to solve


class Options(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One value serves every drill. Each reads its own fields, and takes a word that it lacks as ANY."""

    street: str = ANY
    against: str = ANY
    role: str = ANY
    prizes: str = ANY
    count: str = ANY
    folder: NamePath = ()  # of the library; the path of one range drills that range alone
    rules: Rules = Rules()
    decks: int = DEFAULT_DECKS

    def __post_init__(self) -> None:
        Shoe.of_decks(self.decks)

    def of(self, kind: Kind) -> "Options":
        """Only what shapes a question of that kind."""
        drill = DRILLS[kind]
        words = {
            option.field: word
            for option in drill.options
            if (word := getattr(self, option.field)) in dict(option.values)
        }
        return Options(**words, rules=self.rules, decks=self.decks) if drill.uses_rules else Options(**words)


class Recipe(Struct, frozen=True, omit_defaults=True):
    """Equal recipes give equal questions. No answer is stored, so a later release may deal another."""

    kind: Kind
    options: Options = Options()
    seed: int = 0
    table: int = 0  # seeds the push/fold table, so that several questions share one solve
    path: NamePath = ()  # the library's range, in the drills that have one
    variant: int = 0  # above 0, a question like that of variant 0
    river: str = ""  # the key of the OwnRiver that it is dealt from, if any

    @property
    def table_size(self) -> int:
        """An index of TABLE_SIZES."""
        return self.table % len(TABLE_SIZES)


class Attempt(Struct, frozen=True):
    recipe: Recipe
    grade: Grade
