"""Export, import and reset. Importing merges, so doing it twice changes nothing."""

import json
from typing import Any

from game.formats import copied_text
from game.formats.fields import field, list_field, read_json, require, within_size
from game.match.save_format import write_match
from game.results.daily_scores import read_daily_scores
from game.results.log import Log
from game.results.older_totals import read_older_totals
from game.results.result_line import read_results, write_result
from game.rules.errors import Malformed, excerpt
from game.storage import migration, settings
from game.storage.profile import Profile, read_seen, read_solved
from game.storage.records import Added, Records, merge_records
from game.storage.recovery import bring_back
from game.storage.saved_games import MATCH, SavedGames
from game.storage.settings import read_settings

KIND = "redspots-backup"
FORMAT = 4
# Browsers store about five million characters. This leaves room for them indented, as UTF-16.
LARGEST_FILE = 40_000_000
MOST_UNREADABLE = 100  # A file with more bad lines than this is damaged as a whole.
SURVIVES_RESET = (*settings.KEYS, "deleted")


def export(profile: Profile) -> str:
    """Return all the records as JSON.

    The text is ASCII, so that saving it again in another encoding changes no name.
    """
    log = profile.log.read()
    backup = {
        "v": FORMAT,
        "kind": KIND,
        "results": list(map(write_result, log.results)),
        "balance": log.older_totals.to_data(),
        "seen": {"deals": profile.seen()},
        "puzzles": {"solved": sorted(profile.solved())},
        "settings": profile.settings.stored(),
        "games": list(map(write_match, profile.games.listed())),
        "aside": [{"name": aside.name, "text": aside.text} for aside in profile.store.aside()],
    }
    return json.dumps(backup, separators=(",", ":"))


def merge(profile: Profile, file: bytes) -> Added:
    """Return what an export's file has added.

    The whole file is checked before any of it is taken.
    """
    data = _read_file(file)
    results, unreadable = read_results(list_field(data, "results", str), MOST_UNREADABLE)
    aside = _read_aside(data)
    within_size(sum(len(name + text) for name, text in aside) + sum(map(len, unreadable)))
    records = _read_records(profile.games, data)
    played = profile.log.figures().played
    added = merge_records(
        profile, records._replace(log=Log(tuple(results), records.log.older_totals))
    )
    profile.log.set_aside(unreadable)
    for name, text in aside:
        profile.store.set_aside(name, text)
    bring_back(profile)
    return added._replace(
        results=profile.log.figures().played - played,
        unreadable=len(unreadable),
        stored=profile.store.all_saved,
    )


def reset(profile: Profile) -> None:
    """Erase all but the preferences."""
    store = profile.store
    profile.games.delete(name.removeprefix(MATCH) for name in store.names(MATCH))
    profile.settings.forget_person()
    for name in store.names():
        if name not in SURVIVES_RESET:
            store.remove(name)


def _read_file(file: bytes) -> dict[str, Any]:
    text = _decoded(file)
    if not text.strip("\ufeff \t\r\n"):
        raise Malformed("error.empty_file")
    if KIND not in text and (unpacked := copied_text.unpack(text, LARGEST_FILE)):
        text = _decoded(unpacked)
    data = read_json(text, LARGEST_FILE) if KIND in text else None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise Malformed("error.not_backup")
    if not 1 <= (version := field(data, "v", int, 1)) <= FORMAT:
        raise Malformed("error.newer_file", version=excerpt(version))
    return data


def _decoded(file: bytes) -> str:
    within_size(len(file), LARGEST_FILE)
    try:
        return file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        ours = KIND.encode() in file or copied_text.BEGIN.encode() in file
        raise Malformed("error.encoding" if ours else "error.not_backup") from None


def _read_records(saved: SavedGames, data: dict[str, Any]) -> Records:
    """Read all but the results' lines."""
    version = field(data, "v", int, 1)
    games = field(data, "games", list)
    if version >= 3:
        older_totals = read_older_totals(field(data, "balance", dict))
    else:
        daily = read_daily_scores(field(data, "daily", dict))
        older_totals = read_older_totals(field(data, "totals", dict))._replace(daily=daily)
    if version == 1:
        records = migration.upgrade(
            [migration.read_old_match(saved, game) for game in games], older_totals
        )
    else:
        records = Records(tuple(map(saved.read, games)), Log(older_totals=older_totals))
    return records._replace(
        seen=read_seen(field(data, "seen", dict)),
        solved=read_solved(field(data, "puzzles", dict, {})),
        settings=read_settings(field(data, "settings", dict)),
    )


def _read_aside(data: dict[str, Any]) -> list[tuple[str, str]]:
    items = list_field(data, "aside", dict)
    require(data, "aside", len(items) <= 10_000)
    return [(field(item, "name", str), field(item, "text", str)) for item in items]
