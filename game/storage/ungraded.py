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


def waiting(store: Store) -> list[Ungraded]:
    """Return them, the oldest first."""
    return store.load_cache(KEY, _read) or []


def add(store: Store, game: Ungraded) -> None:
    """Only the latest can bear on the rank."""
    _save(store, [*waiting(store), game][-GAMES_COUNTED:])


def remove(store: Store, result: Result) -> None:
    _save(store, [game for game in waiting(store) if game.result != result])


def _read(data: dict[str, Any]) -> list[Ungraded]:
    games = []
    for item in list_field(data, "games", dict):
        record, seat = read_record(item), field(item, "seat", int)
        require(item, "seat", record.game.flips and 0 <= seat < record.game.seats)
        require(item, "moves", record.replay()[-1].state.turn is None)
        games.append(Ungraded(record, seat, read_result(field(item, "result", str))))
    return games


def _save(store: Store, games: list[Ungraded]) -> None:
    items = [
        record.to_data() | {"seat": seat, "result": write_result(result)}
        for record, seat, result in games
    ]
    if items:
        store.save(KEY, {"games": items})
    else:
        store.remove(KEY)
