"""A match as it is stored and exported: a game record, with the match's own fields beside it."""

from collections.abc import Callable

from game.formats.fields import count_field, field, list_field, require, typed
from game.formats.notation import read_move, write_move
from game.formats.packing import pack_face, unpack_face
from game.formats.record import Record, read_record, with_one_turn_limit
from game.formats.seating import (
    check_shared_table,
    read_kind,
    read_kinds,
    read_name,
    read_series_length,
)
from game.leaderboard.save_format import read_board, write_board
from game.match.flags import Flags
from game.match.match import Match, Played, Version
from game.match.mode import Data, Mode
from game.match.progress import Progress
from game.match.series import Series
from game.players.levels import LEVELS
from game.results.result import Result
from game.results.result_line import read_results, write_result
from game.rules.game import Game
from game.seats import (
    Players,
    at_edges,
    face_up_seats,
    is_shared,
    kinds_of,
    rotated,
    seated,
    with_faces,
    with_kinds,
)

# Reads the mode's own fields, and returns it with the players as it seats them.
ReadMode = Callable[[Data, Record, Players], tuple[Mode, Players]]
LONGEST_ID = 40


def write_match(match: Match) -> Data:
    return {
        **_write_game(Played(match.record, match.written_players, match.flags)),
        "id": match.id,
        "names": [player.name for player in match.players],
        "faces": [pack_face(player.person) for player in match.players],
        "shared": is_shared(match.players),
        "face_up": face_up_seats(match.players),
        "numbers": [player.number for player in match.players],
        "series": match.series.length,
        "series_scores": list(map(list, match.series.scores)),
        "by_ledger": match.series.by_ledger,
        "first_length": match.series.first_length,
        "earlier": list(map(_write_game, match.earlier)),
        **match.mode.to_data(),
        **(write_board(match.board) if match.board else {}),
        "undone": list(map(write_move, match.progress.undone)),
        "next_level": match.next_level,
        **match.version._asdict(),
    }


def _write_game(game: Played) -> Data:
    flags = game.flags
    return {
        **game.record.to_data(),
        **flags._asdict(),
        "levels_used": list(flags.levels_used),
        "result": write_result(flags.result) if flags.result else "",
        "players": list(kinds_of(game.players)),
    }


def read_match(value: object, read_mode: ReadMode) -> Match:
    data = typed(value, dict, "game")
    record = read_record(with_one_turn_limit(data))
    id = field(data, "id", str)
    require(data, "id", id.isascii() and id.isalnum() and len(id) <= LONGEST_ID)
    players = _read_players(data, record.game)
    series = _read_series(data, record.game)
    undone = tuple(map(read_move, list_field(data, "undone", str)))
    if undone:
        record._replace(moves=record.moves + undone).replay()
    next_level = field(data, "next_level", str, "")
    require(data, "next_level", next_level in ("", *LEVELS))
    (mode, players) = read_mode(data, record, players)
    flags = _read_flags(data)
    earlier = _read_earlier(data, Played(record, players, flags))
    require(data, "earlier", len(earlier) <= len(series.scores))
    match = Match(
        id=id,
        progress=Progress.of(record, undone),
        players=players,
        series=series,
        mode=mode,
        flags=flags,
        version=read_version(data),
        earlier=earlier,
        next_level=next_level,
        board=read_board(data, record, mode.deals(record), kinds_of(players)),
    )
    match.enter_on_board()  # Format 4 did so only when the board was sent.
    return match


def read_version(data: Data) -> Version:
    return Version(count_field(data, "revision"), count_field(data, "saved_at"))


def results_in(data: Data) -> list[Result]:
    """Return the results that a saved match holds, without replaying it."""
    games = (*list_field(data, "earlier", dict), data)
    return [result for game in games if (result := _read_result(game))]


def _read_result(data: Data) -> Result | None:
    """Return None if it can't be read: it is only a copy of the log's, and not worth the game."""
    results, _ = read_results(field(data, "result", str, "").split())
    return results[0] if results else None


def _read_players(data: Data, game: Game) -> Players:
    names = list_field(data, "names", str)
    numbers = list_field(data, "numbers", int)
    faces = list_field(data, "faces", str) or ("",) * len(names)
    kinds = read_kinds(game, list_field(data, "players", str))
    require(data, "names", len(names) == len(faces) == game.seats)
    players = with_faces(seated(kinds, map(unpack_face, faces, map(read_name, names))))
    if shared := field(data, "shared", bool, False):
        check_shared_table(game, kinds)
    players = at_edges(players, shared, list_field(data, "face_up", int))
    seats = range(1, game.seats + 1)
    require(data, "numbers", len(numbers) == game.seats and all(n in seats for n in numbers))
    return tuple(player._replace(number=n) for player, n in zip(players, numbers, strict=True))


def _read_series(data: Data, game: Game) -> Series:
    first_length = field(data, "first_length", int, 0)
    series = Series(
        read_series_length(game, field(data, "series", int)),
        by_ledger=field(data, "by_ledger", bool, False),
        first_length=first_length and read_series_length(game, first_length),
    )
    for scores in list_field(data, "series_scores", list):
        series = series.after(tuple(typed(score, int, "series_scores") for score in scores))
        require(data, "series_scores", len(scores) == game.seats and not series.decided)
    return series


def _read_flags(data: Data) -> Flags:
    par = field(data, "par", int, 0)
    require(data, "par", 0 <= par < 1000)
    return Flags(
        begun=field(data, "begun", bool),
        copy_of=field(data, "copy_of", str),
        assisted=field(data, "assisted", bool),
        practice=field(data, "practice", bool),
        claimed=field(data, "claimed", bool, False),
        levels_used=tuple(map(read_kind, list_field(data, "levels_used", str))),
        counted=field(data, "counted", bool),
        result=_read_result(data),
        par=par,
    )


def _read_earlier(data: Data, latest: Played) -> tuple[Played, ...]:
    """Return the series' earlier games.

    Format 2 kept only the records, so there the latest game's players stand in.
    """
    games = []
    items = list_field(data, "earlier", dict)
    for back, item in enumerate(items, -len(items)):
        record = read_record(with_one_turn_limit(item))
        players = rotated(latest.players, back)
        table = record.game.name, record.game.seats
        require(data, "earlier", table == (latest.record.game.name, len(players)))
        require(data, "earlier", record.replay()[-1].state.turn is None)
        flags = latest.flags.for_next_game()._replace(counted=True)
        if "players" in item:
            players = with_kinds(players, read_kinds(record.game, list_field(item, "players", str)))
            flags = _read_flags(item)
        games.append(Played(record, players, flags))
    return tuple(games)
