"""The one door through which the match on show is changed, and the commands that all share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, TypeVar, TypeVarTuple

from game.coaching.lesson import FIRST, Lesson
from game.controller import front_page
from game.controller.new_matches import deal_table, play_again
from game.match.match import Match
from game.match.table_setup import Draft, Setup
from game.puzzles.mode import PuzzleTry
from game.rules.moves import Move
from game.shared_table import hand_out
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.opened import Opened
from game.visits.mode import Visit, as_it_stands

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
        self,
        command: Callable[[Profile, Match, *Arguments], T],
        *arguments: *Arguments,
        played: bool = True,
    ) -> T | None:
        """Run a command on the match on show, save any change, and show any match that it opens.

        Return None if another tab got there first. A change that isn't `played` keeps the date.
        """
        if self.catch_up() or not (match := self._display.match):
            return None
        before = dict(vars(match))
        outcome = command(self._profile, match, *arguments)
        if vars(match) != before:
            _note_progress(self._profile, match)
            save(self._profile, match, played)
        if isinstance(outcome, Opened):
            self._display.show(outcome)
        return outcome

    def play(self, move: Move) -> bool:
        return bool(self.run(_play, move))

    def undo(self) -> bool:
        return self.run(_undo) is True

    def redo(self) -> bool:
        return bool(self.run(_redo))

    def take_hint(self) -> bool:
        return bool(self.run(_take_hint))

    def set_level(self, level: str) -> bool:
        is_over = bool(self._display.match and self._display.match.over)
        return bool(self.run(_set_level, level, played=not is_over))

    def new_game(self) -> None:
        self.run(_new_game)

    def play_preset(self, preset: str) -> None:
        self.run(_play_preset, preset)

    def another_round(self) -> None:
        self.run(_another_round)

    def stop_series(self) -> None:
        self.run(_stop_series)

    def replay(self, moves: int = 0) -> None:
        self.run(_replay, moves)

    def deal(self, setup: Setup) -> None:
        """Start the match that the setup sheet describes, and remember its table."""
        match = deal_table(self._profile, setup)
        self._profile.remember_set_up(match)
        self._display.show(Opened(match))

    def deal_ordinary(self) -> None:
        self._display.show(Opened(front_page.deal_ordinary(self._profile)))

    def catch_up(self) -> bool:
        """Show what another tab has done to this match, and return whether it did anything."""
        match = self._display.match
        games = self._profile.games
        if not match or match.script:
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


def _note_progress(profile: Profile, match: Match) -> None:
    """Do what a mode needs after each change."""
    match match.mode:
        case Visit(number) if not match.flags.counted:
            match.set_mode(as_it_stands(profile, number))
        case PuzzleTry(puzzle) as attempt if puzzle.number and attempt.solved(match.progress):
            profile.add_solved({puzzle.number})
        case Lesson(name) if name == FIRST and match.over:
            profile.settings["has_learned"] = "yes"


def _play(profile: Profile, match: Match, move: Move) -> bool:
    if match.turn is None or (match.asking and not match.players[match.turn].computer):
        return False
    if match.remote and match.turn in match.people:
        match.set_mode(replace(match.remote, moved_from=match.turn))
    match.play(move)
    return True


def _undo(profile: Profile, match: Match) -> Opened | bool:
    """Return whether the match went back, or else a practice copy.

    After a game's end its result stands, so a practice copy goes back instead.
    """
    if not match.may_undo:
        return False
    if match.over and not match.script:
        progress = match.progress.back_to(match.decisions()[-1])
        return Opened(dealing.practice_copy(profile, match, progress))
    match.undo()
    return True


def _redo(profile: Profile, match: Match) -> bool:
    if not match.asking:
        match.redo()
    return not match.asking


def _take_hint(profile: Profile, match: Match) -> bool:
    match.take_hint()
    return True


def _set_level(profile: Profile, match: Match, level: str) -> bool:
    if match.allows.level_change:
        match.set_level(level)
    return match.allows.level_change


def _new_game(profile: Profile, match: Match) -> Opened | None:
    """Go on to the series' next game, or to another match like this one."""
    if not match.allows.new_deal:
        return None
    if match.over and not match.settled:
        return _next_game(profile, match)
    return Opened(play_again(profile, match))


def _play_preset(profile: Profile, match: Match, preset: str) -> Opened:
    """Deal for the same people, with other house rules."""
    draft = Draft.of(dealing.setup_of(match)).with_preset(preset, profile.settings["level"])
    return Opened(deal_table(profile, draft.finished()))


def _another_round(profile: Profile, match: Match) -> Opened | None:
    if not match.may_extend:
        return None
    match.extend_series()
    return _next_game(profile, match)


def _next_game(profile: Profile, match: Match) -> Opened:
    if match.board:
        save(profile, dealing.split_off(profile, match))
    if match.is_shared:
        match.next_game(hand_out.deal_after(profile, match))
    else:
        match.next_game(dealing.shuffle(profile, match.game))
    return Opened(dealing.start(profile, match))


def _stop_series(profile: Profile, match: Match) -> Opened | None:
    """Return the series, ended.

    A game that is under way, or has a board, is kept as a match of its own.
    """
    if not match.may_stop:
        return None
    if not match.over and (match.decisions() or match.board):
        save(profile, dealing.split_off(profile, match))
    match.stop_series()
    return Opened(match)


def _replay(profile: Profile, match: Match, moves: int) -> Opened | None:
    """Play this deal again, from the start or from some move."""
    if isinstance(match.mode, PuzzleTry):
        return Opened(PuzzleTry(match.mode.puzzle).start())
    if not match.allows.replay:
        return None
    if match.over or match.preset_moves or match.decisions():
        progress = match.progress.back_to(moves)._replace(undone=())
        return Opened(dealing.practice_copy(profile, match, progress))
    return Opened(match)
