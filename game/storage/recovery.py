"""Tries again whatever was set aside, since this release may read what an earlier one couldn't."""

import re
from typing import Any

from game.results.daily_scores import read_daily_scores
from game.results.log import Log
from game.results.older_totals import OlderTotals, read_older_totals
from game.results.result_line import read_results
from game.rules.errors import Refusal
from game.storage import migration
from game.storage.migration import migrate
from game.storage.profile import Profile, read_seen, read_solved
from game.storage.records import Records, merge_records
from game.storage.saved_games import SavedGames
from game.storage.settings import read_settings
from game.storage.store import Aside, as_data

# A line that was cut short could read as another score, so its end must be there.
WHOLE_LINE = re.compile(r'(?<= )[^ "]+(?=[ "])')


def bring_back(profile: Profile) -> None:
    """Nothing leaves its place aside until it has been stored again."""
    for aside in profile.store.aside():
        if aside.name.startswith("log:"):
            _bring_back_results(profile, aside)
            continue
        try:
            records = _read(profile.games, aside.name, as_data(aside.text))
        except Refusal:
            continue
        if not records:
            continue
        wanted = (match for match in records.matches if not profile.games.was_deleted(match.id))
        if merge_records(profile, records._replace(matches=tuple(wanted))).stored:
            profile.store.remove(aside.key)


def _bring_back_results(profile: Profile, aside: Aside) -> None:
    """Lines are taken one by one, even out of JSON that is damaged."""
    results, unreadable = read_results(WHOLE_LINE.findall(aside.text))
    if results and merge_records(profile, Records(log=Log(tuple(results)))).stored:
        profile.log.set_aside(unreadable)
        profile.store.remove(aside.key)


def _read(games: SavedGames, name: str, data: dict[str, Any]) -> Records | None:
    match name.partition(":")[0]:
        case "match":
            return Records(matches=(games.read(data),))
        case "game" | "recent":
            return migration.upgrade([migration.read_old_match(games, data)], OlderTotals())
        case "balance" | "results" | "totals":
            return Records(log=Log(older_totals=read_older_totals(data)))
        case "daily":
            return Records(log=Log(older_totals=OlderTotals(daily=read_daily_scores(data))))
        case "seen":
            return Records(seen=read_seen(data))
        case "puzzles":
            return Records(solved=read_solved(data))
        case "settings":
            return Records(settings=read_settings(data))
    return None


def prepare(profile: Profile) -> None:
    migrate(profile)
    bring_back(profile)
    profile.log.repair()
