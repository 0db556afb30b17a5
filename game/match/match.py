"""A game or a series under one id, with the turn-taking that every kind of match shares."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, final
from zlib import crc32

from game.cast.characters import TASTES, characters
from game.formats.record import Record
from game.formats.seating import FRIEND, LONGEST_SERIES
from game.leaderboard.entries import EntryFlag, make_entry
from game.leaderboard.leaderboard import Leaderboard
from game.match.by_link import ByLink
from game.match.flags import Flags
from game.match.mode import Allows, Casual, Finish, Mode, Scripted
from game.match.progress import Progress
from game.match.series import SINGLE_GAME, Series
from game.players.levels import think
from game.results.result import Result
from game.rules.game import Game
from game.rules.moves import Move
from game.seats import Players, at_level, is_shared, kinds_of, rotated


def result_id(record: Record, players: Players) -> str:
    """Return the same on any device for the same cards and rules, with people in the same seats."""
    game = record.game
    people = [not player.computer for player in players]
    if FRIEND in kinds_of(players):  # This differs from sharing one phone.
        people += [True] * (sum(people) - 1)
    deal = f"{game.name} {sorted(game.rules)} {record.deck} {people}".encode()
    return f"{crc32(deal):08x}{crc32(deal[::-1]) >> 8:06x}"


def deal_key(record: Record, players: Players) -> str:
    """Return enough of the id to tell the kept matches apart, though not a lifetime's results."""
    return result_id(record, players)[:8]


class Played(NamedTuple):
    """One game of a match, with the players as they sat for it."""

    record: Record
    players: Players
    flags: Flags


class Version(NamedTuple):
    revision: int = 0
    saved_at: int = 0


