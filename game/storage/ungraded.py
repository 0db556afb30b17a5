"""The games that have been counted and are still to be graded, which takes a few seconds.

They are stored, so that a game is graded even if the page is closed, or its cup moves on.
"""

from typing import Any, NamedTuple

from game.formats.fields import field, list_field, require
from game.formats.record import Record, read_record
from game.results.rank import GAMES_COUNTED
from game.results.result import Result
from game.results.result_line import read_result, write_result
from game.storage.store import Store

KEY = "ungraded"


class Ungraded(NamedTuple):
    record: Record
    seat: int
    result: Result


def oldest(store: Store) -> Ungraded | None:
    return store.load_cache(KEY, _read_oldest)


def add(store: Store, game: Ungraded) -> None:
    """Only the latest can bear on the rank."""
    item = game.record.to_data() | {"seat": game.seat, "result": write_result(game.result)}
    store.save(KEY, {"games": [*_items(store), item][-GAMES_COUNTED:]})


def remove(store: Store, result: Result) -> None:
    rest = [item for item in _items(store) if not str(item.get("result")).startswith(result.id)]
    if rest:
        store.save(KEY, {"games": rest})
    else:
        store.remove(KEY)


def _read_oldest(data: dict[str, Any]) -> Ungraded | None:
    if not (items := list_field(data, "games", dict)):
        return None
    item = items[0]
    record = read_record(item)
    seat = field(item, "seat", int)
    require(item, "seat", record.game.flips and 0 <= seat < record.game.seats)
    require(item, "moves", record.replay()[-1].state.turn is None)
    return Ungraded(record, seat, read_result(field(item, "result", str)))


def _items(store: Store) -> tuple[dict[str, Any], ...]:
    return store.load_cache(KEY, lambda data: list_field(data, "games", dict)) or ()
