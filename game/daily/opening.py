"""Which match a date stands for."""

from typing import NamedTuple

from game.daily.dates import daily_record
from game.daily.mode import Daily
from game.formats.seating import HUMAN
from game.match.match import Match
from game.seats import seated
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save


class Spoiler(NamedTuple):
    """The link is to a position in a daily deal that the player has yet to finish."""

    day: str


def open_day(profile: Profile, day: str = "") -> Match:
    """Return a day's kept game, or else deal it. The default is the day that is due."""
    due = profile.daily_scores().due(profile.now())
    day = day or due
    mode = Daily(day, late=day < due)
    kept = min(profile.games.find(day), key=_own_first, default=None)
    if not kept:
        match = dealing.new_match(profile, daily_record(day), seated([HUMAN]), mode)
        return dealing.start(profile, match)
    if not kept.flags.begun and kept.mode != mode:
        kept.set_mode(mode)
        save(profile, kept)
    return kept


def has_given_way(profile: Profile, match: Match) -> bool:
    """Whether it was opened as today's deal and never begun, and today has changed."""
    daily = match.mode
    if not isinstance(daily, Daily) or match.flags.begun or daily.late:
        return False
    return daily.day < profile.daily_scores().due(profile.now())


def _own_first(match: Match) -> tuple[bool, bool]:
    return match.flags.practice, not match.over
