"""A game or a series under one id. Only the methods here can change one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, final
from zlib import crc32

from game.boards.board import Board
from game.boards.entries import Entry, make_entry
from game.cast.characters import characters
from game.cast.tastes import TASTES
from game.formats.record import Record
from game.formats.seating import FRIEND, LONGEST_SERIES
from game.match.credit import Credit
from game.match.finish import Finish
from game.match.occasion import Allows
from game.match.occasions import ByLink, Casual, Occasion, Visit
from game.match.progress import Progress
from game.match.series import SINGLE_GAME, Series
from game.players.levels import think
from game.puzzles.solver import best_move
from game.results.result import Result
from game.rules.game import Game
from game.rules.moves import Move
from game.seats import Players, at_level, kinds_of, rotated, seen_from


def result_id(record: Record, players: Players) -> str:
    """Return the same on any device for the same cards and rules, with people in the same seats."""
    game, people = record.game, [not player.computer for player in players]
    people += [True] * kinds_of(players).count(FRIEND)  # This differs from sharing one phone.
    deal = f"{game.name} {sorted(game.rules)} {record.deck} {people}".encode()
    return f"{crc32(deal):08x}{crc32(deal[::-1]) >> 8:06x}"


def deal_key(record: Record, players: Players) -> str:
    """This is long enough to tell the kept matches apart, though not a lifetime's results."""
    return result_id(record, players)[:8]


class Played(NamedTuple):
    """One game of a match, with the players as they sat for it."""

    record: Record
    players: Players
    credit: Credit


class Version(NamedTuple):
    revision: int = 0
    saved_at: int = 0


