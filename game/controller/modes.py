"""Which mode a saved match or a new table has."""

from game.cups.mode import InCup
from game.daily.mode import Daily
from game.formats.fields import field, require
from game.formats.record import Record
from game.formats.seating import FRIEND
from game.friends.mode import ByLink
from game.invitations.mode import with_saved_board
from game.match.casual import Casual
from game.match.match import Match
from game.match.mode import Data, Mode
from game.match.table_setup import Setup
from game.seats import Players, is_shared, kinds_of
from game.shared_table import deals
from game.storage import dealing
from game.storage.profile import Profile
from game.visits.mode import Visit


def read_mode(data: Data, record: Record, players: Players) -> tuple[Mode, Players]:
    origin = field(data, "origin", str)
    require(data, "origin", (origin == "friend") == (FRIEND in kinds_of(players)))
    match origin:
        case "friend":
            return ByLink.from_data(data, record, players)
        case "visit":
            return Visit.from_data(data, record.game), players
        case "cup":
            return InCup.from_data(data, record, players), players
        case "daily":
            return with_saved_board(data, record, players, Daily.from_data(data)), players
    require(data, "origin", origin in ("dealt", "link"))
    return with_saved_board(data, record, players, Casual(from_link=origin == "link")), players


def deal_table(profile: Profile, setup: Setup) -> Match:
    if is_shared(setup.players):
        return dealing.deal(profile, setup, Casual(), deals.first_deal(profile, setup.game))
    mode = ByLink() if FRIEND in kinds_of(setup.players) else Casual()
    return dealing.deal(profile, setup, mode)
