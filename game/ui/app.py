"""The page's long-lived parts, and which screen is on show."""

import asyncio
import gc
from random import Random

from game.controller import front_page
from game.controller.commands import Commands
from game.controller.routes import Page
from game.daily import markup as calendar
from game.daily.opening import Spoiler
from game.modes import read_mode
from game.puzzles.puzzle import SHIPPED
from game.rules.errors import Refusal
from game.shared_table import hand_out
from game.shared_table.hands import Hands
from game.shared_table.markup import phone_page
from game.storage.profile import Profile
from game.storage.recovery import prepare
from game.storage.store import Store
from game.text.html import Content, tag
from game.text.opened import NOTICE_ID, Opened
from game.text.wording import say
from game.ui import notices, sheet, shield
from game.ui.browser import clock, transfer
from game.ui.browser.dom import Job, document, fill, page, set_phase, spawn, window
from game.ui.browser.history import BrowserHistory
from game.ui.browser.screen import stay_awake
from game.ui.browser.sound import Speaker
from game.ui.browser.storage import LocalStorage, TabStorage
from game.ui.grading import Grader
from game.ui.navigation import Navigation
from game.ui.pace import Pace
from game.ui.screens import pages
from game.ui.screens.scroll_position import ScrollPosition, keep_for_reload, kept_positions
from game.ui.table import hand_codes, table_cache
from game.ui.table.table import Table

SAME_IN_ANY_RELEASE = ("error.link_cut", "error.not_yet")


def _is_large_print() -> bool:
    return document.documentElement.matches("[data-large]")


