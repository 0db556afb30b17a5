"""A match as it is stored and exported: a game record, with the match's own fields beside it."""

from typing import Any

from game.formats.fields import count_field, field, list_field, read_day, typed
from game.formats.links import read_challenge
from game.formats.notation import read_move, write_move
from game.formats.record import read_record
from game.formats.seating import read_kind, read_kinds, read_series_length
from game.match.match import Match
from game.match.modes import Origin
from game.match.seats import kinds_of, seated
from game.match.series import Series
from game.rules.errors import Malformed, excerpt

SAVED_ORIGINS: dict[str, Origin] = {
    "dealt": "dealt",
    "link": "link",
    "daily": "daily",
    "friend": "friend",
}
LONGEST_ID = 40


def write_match(match: Match) -> dict[str, Any]:
    return match.record.to_data() | {
        "id": match.id,
        "players": list(kinds_of(match.players)),
        "names": [player.name for player in match.players],
        "numbers": [player.number for player in match.players],
        "series": match.series.length,
        "series_scores": [list(scores) for scores in match.series.scores],
        "by_ledger": match.series.by_ledger,
        "first_length": match.series.first_length,
        "earlier": [record.to_data() for record in match.earlier],
        "origin": match.origin,
        "day": match.day,
        "late": match.late,
        "copy_of": match.copy_of,
        "begun": match.begun,
        "assisted": match.assisted,
        "practice": match.practice,
        "counted": match.counted,
        "levels_used": list(match.levels_used),
        "undone": list(map(write_move, match.undone)),
        "sent": match.sent,
        "wins": list(match.wins),
        "challenge": match.challenge.fields() if match.challenge else {},
        "revision": match.revision,
        "saved_at": match.saved_at,
    }


def read_match(value: object) -> Match:
    data = typed(value, dict, "game")

    def require(name: str, holds: bool) -> None:
        if not holds:
            raise Malformed("error.value", field=name, found=excerpt(data.get(name)))

    record = read_record(data)
    game = record.game
    names, numbers = list_field(data, "names", str), list_field(data, "numbers", int)
    kinds = read_kinds(game, list_field(data, "players", str))
    require("names", len(names) == game.seats)
    require("numbers", len(numbers) == game.seats and all(0 < n <= game.seats for n in numbers))
    players = tuple(
        player._replace(number=number)
        for player, number in zip(seated(kinds, names), numbers, strict=True)
    )
    first_length = field(data, "first_length", int, 0)
    series = Series(
        read_series_length(game, field(data, "series", int)),
        by_ledger=field(data, "by_ledger", bool, False),
        first_length=first_length and read_series_length(game, first_length),
    )
    for scores in list_field(data, "series_scores", list):
        series = series.after(tuple(typed(score, int, "series_scores") for score in scores))
        require("series_scores", len(scores) == game.seats and not series.decided)
    id, origin, day = (field(data, name, str) for name in ("id", "origin", "day"))
    require("id", id.isascii() and id.isalnum() and len(id) <= LONGEST_ID)
    require("origin", origin in SAVED_ORIGINS)
    require("day", bool(day) == (origin == "daily"))

    match = Match(id, record, players, series, SAVED_ORIGINS[origin])
    match.day = day and read_day(day)
    match.late = field(data, "late", bool, False)
    match.earlier = tuple(map(read_record, field(data, "earlier", list)))
    require("earlier", len(match.earlier) <= len(series.scores))
    for earlier in match.earlier:
        require("earlier", (earlier.game.name, earlier.game.seats) == (game.name, game.seats))
        earlier.replay()
    match.copy_of = field(data, "copy_of", str)
    match.begun = field(data, "begun", bool)
    match.assisted = field(data, "assisted", bool)
    match.practice = field(data, "practice", bool)
    match.counted = field(data, "counted", bool)
    match.levels_used = tuple(map(read_kind, list_field(data, "levels_used", str)))
    match.undone = tuple(map(read_move, list_field(data, "undone", str)))
    if match.undone:
        record._replace(moves=record.moves + match.undone).replay()
    match.sent, match.wins = field(data, "sent", int, -1), list_field(data, "wins", int)
    require("origin", (origin == "friend") == (match.friend is not None))
    require("sent", -1 <= match.sent <= len(record.moves))
    require("wins", len(match.wins) in (0, game.seats) and all(0 <= n < 10**6 for n in match.wins))
    challenge = field(data, "challenge", dict, {})
    match.challenge = read_challenge(
        {name: field(challenge, name, str) for name in challenge}, record
    )
    match.revision = count_field(data, "revision")
    match.saved_at = count_field(data, "saved_at")
    return match
