"""The deals of a shared table's series, chosen so that one scan lasts for eight games."""

from game.formats.record import Record
from game.match.match import Match
from game.rules.game import Game
from game.shared_table.hands import GAMES_A_SCAN, next_deal, sign_of
from game.storage import dealing
from game.storage.profile import Profile, deck_key


def first_deal(profile: Profile, game: Game) -> Record:
    """Return a new deal that begins eight with eight signs. About one deal in eight does."""
    while True:
        deals = [dealing.shuffle(profile, game)]
        while len(deals) < GAMES_A_SCAN:
            deals.append(next_deal(deals[-1]))
        if len({sign_of(record) for record in deals}) == len(deals):
            return deals[0]


def deal_after(profile: Profile, match: Match) -> Record:
    """Return the deal that the phones hold next, unless they hold none or it has been seen."""
    following = next_deal(match.record)
    is_last_held = len(match.series_so_far.scores) % GAMES_A_SCAN == 0
    if is_last_held or deck_key(following.deck) in profile.seen():
        return first_deal(profile, match.game)
    return following
