"""Links: a record's fields after the `#`, where no server sees them."""

import re
from typing import Any, NamedTuple

from game.formats.reading import field, read_word, unquote, within_size
from game.formats.record import Record, read_game, read_record
from game.match.seats import Player, Players, seated
from game.match.series import Series, series_of
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game
from game.storage.settings import CHOICES


class Link(NamedTuple):
    game: Game
    record: Record | None  # None asks for any deal
    players: Players | None
    series: Series
    speed: str | None
    bare: bool  # it names a game, and nothing about how to play it


def split(address: str) -> tuple[str, str]:
    """The route and its query: `play` and `game=ten`."""
    route, _, query = unquote(address).replace("\ufeff", "").rpartition("#")[2].partition("?")
    return route.strip("/ \t\r\n").lower(), query


def read_link(query: str) -> Link:
    within_size(len(query))
    data: dict[str, Any] = {}
    for part in filter(str.strip, query.replace("&amp;", "&").replace("+", " ").split("&")):
        name, equals, value = part.partition("=")
        if not equals:
            raise Malformed("error.cut_off", text=excerpt(part))
        data[read_word(name)] = value.strip()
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
    speed = read_word(data.get("speed", "")) or None
    if speed and speed not in CHOICES["speed"]:
        raise Malformed("error.speed", speed=excerpt(speed), allowed=", ".join(CHOICES["speed"]))
    return Link(
        game=game,
        record=record,
        players=seated(game, map(Player, kinds)) if kinds else None,
        series=series_of(field(data, "series", int, 1), game),
        speed=speed,
        bare=not data.keys() & {"seats", "rules", "series"},
    )


def _items(text: str) -> list[str]:
    """Commas part the items, or spaces if there are no commas."""
    items = text.split(",") if "," in text else re.split(r"(?<=\S\S)\s+(?=\S\S)", text)
    return [item for item in items if item.strip()]


def write_link(record: Record, players: Players, speed: str | None = None) -> str:
    # The deal comes early, so that a link cut short never names a different one.
    fields = {
        "game": record.game.name,
        "deck": "".join(record.deck) if record.deal is None else None,
        "deal": record.deal,
        "seats": record.game.seats,
        "rules": ",".join(record.game.rules) or None,
        "players": ",".join(player.kind for player in players),
        "speed": speed,
        "moves": ",".join(record.moves) or None,
    }
    return "#/play?" + "&".join(f"{k}={v}" for k, v in fields.items() if v is not None)
