"""What the front page's big button does. It is stored, since that page doesn't wait for Python."""

from enum import StrEnum
from typing import NamedTuple

from game.cups.cup import INDEX_KEY
from game.match.match import Match
from game.match.mode import Casual, tile_key
from game.match.table_setup import Setup
from game.rules.ten import Ten
from game.seats import usual_players
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saved_games import FINISHED, UNFINISHED

KEY = "front"
GAMES_TO_OUTGROW_THE_LESSON = 3


class Button(StrEnum):
    LEARN = "learn"
    CONTINUE = "continue"
    PLAY = "play"


class Offer(NamedTuple):
    button: Button
    match_id: str  # to continue
    with_lesson: bool  # as a smaller button above it


def offer(profile: Profile) -> Offer:
    games = profile.games
    finished = len(games.ids(FINISHED))
    is_new = profile.settings["has_learned"] == "no" and finished < GAMES_TO_OUTGROW_THE_LESSON
    cups = games.ids(INDEX_KEY)  # A cup has a line of its own.
    unfinished = games.ids(UNFINISHED)
    if latest := next((id for id in unfinished if id not in cups), ""):
        return Offer(Button.CONTINUE, latest, with_lesson=is_new)
    if is_new and not (finished or unfinished):
        return Offer(Button.LEARN, "", with_lesson=False)
    return Offer(Button.PLAY, "", with_lesson=is_new)


def remember(profile: Profile) -> None:
    data = {"v": 1, **offer(profile)._asdict()}
    stored = profile.store.load_cache(KEY, dict)
    is_first_visit = not (stored or profile.seen()) and data["button"] == Button.LEARN
    if stored != data and not is_first_visit:
        profile.store.save(KEY, data)


def deal_ordinary(profile: Profile) -> Match:
    """Deal Chinese Ten at the last table where the player sat alone, or else at a table of four."""
    game = Ten(Ten.seat_counts[-1])
    setup = Setup(game, usual_players(game, profile.settings["level"]))
    for match in profile.games.find(tile_key(game)):
        if dealing.is_own(match) and len(match.people) == 1 and not match.is_shared:
            setup = dealing.setup_of(match)
            break
    return dealing.deal(profile, setup, Casual())