class App:
    def __init__(self) -> None:
        store = Store(LocalStorage(), TabStorage(), lambda key: notices.show(say(key), key))
        self.profile = Profile(store, clock.now, Random(), read_mode)
        self.profile.settings.is_large_print = _is_large_print
        prepare(self.profile)
        self.navigation = Navigation(self.profile, BrowserHistory(), self)
        self.commands = Commands(self.profile, self.navigation)
        self.pace = Pace()
        self.speaker = Speaker()
        self.grader = Grader(self.profile, self.pace, on_graded=self._show_new_rank)
        self.screen: Table | Page | Hands | None = None
        self._scroll_positions = kept_positions()
        self._loading = Job()
        sheet.on_opened.append(self.navigation.sheet_opened)

    @property
    def table(self) -> Table | None:
        return self.screen if isinstance(self.screen, Table) else None

    def show_match(self, opened: Opened) -> None:
        match = opened.match
        self._switch_to("game")
        self._apply_settings()
        if not opened.by_another_tab:
            table_cache.forget(self.profile.store)
        front_page.remember(self.profile)
        document.documentElement.classList.add("returning")
        if opened.notice and opened.notice.passes:
            notices.toast(opened.notice.words, opened.notice.buttons)
        elif opened.notice:
            notices.show(opened.notice.words, NOTICE_ID, opened.notice.buttons)
        self.screen = table = Table(
            opened,
            self.profile,
            self.commands,
            self.navigation,
            self.pace,
            self.speaker,
            self.grader,
        )
        table.start(dealing=not match.record.moves, following=opened.by_another_tab)
        shield.put_up(self.pace.gate)
        if not opened.by_another_tab and (seat := hand_out.resume(self.profile, match)) is not None:
            hand_codes.show_code(table, self.commands, seat)

    def show_page(self, name: str, returning: bool) -> None:
        if self.table:
            self.table.save_picture()
        self._switch_to("page" if name else "menu", name)
        self.screen = Page(name)
        if not name:
            self._choose_big_button()
        window.scrollTo(0, 0)
        self._draw_page(name, self._scroll_positions.get(name) if returning else None)

    def show_hands(self, hands: Hands) -> None:
        if not isinstance(self.screen, Hands):
            self._switch_to("page", "hand")
        self.screen = hands
        focused = document.activeElement.id
        pages.show_titled(phone_page(hands))
        if again := document.getElementById(focused) or document.getElementById("hand-question"):
            again.focus()
        stay_awake(True)
        set_phase("menu")

    def show_spoiler(self, spoiler: Spoiler) -> None:
        self._switch_to("page")
        pages.show_titled(calendar.spoiler(spoiler.day, clock.write_day(spoiler.day)))
        set_phase("menu")

    def fetch_puzzles(self) -> None:
        async def fetch() -> None:
            text = await transfer.fetch_text(page.APP.href + "puzzles.txt")
            if text and len(lines := text.split()) == SHIPPED and lines[-1].endswith("}"):
                self.navigation.puzzle_lines = lines
                self.navigation.follow_address()
            else:
                why = await transfer.why_missing("puzzle.unreachable")
                self.show_page("puzzles", returning=False)
                notices.show(say(why), "bad-link")

        self.leave()
        set_phase("busy")
        self._loading.start(fetch())

    def show_refusal(self, refusal: Refusal) -> None:
        """A newer release may be found only later, so the styles choose between the two notices."""
        words: Content = say.explain(refusal, say("notice.bad_link"))
        if refusal.key not in SAME_IN_ANY_RELEASE:
            words = tag("span.if-current", words), tag("span.if-outdated", say("notice.newer_link"))
        notices.show(words, "bad-link")

    def show_deleted(self) -> None:
        self._choose_big_button()
        self.refresh()
        notices.show(say("notice.deleted"), "deleted")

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
        """Catch up after an import, a deletion or a reset in this tab."""
        table_cache.forget(self.profile.store)
        self._choose_big_button()
        if not self.commands.catch_up():
            self.refresh()
        notices.remove("deleted")

    def refresh(self) -> None:
        """Draw again, after a change of language, settings or what is stored."""
        self._apply_settings()
        match self.screen:
            case Table() as table:
                table.restart()
            case Hands() as hands:
                self.show_hands(hands)
            case Page(name):
                self._draw_page(name, ScrollPosition.now())

    def remember_scroll(self) -> None:
        if isinstance(self.screen, Page):
            self._scroll_positions[self.screen.name] = ScrollPosition.now()
            keep_for_reload(self._scroll_positions)

    def save_picture_if_hidden(self) -> None:
        if self.table and document.hidden:
            self.table.save_picture()

    def leave(self) -> None:
        if self.table:
            self.table.stop()
            # Otherwise Python keeps dozens of old tables, and WebAssembly's memory never shrinks.
            asyncio.get_event_loop().call_soon(gc.collect)
        self.remember_scroll()
        self.screen = None
        stay_awake(False)
        self._loading.cancel()
        for id in ("kept", "report", "announcer"):
            fill(id)
        sheet.close()
        notices.clear_toast()
        notices.remove("bad-link", "deleted", NOTICE_ID)

    def _switch_to(self, name: str, page_name: str = "") -> None:
        self.leave()
        document.documentElement.setAttribute("data-screen", name)
        document.documentElement.setAttribute("data-route", page_name)
        self.grader.catch_up()

    def _choose_big_button(self) -> None:
        front_page.remember(self.profile)
        # While Python starts, a finger may be on its way to the button that is there already.
        if not self.pace.starting:
            page.showOffer(self.profile.store.load_text(front_page.KEY))

    def _show_new_rank(self) -> None:
        if self.screen in (Page(), Page("statistics")):
            self.refresh()

    def _draw_page(self, name: str, position: ScrollPosition | None) -> None:
        self._loading.start(pages.show(self.profile, name, position))

    def _apply_settings(self) -> None:
        settings = self.profile.settings
        self.pace.speed = settings["speed"]
        self.speaker.on = settings["sound"] == "on" and settings["speed"] != "instant"
        self.speaker.voice.on = settings["voice"] == "on"
        spawn(self.speaker.warm_up())
