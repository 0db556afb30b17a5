"""What opening a route can come to."""

from enum import Enum, auto
from typing import NamedTuple

from game.match.match import Match


class Opened(NamedTuple):
    match: Match
    news: str = ""  # the key of what the player is told of the link
    play_back_from: int | None = None  # The moves after this many are new to the player.
    sender: str = ""  # of a link to a board
    by_another_tab: bool = False
    other_way: Match | None = None  # a copy in which different moves were sent


class Missing(Enum):
    DELETED_MATCH = auto()
    PUZZLE_FILE = auto()
