"""What opening a route can come to."""

from enum import Enum, auto
from typing import NamedTuple

from game.match.match import Match
from game.text.html import Content

NOTICE_ID = "played-on"


class Notice(NamedTuple):
    words: Content
    buttons: Content = None
    passes: bool = False  # If not, it stays until it is closed or a card is played.


class Opened(NamedTuple):
    match: Match
    notice: Notice | None = None
    welcome: Content = None  # for someone who has never played, until they do
    play_back_from: int | None = None  # The moves after this many are new to the player.
    by_another_tab: bool = False


class Missing(Enum):
    DELETED_MATCH = auto()
    PUZZLE_FILE = auto()
