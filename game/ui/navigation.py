"""Which game one tab shows. Its history entries hold only an id; the game is in storage.

This module needs no browser: the history and the screen are passed in.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from game.formats.fields import field, read_json, typed
from game.formats.links import Link
from game.formats.routes import (
    DailyDeal,
    GuidedGame,
    NumberedPuzzle,
    Page,
    PuzzlePosition,
    read_route,
)
from game.formats.seating import FRIEND
from game.match.daily import arrived
from game.match.friend import News
from game.match.lesson import LESSON_ID, lesson
from game.match.match import Match
from game.match.puzzles.attempt import Attempt
from game.match.puzzles.puzzle import puzzle_at, read_number, read_puzzle
from game.rules.errors import Refusal
from game.rules.moves import Move
from game.storage import linked_games
from game.storage.migration import read_old_match
from game.storage.profile import Profile


class History(Protocol):
    def current(self) -> tuple[str, str]:
        """This entry's address from the `#` on, and its state."""

    def push(self, address: str, state: str) -> None: ...
    def replace(self, address: str, state: str) -> None: ...
    def back(self) -> None: ...


class Screen(Protocol):
    def show_front_page(self) -> None: ...
    def show_list(self, route: str) -> None: ...
    def fetch_puzzles(self) -> None:
        """Set `Navigation.puzzles`, and then have it follow the address again."""

    def show_match(self, match: Match, moved_elsewhere: bool) -> None: ...
    def show_refusal(self, refusal: Refusal) -> None: ...
    def show_news(self, match: Match, news: News) -> None: ...
    def show_deleted(self) -> None: ...
    def close_sheet(self) -> bool:
        """True if one was open."""


class Entry(NamedTuple):
    """A history entry's state."""

    id: str = ""  # of a match; or a menu's route
    # Opening a sheet adds an entry "over" the one "under" it, for Back to take away.
    sheet: str = ""


