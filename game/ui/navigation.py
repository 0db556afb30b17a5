"""One tab's history entries. Each holds only a match's id, and the match is in storage.

This module needs no browser, because the history and the screen are passed in.
"""

import json
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from game.controller.opening import open_route, reopen
from game.controller.routes import Page, Play, TableRoute, address_in, read_route
from game.cups.commands import for_owner
from game.daily.opening import Spoiler
from game.formats.fields import field, read_json, typed
from game.invitations.commands import take_over
from game.match.match import Match
from game.rules.errors import Refusal
from game.shared_table import held_hand
from game.shared_table.hands import Hands, write_hands
from game.storage.profile import Profile
from game.storage.saving import mark_if_practice
from game.text.opened import Missing, Opened


class History(Protocol):
    def current(self) -> tuple[str, str]:
        """Return this entry's address from the `#` on, and its state."""

    def push(self, address: str, state: str) -> None: ...
    def replace(self, address: str, state: str) -> None: ...
    def back(self) -> None: ...


class Screen(Protocol):
    def show_page(self, name: str, returning: bool) -> None: ...
    def show_match(self, opened: Opened) -> None: ...
    def show_hands(self, hands: Hands) -> None: ...
    def show_spoiler(self, spoiler: Spoiler) -> None: ...
    def show_refusal(self, refusal: Refusal) -> None: ...
    def show_deleted(self) -> None: ...
    def fetch_puzzles(self) -> None:
        """Set `Navigation.puzzle_lines`, and then have it follow the address again."""

    def close_sheet(self) -> bool:
        """Return whether one was open."""


class EntryState(NamedTuple):
    """A history entry's state."""

    id: str = ""  # a match's id, or a page's name after a slash
    # Opening a sheet adds an entry "over" the one "under" it, for Back to take away.
    sheet: str = ""
    replaced: str = ""  # the id in the entry under it, if another match has since taken its place

    def is_over(self, other: "EntryState") -> bool:
        is_same_table = other.id in (self.id, self.replaced)
        return is_same_table and (self.sheet, other.sheet) == ("over", "under")


class Navigation:
    def __init__(self, profile: Profile, history: History, screen: Screen) -> None:
        self.match: Match | None = None
        self.puzzle_lines: list[str] = []  # fetched when a puzzle is first opened
        self._profile = profile
        self._history = history
        self._screen = screen
        self._entry = EntryState()

    def follow_address(self, reloaded: bool = False, spoil: bool = False) -> None:
        """Show what the current entry stands for, on loading and after a link, Back or Forward."""
        address, state = self._history.current()
        left = self._entry
        self._entry = _read_entry(state)
        if left.is_over(self._entry):
            self._entry = self._entry._replace(id=left.id)
            self.update_address()
            was_open = self._screen.close_sheet()
            if not was_open:  # Then this Back is for the page.
                self._history.back()
            return
        try:
            if isinstance(route := read_route(address), Page):
                self._profile.settings.link_speed = None
                self._show_page(route.name)
            elif isinstance(route, Hands):
                self.show_hands(route)
            else:
                self._follow(route, reloaded, spoil)
        except Refusal as refusal:
            self._show_page("")
            self._screen.show_refusal(refusal)

    def show(self, opened: Opened) -> None:
        """From a page this adds a history entry. From a table or a sheet it replaces one."""
        self._show(opened, push=not self.match and self._entry.sheet != "over")

    def show_hands(self, hands: Hands) -> None:
        self.match = None
        address = write_hands(hands)
        held_hand.remember(self._profile, address)
        self._write_entry(address, EntryState("/hand"))
        self._screen.show_hands(hands)

    def open_pasted(self, message: str) -> None:
        """A message with no link in it, or a bad one, is refused before anything changes."""
        read_route(address := address_in(message))
        self.go(address)

    def go(self, address: str) -> None:
        """From a sheet, this takes the place of the sheet's own entry."""
        write = self._history.replace if self._entry.sheet == "over" else self._history.push
        write(address, "")
        self.follow_address()

    def resume(self, id: str) -> None:
        if match := self._profile.games.get(id):
            self.show(Opened(match))
        else:
            self._screen.show_deleted()

    def leave_deleted(self) -> None:
        self._write_entry("#/", EntryState())
        self._show_page("")
        self._screen.show_deleted()

    def update_address(self) -> None:
        """Write the position, though not after every move: browsers limit how often they will."""
        if self.match:
            self._write_entry(self._address(self.match), self._entry)

    def sheet_opened(self) -> None:
        if self._entry.sheet != "over":
            address = self._history.current()[0]
            self._write_entry(address, self._entry._replace(sheet="under"))
            self._write_entry(address, self._entry._replace(sheet="over"), push=True)

    def _follow(self, route: TableRoute, reloaded: bool, spoil: bool) -> None:
        profile = self._profile
        id = self._entry.id
        answer: Opened | Spoiler | Missing | None = reopen(profile, route, id, reloaded)
        if route.speed or isinstance(route, Play):
            profile.settings.link_speed = route.speed
        # An entry with an id has shown its cards before, so there is nothing left to spoil.
        answer = answer or open_route(profile, route, self.puzzle_lines, spoil or bool(id))
        self.match = None
        match answer:
            case Opened():
                self._show(answer)
            case Spoiler():
                self._screen.show_spoiler(answer)
            case Missing.DELETED_MATCH:
                self.leave_deleted()
            case Missing.PUZZLE_FILE:
                self._screen.fetch_puzzles()

    def _show(self, opened: Opened, push: bool = False) -> None:
        from_a_table = self.match is not None
        self.match = match = take_over(self._profile, for_owner(self._profile, opened.match))
        mark_if_practice(self._profile, match)
        entry = self._entry
        if entry.id != match.id and from_a_table and entry.sheet == "over":
            entry = entry._replace(id=match.id, replaced=entry.replaced or entry.id)
        elif entry.id != match.id:
            entry = EntryState(match.id)
        self._write_entry(self._address(match), entry, push)
        self._screen.show_match(opened._replace(match=match))

    def _show_page(self, name: str) -> None:
        self.match = None
        returning = self._entry.id == f"/{name}"
        self._write_entry(self._history.current()[0], self._entry._replace(id=f"/{name}"))
        self._screen.show_page(name, returning)

    def _address(self, match: Match) -> str:
        return match.address(self._profile.settings.link_speed)

    def _write_entry(self, address: str, entry: EntryState, push: bool = False) -> None:
        self._entry = entry
        state = json.dumps(entry._asdict())
        if push:
            self._history.push(address, state)
        elif self._history.current() != (address, state):
            self._history.replace(address, state)


def _read_entry(state: str) -> EntryState:
    with suppress(Refusal):
        data: dict[str, Any] = typed(read_json(state or "{}"), dict, "state")
        return EntryState(*(field(data, name, str, "") for name in EntryState._fields))
    return EntryState()
