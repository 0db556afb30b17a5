"""Links to a game: a record's fields after the `#`, where no server sees them."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from game.formats.fields import field, read_word
from game.formats.link_cleanup import without_tail
from game.formats.notation import write_move
from game.formats.packing import pack_moves, pack_name, unpack_moves, unpack_name
from game.formats.record import Record, read_game, read_record
from game.formats.seating import FRIEND, read_kinds, read_name, read_series_length
from game.rules.errors import Malformed, Refusal, excerpt
from game.rules.game import Game
from game.rules.moves import Move

SPEEDS = ("slow", "normal", "fast", "instant")
FIELDS = ("game", "deal", "deck", "seats", "rules", "players", "series", "decide", "speed", "moves")


class Challenge(NamedTuple):
    """Someone's finished solo game, to beat on the same deal."""

    name: str
    moves: tuple[Move, ...]
    assisted: bool

    def checked(self, record: Record) -> "Challenge":
        if (
            record.game.seats > 1
            or record._replace(moves=self.moves).replay()[-1].state.turn is not None
        ):
            raise Malformed("error.challenge")
        return self

    def fields(self) -> dict[str, str]:
        return {"beat": pack_moves(self.moves, self.assisted), "by": pack_name(self.name)}


class Link(NamedTuple):
    game: Game
    record: Record | None  # None asks for any deal
    kinds: tuple[str, ...] | None  # `human`, `friend` or a level, for each seat
    series: int
    by_ledger: bool
    speed: str | None
    bare: bool  # it names a game, and nothing about how to play it
    challenge: Challenge | None
    friend_name: str
    wins: tuple[int, ...]  # by seat, in earlier games with that friend


def read_link(query: str) -> Link:
    try:
        return _link(_fields(query))
    except Refusal:
        if " " in query:  # the space may be a wrapped line, and not part two items
            with suppress(Refusal):
                return _link(_fields(query.replace(" ", "")))
        raise


def write_address(route: str, fields: Mapping[str, object]) -> str:
    """`begin` promises an `end`, so that a reader can tell when the link has been cut."""
    given = "".join(f"{name}={value}&" for name, value in fields.items() if value not in (None, ""))
    return f"#/{route}?begin=1&{given}end=1"


def write_link(
    record: Record, kinds: Iterable[str], speed: str | None = None, extra: Mapping[str, str] = {}
) -> str:
    fields = {
        "game": record.game.name,
        "deck": "".join(record.deck) if record.deal is None else None,
        "deal": record.deal,
        "seats": record.game.seats,
        "rules": ",".join(record.game.rules),
        "players": ",".join(kinds),
        "speed": speed,
        "moves": ",".join(map(write_move, record.moves)),
    }
    return write_address("play", {**fields, **extra})


def friend_fields(name: str, wins: tuple[int, ...]) -> dict[str, str]:
    """About the seat that the link calls `friend`."""
    return {"by": pack_name(name), "tally": ",".join(map(str, wins)) if any(wins) else ""}


def read_challenge(fields: dict[str, str], record: Record) -> Challenge | None:
    if "beat" not in fields:
        return None
    name = read_name(unpack_name(fields.get("by", "")))
    return Challenge(name, *unpack_moves(fields["beat"])).checked(record)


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
    kinds = read_kinds(game, kinds) if kinds else None
    friend = fields if kinds and FRIEND in kinds else {}
    if record and "past" in friend:
        record = record._replace(moves=unpack_moves(friend["past"])[0])
    if record:
        record.replay()
    speed = read_speed(fields)
    decide = read_word(data.get("decide", "")) or "wins"
    if decide not in ("wins", "ledger"):
        raise Malformed("error.value", field="decide", found=excerpt(decide))
    return Link(
        game=game,
        record=record,
        kinds=kinds,
        series=1 if friend else read_series_length(game, field(data, "series", int, 1)),
        by_ledger=decide == "ledger",
        speed=speed,
        bare=not data.keys() & {"seats", "rules", "series", "decide"},
        challenge=read_challenge(fields, record) if record and game.seats == 1 else None,
        friend_name=read_name(unpack_name(friend.get("by", ""))),
        wins=_wins(game, friend.get("tally", "")),
    )


def _wins(game: Game, text: str) -> tuple[int, ...]:
    wins = text.replace(" ", "").split(",") if text else []
    if wins and not (len(wins) == game.seats and all(re.fullmatch("[0-9]{1,6}", n) for n in wins)):
        raise Malformed("error.value", field="tally", found=excerpt(text))
    return tuple(map(int, wins))


def _items(text: str) -> list[str]:
    """Commas part the items, or spaces if there are no commas."""
    items = text.split(",") if "," in text else re.split(r"(?<=\S\S)\s+(?=\S\S)", text)
    return [item for item in items if item.strip()]
