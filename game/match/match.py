"""One game in progress: its record, who plays it, undo, and its saved form."""

from collections.abc import Iterator
from typing import Any, Literal

from game.formats.reading import count_field, field, list_field, read_move, typed
from game.formats.record import Record, read_record
from game.match.daily import read_day
from game.match.seats import Player, Players, read_kind, seated
from game.match.series import Series, series_of
from game.players.levels import LEVELS, think
from game.rules.cards import FACE_DOWN, Cards, Move
from game.rules.errors import Malformed, excerpt
from game.rules.game import Event, Game, State, View

Outcome = Literal["won", "drawn", "lost"]

# Where an unfinished game is kept, so that neither a link nor the daily deal displaces your own.
SLOTS = ("own", "guest", "daily")
LESSON = "lesson"  # the guided game is neither kept nor counted
SINGLE_GAME = Series()


class Match:
    def __init__(
        self,
        id: str,
        record: Record,
        players: Players,
        series: Series = SINGLE_GAME,
        slot: str = "own",
    ) -> None:
        self.id = id
        self.record = record
        self.players = players
        self.series = series
        self.slot = slot
        self.day = ""  # the date, if this is a daily deal
        self.assisted = False
        self.counted = False
        self.levels_used: tuple[str, ...] = ()
        self.undone: tuple[Move, ...] = ()
        self.revision = 0
        self.saved_at = 0
        self._steps = record.replay()

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def turn(self) -> int | None:
        return self._steps[-1].state.turn

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.human]

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.scores(self._steps[-1].state)

    @property
    def tally(self) -> Series:
        """The series, with this game in it once it is over."""
        return self.series.after(self.scores) if self.over else self.series

    @property
    def settled(self) -> bool:
        """Nothing is left to continue."""
        return self.over and self.tally.decided

    @property
    def begun(self) -> bool:
        """There is something here that a person would mind losing."""
        return bool(self.decisions() or self.undone or self.series.scores)

    @property
    def may_set_best(self) -> bool:
        return self.record.deal is not None and not self.assisted

    @property
    def level(self) -> str:
        """What the game counts under: the easiest level used, if the game has any."""
        if len(self.people) > 1:
            return "friends"
        if self.game.blind:
            return "computer"
        used = self.levels_used or [player.kind for player in self.players]
        return next((level for level in LEVELS if level in used), "alone")

    def outcome(self, seat: int) -> Outcome:
        winners = self.game.winners(self.scores)
        return "lost" if seat not in winners else "won" if len(winners) == 1 else "drawn"

    def view(self, seat: int, moves: int = -1) -> View:
        """What a seat sees now, or saw after some number of moves."""
        return self.game.view(self._steps[moves].state, seat)

    def frames(self, seat: int, moves: int) -> list[tuple[Event, View]]:
        """A turn as one seat watched it."""
        return [(event, self.game.view(state, seat)) for event, state in self._steps[moves].beats]

    def events(self, moves: int) -> tuple[Event, ...]:
        return self._steps[moves].events

    def as_dealt(self) -> tuple[tuple[Cards, ...], Cards, Cards] | None:
        """Every hand, the table and the stock, but only once they are no secret."""
        state: State = self._steps[0].state
        awarded = sum((event.cards for event in self.events(0)), ())
        return (state.hands, state.table + awarded, state.stock) if self.over else None

    def decisions(self) -> list[int]:
        """How many moves had been made each time that a person moved."""
        people = self.people
        return [moves for moves, step in enumerate(self._steps[:-1]) if step.state.turn in people]

    def play(self, move: Move) -> None:
        seat, state = self.turn, self._steps[-1].state
        if move == FACE_DOWN and seat is not None:
            move = state.hands[seat][0]
        self._steps.append(self.game.play(state, move))
        self.record = self.record._replace(moves=(*self.record.moves, move))
        self.undone = self.undone[1:] if self.undone[:1] == (move,) else ()
        if seat is not None and not self.players[seat].human:
            self.levels_used = tuple(dict.fromkeys((*self.levels_used, self.players[seat].kind)))

    def thoughts(self, seat: int) -> Iterator[Move]:
        """Seeded by the match, so that a reload can't buy a different reply."""
        return think(self.players[seat].kind, self.game, self.view(seat), self.id)

    def undo(self) -> None:
        """Go back to the last decision that a person made."""
        if decisions := self.decisions():
            moves = decisions[-1]
            self.undone = self.record.moves[moves:] + self.undone
            self.record = self.record._replace(moves=self.record.moves[:moves])
            del self._steps[moves + 1 :]
            self.assisted = True

    def redo(self) -> None:
        while self.undone:
            self.play(self.undone[0])
            if self.turn in self.people:
                break

    def set_level(self, level: str) -> None:
        self.players = tuple(p if p.human else p._replace(kind=level) for p in self.players)

    def to_data(self) -> dict[str, Any]:
        """A game record, with the match's own fields beside it."""
        return self.record.to_data() | {
            "id": self.id,
            "players": [player.kind for player in self.players],
            "names": [player.name for player in self.players],
            "series": self.series.length,
            "series_scores": [list(scores) for scores in self.series.scores],
            "slot": self.slot,
            "day": self.day,
            "assisted": self.assisted,
            "counted": self.counted,
            "levels_used": list(self.levels_used),
            "undone": list(self.undone),
            "revision": self.revision,
            "saved_at": self.saved_at,
        }


def read_match(value: object) -> Match:
    data = typed(value, dict, "game")
    record = read_record(data)
    kinds, names = list_field(data, "players", str), list_field(data, "names", str)
    players = seated(record.game, map(Player, kinds, names))
    series = series_of(field(data, "series", int), record.game)
    for scores in list_field(data, "series_scores", list):
        series = series.after(tuple(typed(score, int, "series_scores") for score in scores))
        if len(scores) != len(players) or series.decided:
            raise Malformed("error.value", field="series_scores", found=excerpt(scores))
    id, slot = field(data, "id", str), field(data, "slot", str)
    if not (id.isascii() and id.isalnum() and len(id) <= 32):
        raise Malformed("error.value", field="id", found=excerpt(id))
    if slot not in (*SLOTS, LESSON):
        raise Malformed("error.value", field="slot", found=excerpt(slot))

    match = Match(id, record, players, series, slot)
    if day := field(data, "day", str):
        match.day = read_day(day)
    match.assisted = field(data, "assisted", bool)
    match.counted = field(data, "counted", bool)
    match.levels_used = tuple(map(read_kind, list_field(data, "levels_used", str)))
    match.undone = tuple(map(read_move, list_field(data, "undone", str)))
    if match.undone:
        record._replace(moves=record.moves + match.undone).replay()
    match.revision = count_field(data, "revision")
    match.saved_at = count_field(data, "saved_at")
    return match
