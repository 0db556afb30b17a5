"""What is on the screen, the front page or a table, and how to get from one to the other."""

import asyncio
import gc
from collections.abc import Callable
from random import Random

from game.formats.links import write_link
from game.match.match import Match
from game.match.seats import kinds_of
from game.rules.errors import Refusal
from game.storage.migration import migrate
from game.storage.profile import Profile
from game.storage.store import Store
from game.ui import overlays
from game.ui.browser import history, storage
from game.ui.browser.dom import Node, button, by_id, document, say, set_phase, spawn, window
from game.ui.browser.sound import Speaker
from game.ui.navigation import Navigation
from game.ui.pace import Pace
from game.ui.screens import games
from game.ui.table import table_cache
from game.ui.table.table import Table


class App:
    def __init__(self) -> None:
        def warn(key: str) -> None:
            overlays.notice(say.html(key), key)

        store = Store(storage.LocalStorage(), storage.TabStorage(), warn)
        self.profile = Profile(store, storage.now, Random())
        migrate(self.profile)
        self.navigation = Navigation(self.profile, history.BrowserHistory(), self)
        self.pace = Pace()
        self.speaker = Speaker()
        self._table: Table | None = None
        overlays.on_sheet_opened.append(self.navigation.sheet_opened)

    @property
    def playing(self) -> bool:
        return self._table is not None

    @property
    def table(self) -> Table:
        assert self._table
        return self._table

    @property
    def match(self) -> Match:
        return self.table.match

    def at_table(self, handler: Callable[[Node], object]) -> Callable[[Node], object]:
        return lambda event: self.playing and handler(event)

    def apply_settings(self) -> None:
        self.pace.speed = self.navigation.link_speed or self.profile.settings["speed"]
        self.speaker.on = self.profile.settings["sound"] == "on" and self.pace.speed != "instant"
        spawn(self.speaker.warm_up())

    def show_match(self, match: Match, moved_elsewhere: bool) -> None:
        self.leave()
        self.apply_settings()
        if not moved_elsewhere:
            table_cache.forget(self.profile.store)
        document.documentElement.dataset.screen = "game"
        document.documentElement.classList.add("returning")
        linked = match.origin == "link" and not match.begun
        if linked and (original := self.profile.games.get(match.copy_of)):
            words = say.html("notice.played_on", count=len(original.record.moves))
            go_on = button("resume", say.html("games.continue"), original.id, look="primary")
            overlays.notice(words, "played-on", go_on)
        self._table = Table(self, match)
        self._table.start(dealing=not match.record.moves, following=moved_elsewhere)

    def leave(self) -> None:
        if self._table:
            self._table.stop()
            # Left to itself, Python lets dozens of old tables pile up, and WebAssembly's memory
            # never shrinks again.
            asyncio.get_event_loop().call_soon(gc.collect)
        self._table = None
        overlays.close_sheet()
        overlays.toast()
        for kind in ("bad-link", "deleted", "played-on"):
            overlays.withdraw(kind)
        by_id("kept").replaceChildren()

    def show_front_page(self) -> None:
        self._show_menu("menu")

    def show_games(self) -> None:
        self._show_menu("games")

    def _show_menu(self, screen: str) -> None:
        self.leave()
        if document.documentElement.dataset.screen != screen:
            document.documentElement.dataset.screen = screen
            window.scrollTo(0, 0)
        self.refresh()
        set_phase("menu")

    def show_refusal(self, refusal: Refusal) -> None:
        overlays.notice(say.html("notice.bad_link") + say.html.explain(refusal), "bad-link")

    def show_deleted(self) -> None:
        self.refresh()
        overlays.notice(say.html("notice.deleted"), "deleted")

    def close_sheet(self) -> bool:
        was_open = bool(by_id("sheet").open)
        overlays.close_sheet()
        return was_open

    def refresh(self) -> None:
        """Draw again, after a change of words, settings or what is stored."""
        self.apply_settings()
        if self._table:
            self._table.start()
            return
        if document.documentElement.dataset.screen == "games":
            by_id("kept").innerHTML = games.listing(self.profile)
            return
        by_id("waiting").innerHTML = games.latest(self.profile)
        daily, now = self.profile.daily_scores(), self.profile.now()
        score, streak = daily.scores.get(daily.due(now)), daily.streak(now)
        notes = [say.text("daily.pitch") if score is None else say.text("daily.done", count=score)]
        notes += [say.text("daily.streak", count=streak)] if streak else []
        by_id("daily-note").textContent = " · ".join(notes)

    def position_link(self) -> str:
        return history.public(write_link(self.match.record, kinds_of(self.match.players)))

    def changed(self) -> None:
        if self.match.begun:  # the player has moved on
            overlays.toast()
            overlays.withdraw("played-on")
        table_cache.forget(self.profile.store)

    def waiting(self) -> None:
        if len(self.match.people) == 1 and self.match.origin != "lesson":
            table_cache.save(self.profile.store, self.match, games.offer(self.match))