class Navigation:
    def __init__(self, profile: Profile, history: History, screen: Screen) -> None:
        self.match: Match | None = None
        self.puzzles: list[str] = []  # the lines of their file, once it has been asked for
        self._profile = profile
        self._history = history
        self._screen = screen
        self._entry = Entry()

    def follow_address(self, reloaded: bool = False) -> None:
        """Show what the history's current entry stands for: on loading, a link, Back or Forward."""
        address, state = self._history.current()
        left, self._entry = self._entry, self._read_entry(state)
        if left == Entry(self._entry.id, "over") and self._entry.sheet == "under":
            if self._screen.close_sheet():
                self.update_address()
            else:  # the sheet was closed already, so this Back is for the page
                self._history.back()
            return
        try:
            match route := read_route(address):
                case Page():
                    self._profile.settings.link_speed = None
                    self._show_menu(route.name)
                case Link():
                    self._follow_link(route, reloaded)
                case DailyDeal():
                    self._follow_daily(route)
                case GuidedGame():
                    self._show(lesson())
                case _:
                    self._follow_puzzle(route)
        except Refusal as refusal:
            self._show_menu("")
            self._screen.show_refusal(refusal)

    def open(self, match: Match) -> None:
        """From a menu this adds a history entry. From a table or a sheet it replaces one."""
        self._show(match, push=not self.match and self._entry.sheet != "over")

    def resume(self, id: str) -> None:
        if match := self._profile.games.get(id):
            self.open(match)
        else:
            self._screen.show_deleted()

    def new_game(self) -> None:
        """The series' next game or a friend's rematch, or else another deal for the same table."""
        if not (match := self._current()):
            return
        if match.over and not match.settled:
            self._profile.next_game(match)
        elif match.over and match.friend is not None:
            match = self._profile.rematch(match)
        else:
            match = self._profile.deal_again(match)
        self._show(match)

    def another_round(self) -> None:
        if (match := self._current()) and match.may_extend:
            match.extend_series()
            self._profile.next_game(match)
            self._show(match)

    def stop_series(self) -> None:
        if (match := self._current()) and match.may_stop and self.change(self._profile.stop_series):
            self._show(match)

    def practise(self, moves: int = 0) -> None:
        """Play this deal again, from the start or from some move."""
        if isinstance(self.match, Attempt):
            self._show(Attempt(self.match.puzzle))
        elif (match := self._current()) and match.mode.replays:
            played = match.over or match.given or match.decisions()
            self._show(self._profile.practise(match, moves) if played else match)

    def show_solution(self) -> None:
        if isinstance(self.match, Attempt):
            self._show(Attempt(self.match.puzzle, automatic=True))

    def play(self, move: Move) -> bool:
        return self.change(lambda match: match.play(move))

    def undo(self) -> bool:
        """True if the match on show went back. After its end a practice copy does instead."""
        match = self._current()
        if not match or not match.may_undo:
            return False
        if not match.over or match.mode.undo_after_end:
            return self.change(Match.undo)
        copy = self._profile.practise(match, match.decisions()[-1])
        copy.undone = match.record.moves[len(copy.record.moves) :]
        self._profile.save(copy)
        self._show(copy)
        return False

    def mark_sent(self, moves: int) -> bool:
        """A friend has so many moves, which can no longer be taken back."""

        def mark(match: Match) -> None:
            match.sent, match.begun = moves, True

        return self.change(mark)

    def change(self, change: Callable[[Match], None]) -> bool:
        """Change the match and save it. False if another tab got there first."""
        if not (match := self._current()):
            return False
        change(match)
        self._profile.save(match)
        return True

    def catch_up(self) -> bool:
        """Show what another tab has done to this match, if anything."""
        match, games = self.match, self._profile.games
        if not match or not match.mode.saved:
            return False
        stored, ours = games.version(match.id), (match.revision, match.saved_at)
        if stored == ours:
            return False
        if not stored and games.was_deleted(match.id):
            self._leave_deleted()
            return True
        if stored and stored > ours and (newer := games.get(match.id)):
            self._show(newer, moved_elsewhere=True)
            return True
        games.put(match)  # the record is lost, damaged, or was overwritten by a slower tab
        return False

    def update_address(self) -> None:
        """Not after every move: browsers limit how often the address may change."""
        if self.match:
            self._write_entry(self._address(self.match), self._entry)

    def sheet_opened(self) -> None:
        if self._entry.sheet != "over":
            address = self._history.current()[0]
            self._write_entry(address, self._entry._replace(sheet="under"))
            self._write_entry(address, self._entry._replace(sheet="over"), push=True)

    def _current(self) -> Match | None:
        return None if self.catch_up() else self.match

    def _follow_link(self, link: Link, reloaded: bool) -> None:
        self._profile.settings.link_speed, id = link.speed, self._entry.id
        if id == LESSON_ID:
            self._show(lesson(link.record))
        elif match := self._profile.games.get(id):
            self._show(match)
        elif self._profile.games.was_deleted(id):
            self._leave_deleted()
        elif reloaded and not id and (kept := linked_games.through(self._profile, link)):
            # Chromium drops an entry's state if the address changes while a reload is under way.
            self._show(kept[0])
        elif link.record and FRIEND in (link.kinds or ()):
            match, news = linked_games.open_friends_link(self._profile, link, link.record)
            self._show(match)
            self._screen.show_news(match, news)
        else:
            self._show(linked_games.open_link(self._profile, link))

    def _follow_daily(self, route: DailyDeal) -> None:
        match = self._profile.daily(route.day and arrived(route.day, self._profile.now()))
        self._take_speed(route.speed)
        self._show(linked_games.challenged(self._profile, match, route.challenge))

    def _follow_puzzle(self, route: NumberedPuzzle | PuzzlePosition) -> None:
        self._take_speed(route.speed)
        if isinstance(route, PuzzlePosition):
            self._show(Attempt(puzzle_at(route.record)))
        elif (place := read_number(route.number) - 1) < len(self.puzzles):
            self._show(Attempt(read_puzzle(self.puzzles[place])))
        else:
            self.match = None
            self._screen.fetch_puzzles()

    def _take_speed(self, speed: str | None) -> None:
        settings = self._profile.settings
        settings.link_speed = speed or settings.link_speed

    def _show(self, match: Match, push: bool = False, moved_elsewhere: bool = False) -> None:
        self.match = match
        self._profile.mark_if_practice(match)
        entry = self._entry if self._entry.id == match.id else Entry(match.id)
        self._write_entry(self._address(match), entry, push)
        self._screen.show_match(match, moved_elsewhere)

    def _show_menu(self, route: str) -> None:
        self.match = None
        self._write_entry(self._history.current()[0], self._entry._replace(id=route))
        if route:
            self._screen.show_list(route)
        else:
            self._screen.show_front_page()

    def _leave_deleted(self) -> None:
        self._write_entry("#/", Entry())
        self._show_menu("")
        self._screen.show_deleted()

    def _address(self, match: Match) -> str:
        return match.address(self._profile.settings.link_speed)

    def _write_entry(self, address: str, entry: Entry, push: bool = False) -> None:
        self._entry, state = entry, json.dumps(entry._asdict())
        if push:
            self._history.push(address, state)
        elif self._history.current() != (address, state):
            self._history.replace(address, state)

    def _read_entry(self, state: str) -> Entry:
        with suppress(Refusal):
            data: dict[str, Any] = typed(read_json(state or "{}"), dict, "state")
            id, games = field(data, "id", str, ""), self._profile.games
            if "slot" in data and not (games.version(id) or games.was_deleted(id)):
                # Format 1 kept the whole game here, and with storage blocked nowhere else.
                games.adopt([read_old_match(data)], self._profile.now().ms)
            return Entry(id, field(data, "sheet", str, ""))
        return Entry()
