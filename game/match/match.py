"""A game or a series, under one id: its record, who plays it, and undo."""

from collections.abc import Iterator
from zlib import crc32

from game.formats.links import Challenge, friend_fields, write_link
from game.formats.record import Record
from game.formats.seating import FRIEND, LONGEST_SERIES
from game.match.modes import Mode, Origin, mode
from game.match.seats import Players, kinds_of
from game.match.series import Series, rotated
from game.players.levels import LEVELS, think
from game.rules.cards import Cards
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.outcome import Outcome
from game.rules.state import State
from game.rules.view import Event, View

SINGLE_GAME = Series()


def deal_key(record: Record, players: Players) -> str:
    """The same for the same cards and rules with people in the same seats, on any device."""
    game, people = record.game, [not player.computer for player in players]
    people += [True] * kinds_of(players).count(FRIEND)  # not the same as sharing one phone
    return f"{crc32(f'{game.name} {sorted(game.rules)} {record.deck} {people}'.encode()):08x}"


class Match:
    def __init__(
        self,
        id: str,
        record: Record,
        players: Players,
        series: Series = SINGLE_GAME,
        origin: Origin = "dealt",
    ) -> None:
        self.id = id
        self.players = players
        self.series = series
        self.origin: Origin = origin if self.friend is None else "friend"
        self.day = ""  # the date, if this is a daily deal
        self.late = False  # that date had passed, so it adds to no streak
        self.automatic = False  # people's cards are played for them
        self.earlier: tuple[Record, ...] = ()  # the series' finished games
        self.copy_of = ""  # the id of a match that had this deal first
        self.begun = False  # there is something here that a person would mind losing
        self.given = 0  # opening moves that nobody made, and that Undo leaves alone
        self.challenge: Challenge | None = None
        self.sent = -1  # how many moves a friend has had; -1 until they have the game at all
        self.wins: tuple[int, ...] = ()  # by seat, in earlier games with that friend
        self.watched: int | None = None  # the moves after these are new, and are to be played back
        self.revision = 0
        self.saved_at = 0
        self._start_game(record)

    def _start_game(self, record: Record) -> None:
        self.record = record
        self.assisted = False
        self.practice = False
        self.levels_used: tuple[str, ...] = ()
        self.undone: tuple[Move, ...] = ()
        self._steps = record.replay()
        self.counted = self.over  # nothing is left to count: this one ended somewhere else

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def mode(self) -> Mode:
        return mode(self.origin, self.practice)

    @property
    def turn(self) -> int | None:
        return self.turn_after(-1)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.human]

    @property
    def friend(self) -> int | None:
        """The seat of a person on another device."""
        return next((seat for seat, one in enumerate(self.players) if one.kind == FRIEND), None)

    @property
    def unsent(self) -> bool:
        """A friend needs a link to go on, or to see the end."""
        theirs = self.friend is not None and self.turn in (self.friend, None)
        return theirs and self.sent < len(self.record.moves)

    @property
    def first_person(self) -> int:
        """The seat of the person whose results are counted, whoever starts; or else seat 0."""
        return min(self.people, key=lambda seat: self.players[seat].number, default=0)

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
    def deal_key(self) -> str:
        return deal_key(self.record, self.players)

    @property
    def may_set_best(self) -> bool:
        plain = not (self.assisted or self.practice or self.game.inflated)
        return plain and self.record.deal is not None

    @property
    def level(self) -> str:
        """What the game counts under: the easiest level used, if the game has any."""
        if sum(not player.computer for player in self.players) > 1:
            return "friends"
        if self.game.blind:
            return "computer"
        used = self.levels_used or [player.kind for player in self.players]
        return next((level for level in LEVELS if level in used), "alone")

    @property
    def has_par(self) -> bool:
        return self.game.seats == 1 and self.mode.par

    def games(self) -> list[tuple[Record, Players]]:
        """Each game so far, with the players as they sat for it."""
        records = (*self.earlier, self.record)
        return [
            (record, rotated(self.players, back))
            for back, record in enumerate(records, 1 - len(records))
        ]

    def reached(self, record: Record) -> bool:
        """Whether this match is at that position, or has passed through it."""
        return any(
            own.deck == record.deck and own.moves[: len(record.moves)] == record.moves
            for own in (*self.earlier, self.record)
        )

    @property
    def outcome(self) -> Outcome:
        """Of a game that is over."""
        outcome = self.game.outcome(self._steps[-1].state)
        assert outcome
        return outcome

    @property
    def won_by_a_person(self) -> bool:
        return any(self.outcome.of(seat) == "won" for seat in self.people)

    def turn_after(self, moves: int) -> int | None:
        return self._steps[moves].state.turn

    def link(self, moves: int | None = None, speed: str | None = None) -> str:
        """To the position now, or after some number of moves."""
        record = self.record._replace(moves=self.record.moves[:moves])
        return write_link(record, kinds_of(self.players), speed)

    def address(self, speed: str | None = None) -> str:
        """The link to the position, with all that this player needs to go on in another browser."""
        if self.friend is not None:
            extra = friend_fields(self.players[self.friend].name, self.wins)
        elif self.challenge:
            extra = self.challenge.fields()
        else:
            return self.link(speed=speed)
        return write_link(self.record, kinds_of(self.players), speed, extra)

    def view(self, seat: int, moves: int = -1) -> View:
        """What a seat sees now, or saw after some number of moves."""
        return self.game.view(self._steps[moves].state, seat)

    def frames(self, seat: int, moves: int) -> list[tuple[Event, View]]:
        """A turn's events, each with the seat's view after it."""
        return [
            (event, self.game.view(state, seat, mid_turn=True))
            for event, state in self._steps[moves].event_states
        ]

    def events(self, moves: int) -> tuple[Event, ...]:
        return self._steps[moves].events

    def as_dealt(self) -> tuple[tuple[Cards, ...], Cards, Cards] | None:
        """Every hand, the table and the stock, but only once they are no secret."""
        state: State = self._steps[0].state
        awarded = sum((event.cards for event in self.events(0)), ())
        return (state.hands, state.table + awarded, state.stock) if self.over else None

    def decisions(self) -> list[int]:
        """How many moves had been made each time that a person moved."""
        people, made = self.people, range(self.given, len(self.record.moves))
        return [moves for moves in made if self._steps[moves].state.turn in people]

    @property
    def may_undo(self) -> bool:
        """Not a move that a friend has had, nor the one that ended their game."""
        decisions = self.decisions()
        return (
            bool(decisions) and decisions[-1] >= self.sent and (self.mode.replays or not self.over)
        )

    def play(self, move: Move) -> None:
        seat, state = self.turn, self._steps[-1].state
        self._steps.append(step := self.game.play(state, move))
        move = move._replace(card=step.events[0].card)  # it may have been face down
        self.record = self.record._replace(moves=(*self.record.moves, move))
        self.undone = self.undone[1:] if self.undone[:1] == (move,) else ()
        self.begun |= seat in self.people or self.over
        if seat is not None and self.players[seat].computer:
            self.levels_used = tuple(dict.fromkeys((*self.levels_used, self.players[seat].kind)))

    def thoughts(self, seat: int) -> Iterator[Move]:
        """Seeded, so that a reload gets the same reply, and so does a friend's phone."""
        seed = self.id if self.friend is None else self.deal_key
        return think(self.players[seat].kind, self.game, self.view(seat), seed)

    def undo(self) -> None:
        """Go back to the last decision that a person made."""
        if self.may_undo:
            moves = self.decisions()[-1]
            self.undone = self.record.moves[moves:] + self.undone
            self.record = self.record._replace(moves=self.record.moves[:moves])
            del self._steps[moves + 1 :]
            self.assisted = True

    def redo(self) -> None:
        while self.undone:
            self.play(self.undone[0])
            if self.turn in self.people:
                break

    def next_game(self, record: Record) -> None:
        """Enter the finished game in the series, and move the deal round the table."""
        self.earlier += (self.record,)
        self.series = self.tally.moved_round()
        self.players = rotated(self.players)
        self._start_game(record)

    @property
    def may_extend(self) -> bool:
        series = self.series
        return self.settled and 1 < series.round <= LONGEST_SERIES - series.length

    def extend_series(self) -> None:
        self.series = self.series.ending_after(self.series.length + self.series.round)

    @property
    def may_stop(self) -> bool:
        return not self.settled and (self.over or bool(self.earlier))

    def stop_series(self) -> None:
        """End it with the last game that was finished."""
        if not self.over:
            *earlier, last = self.earlier
            self.earlier, self.players = tuple(earlier), rotated(self.players, -1)
            self.series = self.series._replace(scores=self.series.scores[:-1]).moved_round(-1)
            self._start_game(last)
        self.series = self.series.ending_after(len(self.tally.scores))

    def take_hint(self) -> None:
        self.assisted = True

    def set_level(self, level: str) -> None:
        self.players = tuple(p._replace(kind=level) if p.computer else p for p in self.players)
