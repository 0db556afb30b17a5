"""Every mode that there is. mypy asks for a new one's case wherever they differ."""

from typing import cast

from game.coaching.lesson import Lesson
from game.cups.cup import Cup
from game.daily.mode import Daily
from game.formats.fields import field, require
from game.formats.record import Record
from game.formats.seating import FRIEND
from game.match.by_link import ByLink
from game.match.match import Match
from game.match.mode import Casual, Data
from game.puzzles.mode import PuzzleTry
from game.seats import Players, kinds_of
from game.visits.mode import Visit

AnyMode = Casual | Daily | Cup | ByLink | Visit | Lesson | PuzzleTry


def mode_of(match: Match) -> AnyMode:
    return cast(AnyMode, match.mode)


def read_mode(data: Data, record: Record, players: Players) -> tuple[AnyMode, Players]:
    """Return a saved match's mode, and the players as it seats them."""
    origin = field(data, "origin", str)
    require(data, "origin", (origin == "friend") == (FRIEND in kinds_of(players)))
    match origin:
        case "friend":
            return ByLink.from_data(data, record, players)
        case "visit":
            return Visit.from_data(data, record.game), players
        case "cup":
            return Cup.from_data(data, record.game, players), players
        case "daily":
            return Daily.from_data(data), players
    require(data, "origin", origin in ("dealt", "link"))
    return Casual(from_link=origin == "link"), players
