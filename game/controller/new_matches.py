"""The match that a new table, or Play again, leads to."""

from game.coaching.lesson import FIRST, Lesson, first_real_game
from game.formats.seating import FRIEND
from game.friends.rematch import rematch
from game.match.by_link import ByLink
from game.match.match import Match
from game.match.mode import Casual
from game.match.table_setup import Setup
from game.seats import is_shared, kinds_of
from game.shared_table import hand_out
from game.storage import dealing
from game.storage.profile import Profile
from game.visits.mode import Visit, deal_visit


def deal_table(profile: Profile, setup: Setup) -> Match:
    if is_shared(setup.players):
        return dealing.deal(profile, setup, Casual(), hand_out.first_deal(profile, setup.game))
    mode = ByLink() if FRIEND in kinds_of(setup.players) else Casual()
    return dealing.deal(profile, setup, mode)


def play_again(profile: Profile, match: Match) -> Match:
    following = None
    match match.mode:
        case Visit(number):
            following = deal_visit(profile, number)
        case Lesson(name) if name == FIRST:
            following = first_real_game(profile)
        case ByLink():
            following = rematch(profile, match)
    return following or deal_table(profile, dealing.setup_of(match))
