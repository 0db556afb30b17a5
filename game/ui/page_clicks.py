"""Tells a click that was meant from one that only landed on something."""

from math import hypot
from time import monotonic

from game.ui.browser.dom import click_count
from game.ui.browser.types import Element, Event

SECOND_TAP_SECONDS = 0.4
SECOND_TAP_PIXELS = 24


class PageClicks:
    def __init__(self) -> None:
        self._pressed_backdrop = False
        self._by_touch = False
        self._last: tuple[float, float, float, Element] | None = None

    def pressed(self, event: Event) -> None:
        self._pressed_backdrop = event.target.matches("dialog")
        self._by_touch = event.pointerType == "touch"

    def closes_sheet(self, click: Event) -> bool:
        """A drag that only ends on the backdrop, as in selecting text, also clicks it."""
        return click.target.matches("dialog") and self._pressed_backdrop

    def is_stray(self, click: Event) -> bool:
        """The second half of a double tap, on something that the first half brought up.

        The table has its own guard, since a card may be played from the same spot as the last.
        """
        if not click_count(click):
            return False
        target = click.target.closest("a, button, label") or click.target
        last, self._last = self._last, (monotonic(), click.clientX, click.clientY, target)
        if not last or target == last[3] or target.closest("#game") or target.matches("input"):
            return False
        at, x, y, _ = last
        near = hypot(click.clientX - x, click.clientY - y) < SECOND_TAP_PIXELS
        # Safari doesn't count taps.
        soon = self._by_touch and monotonic() - at < SECOND_TAP_SECONDS
        return click_count(click) > 1 or (near and soon)
