"""The page's long-lived parts, and which screen is on show."""

import asyncio
import gc
from random import Random
from typing import Literal

from game.match.friend import News
from game.match.match import Match
from game.match.puzzles.puzzle import SHIPPED
from game.rules.errors import Refusal
from game.storage.migration import migrate
from game.storage.profile import Profile
from game.storage.store import Store
from game.text.narration import whose_turn
from game.ui import notices, screens, sheet
from game.ui.actions import Action
from game.ui.browser import clock, transfer
from game.ui.browser.dom import Task, by_id, document, page, set_phase, spawn, window
from game.ui.browser.history import BrowserHistory
from game.ui.browser.sound import Speaker
from game.ui.browser.storage import LocalStorage, TabStorage
from game.ui.navigation import Navigation
from game.ui.pace import Pace
from game.ui.screens import front_page, games
from game.ui.table import table_cache
from game.ui.table.table import Table
from game.ui.widgets import button
from game.ui.wording import say

Screen = Literal["menu", "games", "puzzles", "game"]


class App:
    def __init__(self) -> None:
        store = Store(LocalStorage(), TabStorage(), lambda key: notices.show(say.html(key), key))
        self.profile = Profile(store, clock.now, Random())
        migrate(self.profile)
        self.navigation = Navigation(self.profile, BrowserHistory(), self)
        self.pace = Pace()
        self.speaker = Speaker()
        self.table: Table | None = None
        self._screen: Screen | None = None
        self._listing: Task | None = None
        sheet.on_opened.append(self.navigation.sheet_opened)

    # What navigation asks for.

    def show_match(self, match: Match, moved_elsewhere: bool) -> None:
        self._switch_to("game")
        self._apply_settings()
        if not moved_elsewhere:
            table_cache.forget(self.profile.store)
        document.documentElement.classList.add("returning")
        just_linked = match.origin == "link" and not match.begun
        if just_linked and (original := self.profile.games.get(match.copy_of)):
            words = say.html("notice.played_on", count=len(original.record.moves))
            resume = button(Action.RESUME, say.html("games.continue"), original.id, look="primary")
            notices.show(words, "played-on", resume)
        self.table = Table(match, self.profile, self.navigation, self.pace, self.speaker)
        self.table.start(dealing=not match.record.moves, following=moved_elsewhere)

    def show_front_page(self) -> None:
        self._switch_to("menu")
        self.refresh()

    def show_list(self, route: str) -> None:
        self._switch_to("games" if route == "games" else "puzzles")
        self.refresh()

    def fetch_puzzles(self) -> None:
        async def fetch() -> None:
            text = await transfer.fetch_text(page.APP.href + "puzzles.txt")
            if text and len(lines := text.split()) == SHIPPED and lines[-1].endswith("}"):
                self.navigation.puzzles = lines
                self.navigation.follow_address()
            else:
                self.show_list("puzzles")
                notices.show(say.html("puzzle.unreachable"), "bad-link")

        self.leave()
        set_phase("busy")
        self._listing = spawn(fetch())

    def show_refusal(self, refusal: Refusal) -> None:
        notices.show(say.html("notice.bad_link") + say.html.explain(refusal), "bad-link")

    def show_news(self, match: Match, news: News) -> None:
        if news != "moved_on":
            turn = match.turn
            now = say.html("result.over") if turn is None else whose_turn(say.html, match, turn)
            notices.show(f"{say.html(f'friend.{news}')} <b>{now}</b>", "played-on")

    def show_deleted(self) -> None:
        self.refresh()
        notices.show(say.html("notice.deleted"), "deleted")

    def close_sheet(self) -> bool:
        return sheet.close()

    def choose_setting(self, name: str, value: str) -> None:
        """Every control that changes a setting comes here."""
        self.profile.settings[name] = value
        if name == "level" and self.table:
            self.table.set_level(value)
        else:
            self.refresh()

    def records_changed(self) -> None:
        """After an import, a deletion or a reset in this tab."""
        table_cache.forget(self.profile.store)
        if not self.navigation.catch_up():
            self.refresh()
        notices.remove("deleted")

    def refresh(self) -> None:
        """Draw again, after a change of language, settings or what is stored."""
        self._apply_settings()
        if self.table:
            self.table.start()
        elif self._screen == "games":
            self._stop_listing()
            self._listing = spawn(games.show(self.profile.games))
        elif self._screen == "puzzles":
            screens.puzzles.show_list(self.profile)
            set_phase("menu")
        elif self._screen == "menu":
            front_page.show(self.profile)
            set_phase("menu")

    def leave(self) -> None:
        if self.table:
            self.table.stop()
            # Otherwise Python keeps dozens of old tables, and WebAssembly's memory never shrinks.
            asyncio.get_event_loop().call_soon(gc.collect)
        self.table = self._screen = None
        self._stop_listing()
        by_id("kept").replaceChildren()
        by_id("announcer").replaceChildren()
        sheet.close()
        notices.clear_toast()
        notices.remove("bad-link", "deleted", "played-on")

    def _switch_to(self, screen: Screen) -> None:
        came_from = self._screen
        self.leave()
        self._screen = screen
        document.documentElement.setAttribute("data-screen", screen)
        if came_from and screen not in (came_from, "game"):
            window.scrollTo(0, 0)

    def _stop_listing(self) -> None:
        if self._listing:
            self._listing.cancel()

    def _apply_settings(self) -> None:
        settings = self.profile.settings
        self.pace.speed = settings["speed"]
        self.speaker.on = settings["sound"] == "on" and settings["speed"] != "instant"
        spawn(self.speaker.warm_up())
