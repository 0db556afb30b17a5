"""What is on the screen, the front page or a table, and how to get from one to the other."""

import asyncio
import gc
from collections.abc import Callable
from random import Random

from game.formats.links import write_link
from game.match.match import LESSON, Match
from game.storage.profile import Profile
from game.storage.store import Store
from game.ui import address, device, keepsake, narration, overlays
from game.ui.dom import Node, button, by_id, document, say, set_phase, spawn
from game.ui.pace import Pace
from game.ui.sound import Speaker
from game.ui.table import Table


class Room:
    def __init__(self) -> None:
        store = Store(device.LocalStorage(), lambda key: overlays.notice(say.html(key), key))
        self.profile = Profile(store, device.now, Random())
        self.pace = Pace()
        self.speaker = Speaker()
        self.link_speed: str | None = None  # a link's speed outranks the setting, in this tab
        self._table: Table | None = None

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
        self.pace.speed = self.link_speed or self.profile.settings["speed"]
        self.speaker.on = self.profile.settings["sound"] == "on" and self.pace.speed != "instant"
        spawn(self.speaker.warm_up())

    def sit(self, match: Match, linked: bool = False) -> None:
        """Unless the address has just brought us here, the front page stays in the history."""
        address.follow(match, self.link_speed, push=not linked and not self.playing)
        self.leave()
        self.apply_settings()
        keepsake.forget(self.profile.store)
        document.documentElement.dataset.screen = "game"
        document.documentElement.classList.add("returning")
        self._table = Table(self, match)
        self._table.start(dealing=not match.record.moves)

    def leave(self) -> None:
        if self._table:
            self._table.stop()
            # Left to itself, Python lets dozens of old tables pile up, and WebAssembly's memory
            # never shrinks again.
            asyncio.get_event_loop().call_soon(gc.collect)
        self._table = None
        overlays.close_sheet()
        overlays.toast()
        overlays.withdraw("bad-link")

    def show_menu(self) -> None:
        self.leave()
        document.documentElement.dataset.screen = "menu"
        self.refresh()
        set_phase("menu")

    def refresh(self) -> None:
        """Draw again, after a change of words, settings or what is stored."""
        self.apply_settings()
        if self._table:
            self._table.start()
            return
        by_id("waiting").innerHTML = "".join(map(_offer, self.profile.games.waiting()))
        diary, now = self.profile.diary(), self.profile.now()
        score, streak = diary.scores.get(diary.due(now)), diary.streak(now)
        notes = [say.text("daily.pitch") if score is None else say.text("daily.done", count=score)]
        notes += [say.text("daily.streak", count=streak)] if streak else []
        by_id("daily-note").textContent = " · ".join(notes)

    def position_link(self) -> str:
        return address.public(write_link(self.match.record, self.match.players))

    def save(self) -> None:
        if self.match.begun:  # the player has moved on
            overlays.toast()
        keepsake.forget(self.profile.store)
        self.profile.keep(self.match)

    def follow(self) -> None:
        """Not after each computer's move: browsers limit how often the address may change."""
        address.follow(self.match, self.link_speed)

    def waiting(self) -> None:
        if len(self.match.people) == 1 and self.match.slot != LESSON:
            keepsake.save(self.profile.store, self.match, _offer(self.match))


def _offer(match: Match) -> str:
    name = narration.title(say.text, match)
    scores = narration.scoreline(match)
    progress = say.html("menu.progress", count=len(match.record.moves), scores=scores)
    words = f"<b>{say.html('menu.continue', game=name)}</b><small>{progress}</small>"
    return button("resume", words, f"{match.game.name} {match.slot}", "play", "ribbon")