@final
@dataclass(frozen=True, eq=False)
class Match:
    id: str
    progress: Progress
    players: Players
    series: Series = SINGLE_GAME
    occasion: Occasion = Casual()  # noqa: RUF009
    credit: Credit = Credit()  # noqa: RUF009
    version: Version = Version()  # noqa: RUF009
    earlier: tuple[Played, ...] = ()  # These are the series' games before this one.
    board: Board | None = None
    next_level: str = ""  # A level that is chosen after the end waits here for the next game.

    @property
    def record(self) -> Record:
        return self.progress.record

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def allows(self) -> Allows:
        """Everyone on a board meets the same opponents."""
        allows = self.occasion.allows
        return allows._replace(level_change=False) if self.board and not self.over else allows

    @property
    def turn(self) -> int | None:
        return self.progress.turn()

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.progress.scores()

    @property
    def people(self) -> list[int]:
        """The seats of the people at this device."""
        return [seat for seat, player in enumerate(self.players) if player.human]

    @property
    def first_person(self) -> int:
        """The seat whose results are counted, whoever starts. With no person it is seat 0."""
        return min(self.people, key=lambda seat: self.players[seat].number, default=0)

    @property
    def friends(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.kind == FRIEND]

    @property
    def seat_known(self) -> bool:
        return not isinstance(self.occasion, ByLink) or self.occasion.seat_known

    @property
    def may_send(self) -> bool:
        """Whether it is for friends to go on, or to see the end."""
        return bool(self.friends) and self.turn in (*self.friends, None)

    @property
    def unsent(self) -> bool:
        return self.may_send and not self.occasion.has_sent(len(self.record.moves))

    @property
    def series_so_far(self) -> Series:
        """The series, with this game in it once it is over."""
        return self.series.after(self.scores) if self.over else self.series

    @property
    def settled(self) -> bool:
        """Whether nothing is left to play."""
        return self.over and self.series_so_far.decided

    @property
    def finish(self) -> Finish:
        return Finish(self.progress, self.series_so_far, self.first_person)

    @property
    def deal_key(self) -> str:
        return deal_key(self.record, self.players)

    @property
    def has_par(self) -> bool:
        return self.game.seats == 1 and self.allows.par

    @property
    def next_players(self) -> Players:
        return at_level(self.players, self.next_level) if self.next_level else self.players

    @property
    def may_undo(self) -> bool:
        """A move can't be taken back once a friend has it, nor once it has ended their game."""
        decisions = self.decisions()
        recallable = bool(decisions) and not self.occasion.has_sent(decisions[-1] + 1)
        return recallable and self.seat_known and (self.allows.replays or not self.over)

    @property
    def may_invite(self) -> bool:
        """Whether others can play this deal from the same seat, to compare games on a board."""
        alone = len(self.people) == 1 and not self.friends
        shared = self.allows.saving and self.allows.replays and not self.game.blind
        return self.over and alone and shared

    @property
    def may_extend(self) -> bool:
        fits = 1 < self.series.round_length <= LONGEST_SERIES - self.series.length
        return self.settled and fits and self.allows.other_lengths

    @property
    def may_stop(self) -> bool:
        return not self.settled and (self.over or bool(self.earlier)) and self.allows.other_lengths

    def games(self) -> tuple[Played, ...]:
        return (*self.earlier, Played(self.record, self.players, self.credit))

    def reached(self, record: Record) -> bool:
        """Whether this match is at that position, or has passed through it."""
        return any(game.record.continues(record) for game in self.games())

    def decisions(self) -> list[int]:
        """Return how many moves had been made each time that a person moved."""
        people, made = self.people, range(self.occasion.preset_moves, len(self.record.moves))
        return [moves for moves in made if self.progress.turn(moves) in people]

    def own_entry(self, name: str) -> Entry:
        """A change of level on the way makes a game assisted, beside those of others."""
        changed = not {*self.credit.levels_used} <= {*kinds_of(self.players)}
        return make_entry(self.record, name, self.credit.assisted or changed, self.credit.practice)

    def standings(self) -> tuple[Entry, tuple[Entry, ...]]:
        """Return a finished game's own line on its board, and all the lines with the best first."""
        board = self.board or Board()
        own = self.own_entry(board.own_name or "")
        lines = board.merged([own], self.record, self.first_person).entries
        return next((line for line in lines if line[:2] == own[:2]), own), lines

    def link(self, moves: int | None = None) -> str:
        """Return a link to the position now, or after some number of moves."""
        return self.occasion.link(self.record.up_to(moves), self.players, None, {})

    def address(self, speed: str | None = None) -> str:
        """Return what the address bar shows, which is enough to go on in another browser."""
        extra = self.occasion.address_fields(self.record, self.players)
        if self.board:
            extra["board"] = ",".join(entry.packed for entry in self.board.entries)
        return self.occasion.link(self.record, self.players, speed, extra)

    def thoughts(self, seat: int) -> Iterator[Move]:
        """The computer's thinking is seeded by the deal, so every device gets the same reply."""
        if self.allows.open_cards:
            return iter([best_move(self.game, self.progress.steps[-1].state)])
        taste = TASTES.get(characters(self.players).get(seat, "")) if self.allows.tastes else None
        view = self.progress.view(seat)
        return think(self.players[seat].kind, self.game, view, self.deal_key, taste)

    def play(self, move: Move) -> None:
        player = self.players[self.turn or 0]
        self._set(progress=self.progress.after(move))
        if player.human or self.over:
            self._mark(begun=True)
        if player.computer and player.kind not in self.credit.levels_used:
            self._mark(levels_used=(*self.credit.levels_used, player.kind))

    def undo(self) -> None:
        """Go back to the last decision that a person made."""
        if self.may_undo:
            self.take_back(self.decisions()[-1])
            self.mark_assisted()

    def take_back(self, moves: int) -> None:
        self._set(occasion=self.occasion.after_undo(self.progress, moves))
        self._set(progress=self.progress.back_to(moves))

    def redo(self) -> None:
        while self.progress.undone:
            self.play(self.progress.undone[0])
            if self.turn in self.people:
                break

    def set_level(self, level: str) -> None:
        if self.over:
            self._set(next_level=level)
        else:
            self._set(players=at_level(self.players, level))

    def next_game(self, record: Record) -> None:
        """Enter the finished game in the series, and move the deal round the table."""
        self._set(earlier=self.games(), series=self.series_so_far.moved_round())
        self._take_up(Played(record, rotated(self.next_players), self.credit.for_next_game()))

    def extend_series(self) -> None:
        self._set(series=self.series.ending_after(self.series.length + self.series.round_length))

    def stop_series(self) -> None:
        """End the series with the last game that was finished."""
        if not self.over:
            self._take_up(self.earlier[-1])
            self._set(earlier=self.earlier[:-1], series=self.series.without_last().moved_round(-1))
        self._set(series=self.series.ending_after(len(self.series_so_far.scores)))

    def add_to_board(self, entries: Iterable[Entry], own_name: str | None = None) -> None:
        """The name on the player's own line is set once, so that the line stays one line."""
        board = (self.board or Board()).merged(entries, self.record, self.first_person)
        self._set(board=board if board.own_name is not None else board._replace(own_name=own_name))
        self._mark(begun=True)

    def learn_names(self, names: Iterable[str]) -> None:
        """A name that is known stays, since links may shorten it."""
        pairs = zip(self.players, names, strict=True)
        self._set(players=tuple(one._replace(name=one.name or name) for one, name in pairs))

    def learn(self, occasion: ByLink) -> None:
        self._set(occasion=self.occasion.merged(occasion))

    def take_seat(self, seat: int, known: bool = True) -> None:
        """Moves that were made from another seat, and never sent, are dropped."""
        assert isinstance(self.occasion, ByLink)
        if seat not in self.people:
            kept = self.progress.back_to(max(self.occasion.sent, 0))._replace(undone=())
            self._set(progress=kept, players=seen_from(self.players, seat))
        self._set(occasion=replace(self.occasion, seat_known=known))

    def mark_sent(self, moves: int) -> None:
        assert isinstance(self.occasion, ByLink)
        self._set(occasion=replace(self.occasion, sent=moves))
        self._mark(begun=True)

    def mark_assisted(self) -> None:
        self._mark(assisted=True)

    def mark_practice(self) -> None:
        self._mark(practice=True)

    def note_envelopes(self, won: Mapping[int, int]) -> None:
        if isinstance(self.occasion, Visit) and not self.credit.counted:
            self._set(occasion=replace(self.occasion, held=won.get(self.occasion.number, 0)))

    def mark_claimed(self) -> None:
        self._mark(claimed=True)

    def withdraw_claim(self) -> None:
        """Go back to the deal, with its cards and the others' scores now seen."""
        self._set(progress=Progress.of(self.record.up_to(0)))
        self._set(credit=Credit(begun=True, assisted=True, par=self.credit.par))
        self._set(board=self.board and self.board._replace(own_name=None))

    def mark_counted(self, result: Result) -> None:
        self._mark(result=result)

    def mark_par(self, par: int) -> None:
        self._mark(par=par)
        if self.credit.result:
            self._mark(result=self.credit.result._replace(par=par))

    def take_marks(self, other: "Match") -> None:
        """Add what another copy knows of the games that both have."""
        theirs = {game.record.deck: game.credit for game in other.games()}
        *earlier, latest = (
            game._replace(credit=game.credit.merged(theirs.get(game.record.deck, game.credit)))
            for game in self.games()
        )
        self._set(earlier=tuple(earlier), credit=latest.credit)
        self._set(occasion=self.occasion.merged(other.occasion))
        if other.board and other.record.deck == self.record.deck:
            self.add_to_board(other.board.entries, other.board.own_name)

    def mark_saved(self, at: int) -> None:
        self._set(version=Version(self.version.revision + 1, at))
        self._mark(counted=self.over and (self.credit.counted or self.seat_known))

    def _take_up(self, game: Played) -> None:
        self._set(progress=Progress.of(game.record), players=game.players, next_level="")
        self._set(credit=game.credit, board=None)

    def _mark(self, **marks: object) -> None:
        self._set(credit=self.credit._replace(**marks))  # type: ignore[arg-type]

    def _set(self, **fields: object) -> None:
        """The class is frozen so that nothing else can assign to a field."""
        vars(self).update(fields)
