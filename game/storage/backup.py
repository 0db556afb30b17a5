"""Everything as one file. Importing merges, so doing it twice changes nothing."""

import json

from game.formats.reading import check_version, encoding_of, field, read_json, typed, within_size
from game.match.daily import read_diary
from game.match.match import read_match
from game.rules.errors import Malformed
from game.storage.profile import Profile, read_seen
from game.storage.settings import read_settings
from game.storage.totals import read_totals

KIND = "redspots-backup"


def export(profile: Profile) -> str:
    shelf = profile.games
    games = {s.id: s for s in shelf.waiting() + shelf.unfinished() + shelf.recent() if s.begun}
    backup = {
        "v": 1,
        "kind": KIND,
        "totals": profile.totals().to_data(),
        "daily": profile.diary()._asdict(),
        "seen": {"deals": profile.seen()},
        "settings": profile.settings.stored(),
        "games": [match.to_data() for match in games.values()],
    }
    return json.dumps(backup, ensure_ascii=False, indent=1)


def merge(profile: Profile, file: bytes) -> None:
    """The whole file is checked before any of it is taken."""
    within_size(len(file))
    data = typed(read_json(file.decode(encoding_of(file), errors="replace")), dict, "file")
    check_version(data)
    if data.get("kind") != KIND:
        raise Malformed("error.not_backup")
    totals = read_totals(field(data, "totals", dict))
    diary = read_diary(field(data, "daily", dict))
    deals = read_seen(field(data, "seen", dict))
    settings = read_settings(field(data, "settings", dict))
    games = [read_match(game) for game in field(data, "games", list)]

    ours = profile.diary()
    profile.store.save("daily", (ours if ours.scores else diary).merged(diary.scores)._asdict())
    profile.store.save("totals", profile.totals().merged(totals).to_data())
    seen = profile.seen()
    profile.save_seen(" ".join([*(deal for deal in deals.split() if deal not in seen), seen]))
    profile.settings.merge(settings)
    for match in games:
        profile.games.adopt(match)


def reset(profile: Profile) -> None:
    """Forget results and games. The device gets a new name, so an old backup can still be added."""
    for name in profile.store.names():
        if name in ("totals", "daily", "seen", "table") or name.startswith(("game:", "recent:")):
            profile.store.remove(name)