@final
@dataclass(eq=False)
class Match:
    """It is changed only by its own methods."""

    id: str
    progress: Progress
    players: Players
    series: Series = SINGLE_GAME
    mode: Mode = Casual()  # noqa: RUF009
    flags: Flags = Flags()  # noqa: RUF009
    version: Version = Version()  # noqa: RUF009
    earlier: tuple[Played, ...] = ()  # the series' games before this one
    next_level: str = ""  # chosen after the end, for the next game
    board: Leaderboard | None = None  # of the game that it is at

    @property
    def record(self) -> Record:
        return self.progress.record

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def remote(self) -> ByLink | None:
        """What is known of the other devices, in a game by link."""
        return self.mode if isinstance(self.mode, ByLink) else None

    @property
    def script(self) -> Scripted | None:
        """The mode, if it is a lesson or a puzzle."""
        return self.mode if isinstance(self.mode, Scripted) else None

    @property
    def allows(self) -> Allows:
        allows = self.mode.allows
        if self.is_shared:  # A hint or the odds would tell everyone of a hand.
            allows = allows._replace(hints=False, odds=False)
        if self.board and not self.over:  # Everyone on a board meets the same opponents.
            allows = allows._replace(level_change=False)
        return allows

    @property
    def preset_moves(self) -> int:
        return self.script.preset_moves if self.script else 0

    @property
    def asking(self) -> bool:
        """Whether the player has yet to say which seat is theirs. Until then, none is."""
        return bool(self.remote and self.remote.asking)

    @property
    def may_send(self) -> bool:
        """Whether it is for friends to go on, or to see the end."""
        return bool(self.friends) and not self.asking and self.turn in (*self.friends, None)

    @property
    def is_unsent(self) -> bool:
        return self.may_send and len(self.record.moves) > by_link(self).sent

    @property
    def written_players(self) -> Players:
        """The players as a save or a link has them."""
        return self.remote.as_written(self.players) if self.remote else self.players

    @property
    def is_shared(self) -> bool:
        return is_shared(self.players)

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
        """The seats of the people at other devices."""
        return [seat for seat, player in enumerate(self.players) if player.kind == FRIEND]

    @property
    def series_so_far(self) -> Series:
        """The series, with this game in it once it is over."""
        return self.series.after(self.scores) if self.over else self.series

    @property
    def settled(self) -> bool:
        """Whether nothing is left to play."""
        return self.over and self.series_so_far.decided

    @property
    def is_finished(self) -> bool:
        """Whether nothing is left to play, in this game or a cup's next, or to send."""
        return self.settled and not self.is_unsent and (not self.board or self.board.is_complete)

    @property
    def finish(self) -> Finish:
        return Finish(self.progress, self.series_so_far, self.first_person)

    @property
    def deal_key(self) -> str:
        return deal_key(self.record, self.players)

    @property
    def has_par(self) -> bool:
        return self.game.seats == 1 and not self.script

    @property
    def next_players(self) -> Players:
        return at_level(self.players, self.next_level) if self.next_level else self.players

    @property
    def may_undo(self) -> bool:
        decisions = self.decisions()
        if not (decisions and self.allows.undo):
            return False
        if self.remote and decisions[-1] < self.remote.sent:
            return False
        return not self.over or self.allows.replay or bool(self.script)

    @property
    def may_extend(self) -> bool:
        fits = 1 < self.series.round_length <= LONGEST_SERIES - self.series.length
        return self.settled and fits and self.allows.other_lengths

    @property
    def may_stop(self) -> bool:
        return not self.settled and (self.over or bool(self.earlier)) and self.allows.other_lengths

    def games(self) -> tuple[Played, ...]:
        return (*self.earlier, Played(self.record, self.players, self.flags))

    def reached(self, record: Record) -> bool:
        """Whether this match is at that position, or has passed through it."""
        if any(game.record.continues(record) for game in self.games()):
            return True
        passed = self.mode.deals(self.record)[: self.board.deal_index] if self.board else []
        return any(deal.deck == record.deck for deal in passed)

    def decisions(self) -> list[int]:
        """Return how many moves had been made each time that a person moved."""
        people = self.people
        made = range(self.preset_moves, len(self.record.moves))
        return [moves for moves in made if self.progress.turn(moves) in people]

    def link(self, moves: int | None = None) -> str:
        """Return a link to the position now, or after some number of moves."""
        return self.mode.address(self.record.up_to(moves), self.players, speed=None, extra={})

    def address(self, speed: str | None = None) -> str:
        """Return what the address bar shows, which is enough to go on in another browser."""
        extra = {"board": self.board.packed()} if self.board else {}
        return self.mode.address(self.record, self.players, speed, extra)

    def thoughts(self, seat: int) -> Iterator[Move]:
        """Return a computer's best moves so far, the last being final.

        The computer's thinking is seeded by the deal, so every device gets the same reply.
        """
        if self.script and (move := self.script.computer_move(self.progress)):
            return iter([move])
        taste = TASTES.get(characters(self.players).get(seat, "")) if self.allows.tastes else None
        view = self.progress.view(seat)
        return think(self.players[seat].kind, self.game, view, self.deal_key, taste)

    def play(self, move: Move) -> None:
        player = self.players[self.turn or 0]
        used = self.flags.levels_used
        self.progress = self.progress.after(move)
        if player.human or self.over:
            self.mark_begun()
        if player.computer and player.kind not in used:
            self.flags = self.flags._replace(levels_used=(*used, player.kind))

    def undo(self) -> None:
        """Go back to the last decision that a person made."""
        if self.may_undo:
            self.take_back(self.decisions()[-1])
            self.mark_assisted()

    def take_back(self, moves: int) -> None:
        if self.remote:
            self.mode = self.remote.after_undo(self.progress, moves)
        self.progress = self.progress.back_to(moves)

    def redo(self) -> None:
        while self.progress.undone:
            self.play(self.progress.undone[0])
            if self.turn in self.people:
                break

    def set_level(self, level: str) -> None:
        if self.over:
            self.next_level = level
        else:
            self.players = at_level(self.players, level)

    def next_game(self, record: Record) -> None:
        """Enter the finished game in the series, and move the deal round the table."""
        self.earlier = self.games()
        self.series = self.series_so_far.moved_round()
        self.board = None
        self._take_up(Played(record, rotated(self.next_players), self.flags.for_next_game()))

    def extend_series(self) -> None:
        self.series = self.series.ending_after(self.series.length + self.series.round_length)

    def stop_series(self) -> None:
        """End the series with the last game that was finished."""
        if not self.over:
            self.board = None
            self._take_up(self.earlier[-1])
            self.earlier = self.earlier[:-1]
            self.series = self.series.without_last().moved_round(-1)
        self.series = self.series.ending_after(len(self.series_so_far.scores))

    def mark_begun(self) -> None:
        self.flags = self.flags._replace(begun=True)

    def mark_assisted(self) -> None:
        self.flags = self.flags._replace(assisted=True)

    def take_hint(self) -> None:
        """A hint in a copy helps with the original too, as a move in it does."""
        self.mark_assisted()
        if self.flags.copy_of:
            self.mark_begun()

    def mark_practice(self) -> None:
        self.flags = self.flags._replace(practice=True)

    def mark_counted(self, result: Result | None) -> None:
        self.flags = self.flags._replace(counted=True, result=result)

    def set_flags(self, flags: Flags) -> None:
        self.flags = flags

    def set_par(self, par: int) -> None:
        self.flags = self.flags._replace(par=par)

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode

    def set_players(self, players: Players) -> None:
        self.players = players

    def set_board(self, board: Leaderboard | None) -> None:
        self.board = board

    def enter_on_board(self) -> None:
        """Put a finished game on its player's line, unless that has a game for the deal."""
        if not (self.board and self.over and self.board.awaits_game):
            return
        flags = EntryFlag(0)
        level_changed = not {*self.flags.levels_used} <= {*kinds_of(self.players)}
        if self.flags.assisted or level_changed:
            flags |= EntryFlag.ASSISTED
        if self.flags.practice:
            flags |= EntryFlag.SECOND_TRY
        if self.flags.result and self.flags.result.late:
            flags |= EntryFlag.LATE
        self.board = self.board.with_own_entry(make_entry(self.record, flags))

    def go_to_game(self, record: Record, flags: Flags) -> None:
        """Take up another game in place of this one, with the same players."""
        self._take_up(Played(record, self.players, flags))

    def forget_undone(self) -> None:
        self.progress = self.progress._replace(undone=())

    def next_revision(self, saved_at: int | None) -> None:
        """With no time given, it keeps its date."""
        time = self.version.saved_at if saved_at is None else saved_at
        self.version = Version(self.version.revision + 1, time)

    def merge_copy(self, copy: "Match") -> None:
        """Add what another copy knows of the games that both have."""
        theirs = {game.record.deck: game.flags for game in copy.games()}
        *earlier, latest = (
            game._replace(flags=game.flags.merged(theirs.get(game.record.deck, game.flags)))
            for game in self.games()
        )
        self.earlier = tuple(earlier)
        self.flags = latest.flags
        if self.remote and copy.remote:
            self.mode = self.remote.merged(copy.remote)
        if copy.board and self.mode.deals(self.record) == copy.mode.deals(copy.record):
            self._add_board(copy.board)

    def _add_board(self, board: Leaderboard) -> None:
        if self.board and self.board.owner.id:
            self.set_board(self.board.merged(board.lines))
        else:
            self.set_board(board.merged(self.board.lines if self.board else ()))

    def _take_up(self, game: Played) -> None:
        self.progress = Progress.of(game.record)
        self.players = game.players
        self.flags = game.flags
        self.next_level = ""


def by_link(match: Match) -> ByLink:
    """Return the mode of a match that is known to have friends in it."""
    assert match.remote
    return match.remote


def board_of(match: Match) -> Leaderboard:
    """Return the match's board, or else an empty one."""
    return match.board or Leaderboard(match.first_person)
