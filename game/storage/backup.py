"""Export, import and reset. Importing merges, so doing it twice changes nothing."""

import json

from game.formats.fields import field, read_json, within_size
from game.match.calendar import read_daily_scores
from game.match.save_format import read_match, write_match
from game.rules.errors import Malformed, excerpt
from game.storage import migration
from game.storage.profile import Profile, read_seen, read_solved
from game.storage.recent_keys import joined
from game.storage.saved_games import MATCH
from game.storage.settings import read_settings
from game.storage.totals import read_totals

KIND = "redspots-backup"
FORMAT = 2
SURVIVES_RESET = ("settings", "language", "theme", "deleted")


def export(profile: Profile) -> str:
    backup = {
        "v": FORMAT,
        "kind": KIND,
        "totals": profile.totals().to_data(),
        "daily": profile.daily_scores()._asdict(),
        "seen": {"deals": profile.seen()},
        "puzzles": {"solved": sorted(profile.solved())},
        "settings": profile.settings.stored(),
        "games": list(map(write_match, profile.games.listed())),
    }
    return json.dumps(backup, ensure_ascii=False, separators=(",", ":"))


def merge(profile: Profile, file: bytes) -> None:
    """The whole file is checked before any of it is taken."""
    within_size(len(file))
    text = file.decode(json.detect_encoding(file), errors="replace")
    if not text.strip("\ufeff \t\r\n"):
        raise Malformed("error.empty_file")
    data = read_json(text) if KIND in text else None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise Malformed("error.not_backup")
    if (version := field(data, "v", int, 1)) not in (1, FORMAT):
        raise Malformed("error.newer_file", version=excerpt(version))
    totals = read_totals(field(data, "totals", dict))
    daily = read_daily_scores(field(data, "daily", dict))
    seen = read_seen(field(data, "seen", dict))
    solved = read_solved(field(data, "puzzles", dict, {}))
    settings = read_settings(field(data, "settings", dict))
    read = migration.read_old_match if version == 1 else read_match
    matches = list(map(read, field(data, "games", list)))
    if version == 1:
        matches, totals = migration.upgrade(matches, totals, daily)

    store, ours, now = profile.store, profile.daily_scores(), profile.now().ms
    daily = (ours if ours.scores else daily).merged(daily)
    for match in matches:
        migration.mark_if_outscored(match, daily)
    store.save("daily", daily._asdict())
    store.save("results", profile.totals().merged(totals, now).to_data())
    store.save("seen", {"deals": joined(seen, profile.seen())})
    profile.add_solved(solved)
    profile.settings.merge(settings)
    profile.games.adopt(matches, now)


def reset(profile: Profile) -> None:
    """Erase all but the preferences. The device gets a new name, so an old export still adds."""
    store = profile.store
    profile.games.delete(name.removeprefix(MATCH) for name in store.names(MATCH))
    for name in store.names():
        if name not in SURVIVES_RESET:
            store.remove(name)
