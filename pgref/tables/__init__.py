"""The game's numbers, read from `tables/` and validated."""

from pgref.tables.board import Board
from pgref.tables.files import UserTable, shipped, table_names
from pgref.tables.plants import STEP3, Plant
from pgref.tables.ruleset import RuleSet, Selection, load_rules
from pgref.tables.schema import FUELS, PLAYER_COUNTS, STEPS

__all__ = [
    "FUELS",
    "PLAYER_COUNTS",
    "STEP3",
    "STEPS",
    "Board",
    "Plant",
    "RuleSet",
    "Selection",
    "UserTable",
    "load_rules",
    "shipped",
    "table_names",
]
