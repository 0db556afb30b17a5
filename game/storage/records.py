"""A player's records from anywhere else: a file, an older format, or what was set aside."""

from typing import NamedTuple

from game.match.match import Match
from game.results.log import Log
from game.results.older_totals import OlderTotals
from game.storage.copied_totals import rows_for_lost_games
from game.storage.merging_games import merge_games
from game.storage.profile import Profile
from game.storage.saving import mark_outscored


class Records(NamedTuple):
    matches: tuple[Match, ...] = ()
    log: Log = Log()
    seen: str = ""
    solved: frozenset[int] = frozenset()
    settings: dict[str, str] | None = None


class Added(NamedTuple):
    results: int
    games: int
    puzzles: int
    stored: bool  # If not, storage was full, and some of it lasts only while this tab is open.
    unreadable: int = 0  # results that were set aside


def merge_records(profile: Profile, records: Records) -> Added:
    """Merge records with the profile's own. Doing it twice changes nothing."""
    played = profile.log.figures().played
    solved = records.solved - profile.solved()
    held = tuple(
        game.flags.result
        for match in records.matches
        for game in match.games()
        if game.flags.result
    )
    ours = profile.log.older_totals()
    theirs = records.log.older_totals
    lost = rows_for_lost_games(ours, theirs, profile.games.listed())
    lost |= rows_for_lost_games(theirs, ours, records.matches)
    log = profile.log.merge(Log(records.log.results + held, theirs.merged(OlderTotals(lost))))
    games = merge_games(profile.games, records.matches, profile.now().ms)
    mark_outscored(profile, log)
    profile.add_seen(records.seen)
    profile.add_solved(solved)
    if records.settings:
        profile.settings.merge(records.settings)
    return Added(log.figures().played - played, games, len(solved), profile.store.all_saved)
