"""The commands that every kind of match shares. Each acts on the match on show, and saves it."""

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

from game.controller.modes import deal_table
from game.invitations.mode import has_board, move_board
from game.match.match import Match
from game.match.opened import Opened
from game.match.table_setup import Setup
from game.rules.moves import Move
from game.shared_table import deals
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Display(Protocol):
    match: Match | None

    def show(self, opened: Opened) -> None: ...

    def leave_deleted(self) -> None: ...


class Commands:
    """A command that returns a flag returns whether the match on show has changed in place."""

    def __init__(self, profile: Profile, display: Display) -> None:
        self._profile = profile
        self._display = display

    def run(
        self, command: Callable[[Profile, Match, *Arguments], T], *arguments: *Arguments
    ) -> T | None:
        """Run a command that belongs to one kind of match, and show any match that it opens."""
        if not (match := self._current()):
            return None
        outcome = command(self._profile, match, *arguments)
        if isinstance(outcome, Opened):
            self._display.show(outcome)
        return outcome

    def play(self, move: Move) -> bool:
        if not (match := self._current()) or match.turn is None:
            return False
        if match.turn in match.people:
            match.mode = match.mode.after_own_move(match.turn)
        elif match.mode.asking and not match.players[match.turn].computer:
            return False
        match.play(move)
        save(self._profile, match)
        return True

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
        match = self._display.match
        return match is not None and not match.mode.asking and self._change(Match.redo)

    def take_hint(self) -> bool:
        return self._change(Match.take_hint)

    def set_level(self, level: str) -> bool:
        if not (match := self._current()) or not match.allows.level_change:
            return False
        match.set_level(level)
        save(self._profile, match, played=not match.over)
        return True

    def deal(self, setup: Setup) -> None:
        """Start the match that the setup sheet describes, and remember its table."""
        match = deal_table(self._profile, setup)
        self._profile.remember_set_up(match)
        self._show(match)

    def new_game(self) -> None:
        """Go on to the series' next game, or to another match like this one."""
        if not (match := self._current()) or not match.allows.new_deal:
            return
        if match.over and not match.settled:
            self._next_game(match)
        else:
            own = match.mode.next_match(match, self._profile)
            self._show(own or deal_table(self._profile, dealing.setup_of(match)))

    def another_round(self) -> None:
        if (match := self._current()) and match.may_extend:
            match.extend_series()
            self._next_game(match)

    def stop_series(self) -> None:
        """A game that is under way, or has a board, is kept as a match of its own."""
        if not (match := self._current()) or not match.may_stop:
            return
        if not match.over and (match.decisions() or has_board(match)):
            id, credit = self._profile.new_id(), match.credit._replace(copy_of="")
            split_off = Match(id, match.progress, match.players, credit=credit)
            move_board(match, split_off)
            save(self._profile, split_off)
        match.stop_series()
        save(self._profile, match)
        self._show(match)

    def replay(self, moves: int = 0) -> None:
        """Play this deal again, from the start or from some move."""
        if not (match := self._current()):
            return
        if own := match.mode.replayed(match, self._profile, moves):
            self._show(own)
        elif match.allows.replay:
            if match.over or match.mode.preset_moves or match.decisions():
                progress = match.progress.back_to(moves)._replace(undone=())
                match = dealing.practice_copy(self._profile, match, progress)
            self._show(match)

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
        # The record is lost or damaged, or a slower tab overwrote it.
        save(self._profile, match, played=False)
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
        match.mode = match.mode.for_next_game(match, self._profile)
        if match.is_shared:
            match.next_game(deals.deal_after(self._profile, match))
        else:
            match.next_game(dealing.shuffle(self._profile, match.game))
        self._show(dealing.start(self._profile, match))

    def _show(self, match: Match) -> None:
        self._display.show(Opened(match))
