"""Everything as one file. Importing merges, so doing it twice changes nothing."""

import json

from game.play.daily import read_diary
from game.play.parlour import Parlour, read_seen
from game.play.settings import read_settings
from game.play.sitting import read_sitting
from game.play.totals import read_ledger
from game.rules.errors import Malformed
from game.rules.reading import check_version, encoding_of, field, read_json, typed, within_size

KIND = "redspots-backup"


def export(parlour: Parlour) -> str:
    shelf = parlour.shelf
    games = {s.id: s for s in shelf.waiting() + shelf.unfinished() + shelf.recent() if s.begun}
    backup = {
        "v": 1,
        "kind": KIND,
        "totals": parlour.ledger().to_data(),
        "daily": parlour.diary()._asdict(),
        "seen": {"deals": parlour.seen()},
        "settings": parlour.settings.stored(),
        "games": [sitting.to_data() for sitting in games.values()],
    }
    return json.dumps(backup, ensure_ascii=False, indent=1)


def merge(parlour: Parlour, file: bytes) -> None:
    """The whole file is checked before any of it is taken."""
    within_size(len(file))
    data = typed(read_json(file.decode(encoding_of(file), errors="replace")), dict, "file")
    check_version(data)
    if data.get("kind") != KIND:
        raise Malformed("error.not_backup")
    ledger = read_ledger(field(data, "totals", dict))
    diary = read_diary(field(data, "daily", dict))
    deals = read_seen(field(data, "seen", dict))
    settings = read_settings(field(data, "settings", dict))
    games = [read_sitting(game) for game in field(data, "games", list)]

    ours = parlour.diary()
    parlour.store.save("daily", (ours if ours.scores else diary).merged(diary.scores)._asdict())
    parlour.store.save("totals", parlour.ledger().merged(ledger).to_data())
    seen = parlour.seen()
    parlour.save_seen(" ".join([*(deal for deal in deals.split() if deal not in seen), seen]))
    parlour.settings.merge(settings)
    for sitting in games:
        parlour.shelf.adopt(sitting)


def reset(parlour: Parlour) -> None:
    """Forget results and games. The device gets a new name, so an old backup can still be added."""
    for name in parlour.store.names():
        if name in ("totals", "daily", "seen", "table") or name.startswith(("game:", "recent:")):
            parlour.store.remove(name)
