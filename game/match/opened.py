"""What opening a route can come to."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.match.match import Match


class News(StrEnum):
    """What the player is told of a link that they have opened. Each is a message's key."""

    NOTHING_NEW = "friend.nothing_new"
    GAVE_WAY = "friend.gave_way"
    TWO_WAYS = "friend.two_ways"


class Opened(NamedTuple):
    match: Match
    news: News | None = None
    play_back_from: int | None = None  # The moves after this many are new to the player.
    by_another_tab: bool = False
    other_way: str = ""  # This is the id of a copy in which different moves were sent.


class Spoiler(NamedTuple):
    """The link is to a position in a daily deal that the player has yet to finish."""

    day: str


class Missing(Enum):
    DELETED_MATCH = auto()
    PUZZLE_FILE = auto()
