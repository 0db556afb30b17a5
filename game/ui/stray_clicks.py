"""Tells a click that was meant from one that only landed on something."""

from math import hypot
from time import monotonic
from typing import NamedTuple

from game.ui.browser.dom import click_count, nearest
from game.ui.browser.types import Element, Event

SECOND_TAP_SECONDS = 0.4
SECOND_TAP_PIXELS = 24


class Click(NamedTuple):
    at: float
    x: float
    y: float
    target: Element
    on_table: bool


class StrayClicks:
    def __init__(self) -> None:
        self._pressed_backdrop = False
        self._by_touch = False
        self._last: Click | None = None

    def pressed(self, event: Event) -> None:
        self._pressed_backdrop = nearest(event, "dialog") == event.target
        self._by_touch = getattr(event, "pointerType", "") == "touch"

    def closes_sheet(self, click: Event) -> bool:
        """A drag that only ends on the backdrop, as in selecting text, also clicks it."""
        return self._pressed_backdrop and nearest(click, "dialog") == click.target

    def is_stray(self, click: Event) -> bool:
        """The second half of a double tap, on something that the first half brought up.

        Two clicks on the table are left to InputGuard.
        """
        if not click_count(click):
            return False
        target = nearest(click, "a, button, label") or click.target
        on_table = bool(nearest(click, "#game"))
        now = Click(monotonic(), click.clientX, click.clientY, target, on_table)
        last, self._last = self._last, now
        if not last or now.target == last.target or (now.on_table and last.on_table):
            return False
        near = hypot(now.x - last.x, now.y - last.y) < SECOND_TAP_PIXELS
        soon = self._by_touch and now.at - last.at < SECOND_TAP_SECONDS  # Safari doesn't count taps
        return click_count(click) > 1 or (near and soon)
