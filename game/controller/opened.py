"""What opening a route can come to."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.match.match import Match


class News(StrEnum):
    """Why a friend's link changed nothing. Each is a message's key."""

    NOTHING_NEW = "friend.nothing_new"
    OWN = "friend.own"
    CONTRADICTS = "friend.contradicts"


class Opened(NamedTuple):
    match: Match
    news: News | None = None
    play_back_from: int | None = None  # The moves after this many are new to the player.
    by_another_tab: bool = False


class Spoiler(NamedTuple):
    """The link is to a position in a daily deal that the player has yet to finish."""

    day: str


class Missing(Enum):
    DELETED_MATCH = auto()
    PUZZLE_FILE = auto()
