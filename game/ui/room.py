"""What is on the screen, the front page or a table, and how to get from one to the other."""

import asyncio
import gc
from collections.abc import Callable
from random import Random

from game.play.link import write_link
from game.play.parlour import Parlour
from game.play.sitting import LESSON, Sitting
from game.play.store import Store
from game.ui import address, device, keepsake, narration, overlays
from game.ui.dom import Node, button, by_id, document, say, set_phase, spawn
from game.ui.pace import Pace
from game.ui.sound import Speaker
from game.ui.table import Table


class Room:
    def __init__(self) -> None:
        store = Store(device.LocalStorage(), lambda key: overlays.notice(say.html(key), key))
        self.parlour = Parlour(store, device.now, Random())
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
    def sitting(self) -> Sitting:
        return self.table.sitting

    def at_table(self, handler: Callable[[Node], object]) -> Callable[[Node], object]:
        return lambda event: self.playing and handler(event)

    def apply_settings(self) -> None:
        self.pace.speed = self.link_speed or self.parlour.settings["speed"]
        self.speaker.on = self.parlour.settings["sound"] == "on" and self.pace.speed != "instant"
        spawn(self.speaker.warm_up())

    def sit(self, sitting: Sitting, linked: bool = False) -> None:
        """Unless the address has just brought us here, the front page stays in the history."""
        address.follow(sitting, self.link_speed, push=not linked and not self.playing)
        self.leave()
        self.apply_settings()
        keepsake.forget(self.parlour.store)
        document.documentElement.dataset.screen = "game"
        document.documentElement.classList.add("returning")
        self._table = Table(self, sitting)
        self._table.start(dealing=not sitting.record.moves)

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
        by_id("waiting").innerHTML = "".join(map(_offer, self.parlour.shelf.waiting()))
        diary, now = self.parlour.diary(), self.parlour.now()
        score, streak = diary.scores.get(diary.due(now)), diary.streak(now)
        notes = [say.text("daily.pitch") if score is None else say.text("daily.done", count=score)]
        notes += [say.text("daily.streak", count=streak)] if streak else []
        by_id("daily-note").textContent = " · ".join(notes)

    def position_link(self) -> str:
        return address.public(write_link(self.sitting.record, self.sitting.players))

    def save(self) -> None:
        if self.sitting.begun:  # the player has moved on
            overlays.toast()
        keepsake.forget(self.parlour.store)
        self.parlour.keep(self.sitting)

    def follow(self) -> None:
        """Not after each computer's move: browsers limit how often the address may change."""
        address.follow(self.sitting, self.link_speed)

    def waiting(self) -> None:
        if len(self.sitting.people) == 1 and self.sitting.slot != LESSON:
            keepsake.save(self.parlour.store, self.sitting, _offer(self.sitting))


def _offer(sitting: Sitting) -> str:
    name = narration.title(say.text, sitting)
    scores = narration.scoreline(sitting)
    progress = say.html("menu.progress", count=len(sitting.record.moves), scores=scores)
    words = f"<b>{say.html('menu.continue', game=name)}</b><small>{progress}</small>"
    return button("resume", words, f"{sitting.game.name} {sitting.slot}", "play", "ribbon")
