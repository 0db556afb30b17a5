"""Links to a game: a record's fields after the `#`, where no server sees them."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.formats.fields import field, read_word
from game.formats.link_fields import Fields, read_fields, write_address
from game.formats.notation import write_move
from game.formats.packing import unpack_moves
from game.formats.record import Record, read_game, read_record, with_one_turn_limit
from game.formats.seating import FRIEND, HUMAN, check_shared_table, read_kinds, read_series_length
from game.rules import GAMES
from game.rules.errors import Malformed, Refusal, excerpt
from game.rules.game import Game

SPEEDS = ("slow", "normal", "fast", "instant")
FIELDS = "begin game deal deck seats rules players series decide speed moves past beat board"


class Link(NamedTuple):
    """What a `#/play` address asks for."""

    game: Game
    record: Record | None  # None asks for any deal.
    kinds: tuple[str, ...] | None  # Each seat is `human`, `friend` or a level.
    order: int  # the seat from which the players are numbered, and the characters chosen
    series: int
    by_ledger: bool
    shared: bool  # at a shared table
    face_up: tuple[int, ...]  # the seats there whose cards are
    speed: str | None
    bare: bool  # It names a game, and says nothing of its seats, rules or series.
    fields: Fields  # all of them, for the kinds of match that have their own


def read_link(query: str, read_more: Callable[[Link], object] = bool, own_field: str = "") -> Link:
    """`read_more` returns what else a link means, so that a slip in those fields is noticed."""
    try:
        return _read(query, read_more, own_field)
    except Refusal:
        if " " in query:  # The space may come from a wrapped line.
            with suppress(Refusal):
                return _read(query.replace(" ", ""), read_more, own_field)
        raise


def write_link(
    record: Record,
    kinds: Sequence[str],
    speed: str | None = None,
    extra: Mapping[str, str] = {},
    route: str = "play",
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
    has_others = FRIEND in kinds or bool(extra.keys() & {"board", "deals"})
    return write_address(route, {**fields, **extra}, checked=has_others)


def tile_address(game_name: str) -> str:
    kind = GAMES[game_name]
    if kind.suggested() == kind.usual():
        return f"#/play?game={game_name}"
    return f"#/play?game={game_name}&default={','.join(kind.suggested().rules)}"


def read_speed(fields: Fields) -> str | None:
    speed = read_word(fields.get("speed", "")) or None
    if speed and speed not in SPEEDS:
        raise Malformed("error.speed", speed=excerpt(speed), allowed=", ".join(SPEEDS))
    return speed


def _read(query: str, read_more: Callable[[Link], object], own_field: str) -> Link:
    def meaning(fields: Fields) -> object:
        """Return all that makes a link's game differ from another's."""
        link = _link(fields)
        game = link.game
        cards = link.record and (link.record.deck, link.record.moves, link.record.deal)
        table = game, link.kinds, link.series, link.by_ledger
        return table, cards, read_more(link)

    if not (fields := read_fields(query, f"{FIELDS} {own_field}".split(), meaning)):
        raise Malformed("error.link_cut")
    return _link(fields)


def _link(fields: Fields) -> Link:
    data: dict[str, Any] = dict(fields)
    for name in data.keys() & {"v", "seats", "deal", "series", "order"}:
        if re.fullmatch(r"-?[0-9]{1,30}", data[name]):
            data[name] = int(data[name])
    for name in data.keys() & {"rules", "players", "moves"}:
        data[name] = _items(data[name])

    if "begin" in data:
        data = with_one_turn_limit(data)
    kinds = data.get("players")
    if kinds:
        data.setdefault("seats", len(kinds))
    game = read_game(data)
    has_cards = "deck" in data or "deal" in data or data.get("moves")
    record = read_record(data) if has_cards else None
    if not has_cards and "rules" not in data:
        default = tuple(_items(fields.get("default", "")))
        is_suggested = default == game.suggested().rules
        game = game.suggested(game.seats) if is_suggested else game.usual(game.seats)
    kinds = read_kinds(game, kinds) if kinds else None
    if shared := fields.get("shared") == "1":
        kinds = kinds or (HUMAN,) * game.seats
        check_shared_table(game, kinds)
    friend = fields if kinds and FRIEND in kinds else {}
    if "begin" in fields and "past" in fields and not friend:  # It would show the sender's hand.
        raise Malformed("error.link_damaged")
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
        order=field(data, "order", int, 0) if kinds and not friend else 0,
        series=1 if friend else read_series_length(game, field(data, "series", int, 1)),
        by_ledger=decide == "ledger",
        shared=shared,
        face_up=tuple(n for n in range(game.seats) if str(n) in _items(fields.get("faceup", ""))),
        speed=speed,
        bare=not shared and not data.keys() & {"seats", "rules", "series", "decide"},
        fields=fields,
    )


def _items(text: str) -> list[str]:
    """Return a list's items. Commas separate the items, or spaces if there are no commas."""
    items = text.split(",") if "," in text else re.split(r"(?<=\S\S)\s+(?=\S\S)", text)
    return [item for item in items if item.strip()]
