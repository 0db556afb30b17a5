"""The commands of play. Each acts on the match on show, and saves what it changes."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from game.boards import commands as boards
from game.friends import opening as friends
from game.match.match import Match
from game.match.occasions import ByLink, PuzzleTry, Visit
from game.match.opened import Opened
from game.match.table_setup import Setup
from game.rules.moves import Move
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save


class Display(Protocol):
    match: Match | None

    def show(self, opened: Opened) -> None: ...
    def leave_deleted(self) -> None: ...


class Commands:
    """A command that returns a flag returns whether the match on show has changed in place."""

    def __init__(self, profile: Profile, display: Display) -> None:
        self._profile = profile
        self._display = display

    def play(self, move: Move) -> bool:
        """A person who plays a card accepts the seat that it is in."""

        def play(match: Match) -> None:
            if not match.seat_known and match.turn in match.people:
                match.take_seat(match.first_person)
            match.play(move)

        return self._change(play)

    def take_seat(self, seat: int | None) -> None:
        """Answer who the player is, or with None ask again."""
        if (
            (match := self._current())
            and match.friends
            and seat in (None, *match.people, *match.friends)
        ):
            match.take_seat(match.first_person if seat is None else seat, known=seat is not None)
            save(self._profile, match)
            news = None if seat is None or match.unsent else friends.first_new_move(match)
            self._display.show(Opened(match, play_back_from=news))

    def invite(self) -> bool:
        """Put the player's own line on the deal's board."""
        if not (match := self._current()) or not match.may_invite:
            return False
        match.add_to_board((), self._profile.settings["name"])
        match.add_to_board([match.standings()[0]])
        save(self._profile, match)
        return True

    def claim(self, packed: str) -> None:
        """Take a line of the board as the player's own game, from another browser."""
        match = self._current()
        if match and match.board and not match.decisions() and (entry := match.board.entry(packed)):
            self._show(boards.claim(self._profile, match, entry))

    def undo(self) -> bool:
        """After a game's end its result stands, so a practice copy goes back instead."""
        match = self._current()
        if not match or not match.may_undo:
            return False
        if not match.over or match.allows.undo_after_end:
            return self._change(Match.undo)
        progress = match.progress.back_to(match.decisions()[-1])
        self._show(dealing.practice_copy(self._profile, match, progress))
        return False

    def redo(self) -> bool:
        return self._change(Match.redo)

    def take_hint(self) -> bool:
        return self._change(Match.mark_assisted)

    def mark_sent(self) -> Callable[[], bool] | None:
        """Note that the others have every move. Return a command that takes the note back."""
        match = self._current()
        if not (match and isinstance(match.occasion, ByLink) and match.may_send):
            return None
        before, record = match.occasion.sent, match.record
        match.take_seat(match.first_person)
        match.learn_names(self._profile.settings["name"] * one.human for one in match.players)
        self._change(lambda match: match.mark_sent(len(record.moves)))

        def take_back() -> bool:
            unchanged = self._display.match is match and match.record == record
            return unchanged and self._change(lambda match: match.mark_sent(before))

        return take_back

    def set_level(self, level: str) -> bool:
        """A finished game keeps its date and its place in the list."""
        if not (match := self._current()) or not match.allows.level_change:
            return False
        match.set_level(level)
        if match.over and match.allows.saving:
            match.mark_saved(match.version.saved_at)
            self._profile.games.put_in_place(match)
        else:
            save(self._profile, match)
        return True

    def deal(self, setup: Setup) -> None:
        """Start the match that the setup sheet describes, and remember its table."""
        match = dealing.deal(self._profile, setup)
        self._profile.remember_set_up(match)
        self._show(match)

    def new_game(self) -> None:
        """Go on to the series' next game, a friend's rematch, or another deal for the table."""
        if not (match := self._current()):
            return
        if match.over and not match.settled:
            self._next_game(match)
        elif isinstance(match.occasion, Visit):
            self._show(dealing.visit(self._profile, match.occasion))
        elif (
            match.over
            and isinstance(match.occasion, ByLink)
            and match.seat_known
            and not match.unsent
        ):
            self._show(friends.rematch(self._profile, match, match.occasion))
        else:
            self._show(dealing.deal(self._profile, dealing.setup_of(match)))

    def another_round(self) -> None:
        if (match := self._current()) and match.may_extend:
            match.extend_series()
            self._next_game(match)

    def stop_series(self) -> None:
        """A game that is under way is kept as a match of its own."""
        if not (match := self._current()) or not match.may_stop:
            return
        if not match.over and match.decisions():
            id, credit = self._profile.new_id(), match.credit._replace(copy_of="")
            save(self._profile, Match(id, match.progress, match.players, credit=credit))
        match.stop_series()
        save(self._profile, match)
        self._show(match)

    def replay(self, moves: int = 0) -> None:
        """Play this deal again, from the start or from some move."""
        if not (match := self._current()) or not match.allows.replays:
            return
        if isinstance(match.occasion, PuzzleTry):
            match = dealing.puzzle_try(PuzzleTry(match.occasion.puzzle))
        elif match.credit.claimed and not moves:
            match.withdraw_claim()
            save(self._profile, match)
        elif match.over or match.occasion.preset_moves or match.decisions():
            progress = match.progress.back_to(moves)._replace(undone=())
            match = dealing.practice_copy(self._profile, match, progress)
        self._show(match)

    def show_solution(self) -> None:
        if (match := self._display.match) and isinstance(match.occasion, PuzzleTry):
            self._show(dealing.puzzle_try(replace(match.occasion, shows_solution=True)))

    def catch_up(self) -> bool:
        """Show what another tab has done to this match, and return whether it did anything."""
        match, games = self._display.match, self._profile.games
        if not match or not match.allows.saving:
            return False
        if (stored := games.version(match.id)) == match.version:
            return False
        if not stored and games.was_deleted(match.id):
            self._display.leave_deleted()
            return True
        if stored and stored > match.version and (newer := games.get(match.id)):
            self._display.show(Opened(newer, by_another_tab=True))
            return True
        games.put(match)  # The record is lost or damaged, or a slower tab overwrote it.
        return False

    def _current(self) -> Match | None:
        """Return the match on show, unless another tab got there first."""
        return None if self.catch_up() else self._display.match

    def _change(self, change: Callable[[Match], None]) -> bool:
        if match := self._current():
            change(match)
            save(self._profile, match)
        return bool(match)

    def _next_game(self, match: Match) -> None:
        if match.board:  # The series moves on, so the board needs a match of its own.
            save(self._profile, boards.copy_of_game(self._profile, match.games()[-1], match.board))
        match.next_game(dealing.shuffle(self._profile, match.game))
        self._show(dealing.start(self._profile, match))

    def _show(self, match: Match) -> None:
        self._display.show(Opened(match))
