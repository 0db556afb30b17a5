"""Links to a game: a record's fields after the `#`, where no server sees them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from game.formats.fields import field, read_word
from game.formats.link_cleanup import without_tail
from game.formats.notation import write_move
from game.formats.record import Record, read_game, read_record
from game.formats.seating import read_kinds, read_series_length
from game.rules.errors import Malformed, Refusal, excerpt
from game.rules.game import Game

SPEEDS = ("slow", "normal", "fast", "instant")
FIELDS = ("game", "deal", "deck", "seats", "rules", "players", "series", "decide", "speed", "moves")


class Link(NamedTuple):
    game: Game
    record: Record | None  # None asks for any deal
    kinds: tuple[str, ...] | None  # `human` or a level, for each seat
    series: int
    by_ledger: bool
    speed: str | None
    bare: bool  # it names a game, and nothing about how to play it


def read_link(query: str) -> Link:
    try:
        return _link(_fields(query))
    except Refusal:
        if " " in query:  # the space may be a wrapped line, and not part two items
            with suppress(Refusal):
                return _link(_fields(query.replace(" ", "")))
        raise


def write_link(record: Record, kinds: Iterable[str], speed: str | None = None) -> str:
    """`begin` promises an `end`, so that a reader can tell when the link has been cut."""
    fields = {
        "begin": 1,
        "game": record.game.name,
        "deck": "".join(record.deck) if record.deal is None else None,
        "deal": record.deal,
        "seats": record.game.seats,
        "rules": ",".join(record.game.rules) or None,
        "players": ",".join(kinds),
        "speed": speed,
        "moves": ",".join(map(write_move, record.moves)) or None,
        "end": 1,
    }
    return "#/play?" + "&".join(f"{k}={v}" for k, v in fields.items() if v is not None)


def read_extras(query: str) -> dict[str, str]:
    """The fields after a route that needs none, such as the daily deal's."""
    fields, _ = _split(query)
    if "begin" in fields and fields.get("end") != "1":
        raise Malformed("error.link_cut")
    return fields


def read_speed(fields: dict[str, str]) -> str | None:
    speed = read_word(fields.get("speed", "")) or None
    if speed and speed not in SPEEDS:
        raise Malformed("error.speed", speed=excerpt(speed), allowed=", ".join(SPEEDS))
    return speed


def _split(query: str) -> tuple[dict[str, str], list[str]]:
    """The fields, and the names that have no value."""
    fields, loose = {}, []
    for part in query.replace("+", " ").split("&"):
        written, equals, value = part.partition("=")
        name = without_tail(written.replace(" ", "")).lower()
        if equals:
            fields[name] = without_tail(value.strip())
        elif name:
            loose.append(name)
    return fields, loose


def _fields(query: str) -> dict[str, str]:
    """Unknown fields are taken for tracking tails, unless they look like ours gone wrong."""
    fields, loose = _split(query)
    cut_name = any(known.startswith(name) for name in loose for known in (*FIELDS, "begin"))
    if fields.get("end") != "1" and ("begin" in fields or cut_name or not fields):
        raise Malformed("error.link_cut")
    for known in FIELDS:
        near = [name for name in fields if name not in FIELDS and _one_slip_apart(name, known)]
        near += [name for name in loose if name.startswith(known)]
        if near and known not in fields:
            raise Malformed("error.field", field=excerpt(near[0]), known=known)
    return fields


def _one_slip_apart(word: str, known: str) -> bool:
    """One letter is added, dropped, changed or moved."""

    def shortened(text: str) -> set[str]:
        return {text[:place] + text[place + 1 :] for place in range(len(text) + 1)}

    return len(word) <= len(known) + 1 and bool(shortened(word) & shortened(known))


def _link(fields: dict[str, str]) -> Link:
    data: dict[str, Any] = dict(fields)
    for name in data.keys() & {"v", "seats", "deal", "series"}:
        if re.fullmatch(r"-?[0-9]{1,30}", data[name]):
            data[name] = int(data[name])
    for name in data.keys() & {"rules", "players", "moves"}:
        data[name] = _items(data[name])

    kinds = data.get("players")
    if kinds:
        data.setdefault("seats", len(kinds))
    game = read_game(data)
    has_cards = "deck" in data or "deal" in data or data.get("moves")
    record = read_record(data) if has_cards else None
    if not has_cards and "rules" not in data:
        game = type(game).usual(game.seats)
    if record:
        record.replay()
    speed = read_speed(fields)
    decide = read_word(data.get("decide", "")) or "wins"
    if decide not in ("wins", "ledger"):
        raise Malformed("error.value", field="decide", found=excerpt(decide))
    return Link(
        game=game,
        record=record,
        kinds=read_kinds(game, kinds) if kinds else None,
        series=read_series_length(game, field(data, "series", int, 1)),
        by_ledger=decide == "ledger",
        speed=speed,
        bare=not data.keys() & {"seats", "rules", "series", "decide"},
    )


def _items(text: str) -> list[str]:
    """Commas part the items, or spaces if there are no commas."""
    items = text.split(",") if "," in text else re.split(r"(?<=\S\S)\s+(?=\S\S)", text)
    return [item for item in items if item.strip()]
