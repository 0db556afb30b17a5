"""Export, import and reset. Importing merges, so doing it twice changes nothing."""

import json
from typing import Any

from game.formats.fields import field, list_field, read_json, within_size
from game.match.calendar import read_daily_scores
from game.match.result_line import read_result, write_result
from game.match.save_format import read_match, write_match
from game.results.balance import read_balance
from game.results.log import Log
from game.rules.errors import Malformed, excerpt
from game.storage import migration
from game.storage.profile import Profile, read_seen, read_solved
from game.storage.records import Added, Records, take_in
from game.storage.saved_games import MATCH
from game.storage.settings import read_settings

KIND = "redspots-backup"
FORMAT = 3
# Browsers store about five million characters. This leaves room for them indented, as UTF-16.
LARGEST_FILE = 40_000_000
SURVIVES_RESET = ("settings", "language", "theme", "deleted")


def export(profile: Profile) -> str:
    log = profile.log.read()
    backup = {
        "v": FORMAT,
        "kind": KIND,
        "results": list(map(write_result, log.results)),
        "balance": log.balance.to_data(),
        "seen": {"deals": profile.seen()},
        "puzzles": {"solved": sorted(profile.solved())},
        "settings": profile.settings.stored(),
        "games": list(map(write_match, profile.games.listed())),
    }
    return json.dumps(backup, ensure_ascii=False, separators=(",", ":"))


def _read_file(file: bytes) -> dict[str, Any]:
    within_size(len(file), LARGEST_FILE)
    text = file.decode(json.detect_encoding(file), errors="replace")
    if not text.strip("\ufeff \t\r\n"):
        raise Malformed("error.empty_file")
    data = read_json(text, LARGEST_FILE) if KIND in text else None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise Malformed("error.not_backup")
    return data


def merge(profile: Profile, file: bytes) -> Added:
    """The whole file is checked before any of it is taken."""
    data = _read_file(file)
    if not 1 <= (version := field(data, "v", int, 1)) <= FORMAT:
        raise Malformed("error.newer_file", version=excerpt(version))
    balance = read_balance(field(data, "balance" if version > 2 else "totals", dict))
    if version < 3:
        balance = balance._replace(daily=read_daily_scores(field(data, "daily", dict)))
    games = field(data, "games", list)
    if version == 1:
        records = migration.upgrade(list(map(migration.read_old_match, games)), balance)
    else:
        results = tuple(map(read_result, list_field(data, "results", str)))
        records = Records(tuple(map(read_match, games)), Log(results, balance))
    records = records._replace(
        seen=read_seen(field(data, "seen", dict)),
        solved=read_solved(field(data, "puzzles", dict, {})),
        settings=read_settings(field(data, "settings", dict)),
    )
    return take_in(profile, records)


def reset(profile: Profile) -> None:
    """Erase all but the preferences."""
    store = profile.store
    profile.games.delete(name.removeprefix(MATCH) for name in store.names(MATCH))
    for name in store.names():
        if name not in SURVIVES_RESET:
            store.remove(name)
