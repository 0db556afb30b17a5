"""Opens what formats 1 and 2 stored. Format 1 kept games in slots, and a series game by game."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.formats.fields import field, list_field, require, typed
from game.match.match import Match
from game.match.series import SINGLE_GAME
from game.results.daily_scores import DailyScores, read_daily_scores
from game.results.log import Log
from game.results.older_totals import OlderTotals, read_older_totals
from game.seats import rotated, seated
from game.storage.profile import Profile
from game.storage.records import Records, merge_records
from game.storage.saved_games import SavedGames


def read_old_match(games: SavedGames, value: object) -> Match:
    data = typed(value, dict, "game")
    slot = field(data, "slot", str)
    day = field(data, "day", str)
    require(data, "slot", slot in ("own", "guest", "daily"))
    added: dict[str, Any] = {
        "origin": "daily" if day else "link" if slot == "guest" else "dealt",
        "numbers": [1] * len(list_field(data, "players", str)),
        "earlier": [],
        "copy_of": "",
        "begun": False,
        "practice": False,
    }
    match = games.read(data | added)
    played = len(match.series.scores)
    first = rotated(match.players, -played)
    players = rotated(seated((p.kind for p in first), (p.person for p in first)), played)
    begun = bool(match.decisions() or match.progress.undone or played or match.over)
    undone_after_end = match.flags.counted and not match.over
    flags = match.flags._replace(begun=begun, practice=undone_after_end, counted=match.over)
    return replace(match, players=players, flags=flags)


def upgrade(matches: list[Match], older_totals: OlderTotals) -> Records:
    """Settle what only all the games together can tell. The totals gain their deals' keys."""
    finished = {match.id for match in matches if match.over}
    upgraded = []
    for match in matches:
        if any(_continues(later, match) for later in matches):
            match = replace(match, series=SINGLE_GAME)  # The series lives on in its latest game.
        if match.id in finished and not match.over:
            flags = match.flags._replace(copy_of=match.id)
            match = replace(match, id=match.id + "p", series=SINGLE_GAME, flags=flags)
        upgraded.append(match)
    keys = {match.deal_key for match in upgraded if match.over or match.flags.practice}
    older_totals = older_totals._replace(deal_keys=older_totals.deal_keys | keys)
    return Records(tuple(upgraded), Log(older_totals=older_totals))


def _continues(later: Match, earlier: Match) -> bool:
    ahead = len(later.series.scores) - len(earlier.series.scores)
    if not earlier.over or ahead < 1 or later.game.name != earlier.game.name:
        return False
    scores = tuple(rotated(game, ahead) for game in earlier.series_so_far.scores)
    return later.series.scores[: len(scores)] == scores


def migrate(profile: Profile) -> None:
    """Nothing old is removed until everything new is stored, and running twice does no harm."""
    store = profile.store
    old = store.names("game:", "recent:", "totals", "results", "daily")
    if not old:
        return
    read = partial(read_old_match, profile.games)
    loaded = (store.load(name, read) for name in store.names("game:", "recent:"))
    format_1 = upgrade(
        list(filter(None, loaded)), store.load("totals", read_older_totals) or OlderTotals()
    )
    totals = store.load("results", read_older_totals) or OlderTotals()
    daily = store.load("daily", read_daily_scores) or DailyScores({})
    older_totals = format_1.log.older_totals.merged(totals._replace(daily=daily))
    matches = tuple(match for match in format_1.matches if not profile.games.was_deleted(match.id))
    if merge_records(profile, Records(matches, Log(older_totals=older_totals))).stored:
        for name in old:
            store.remove(name)
