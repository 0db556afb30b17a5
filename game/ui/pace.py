"""How long things take: the chosen speed, and a tap to hurry."""

import asyncio
from collections.abc import Iterator
from time import monotonic
from typing import TypeVar

from game.ui.browser.dom import document, window
from game.ui.input_gate import READING, InputGate

T = TypeVar("T")

SLOWNESS = {"slow": 1.7, "normal": 1.0, "fast": 0.6, "instant": 0.0}
LEISURELY = 1.6
HURRIED = 0.2
# In seconds.
FRAME = 0.016
SLICE = 0.008
LONGEST_ADVICE = 3


class Pace:
    def __init__(self) -> None:
        self.speed = "normal"
        self.is_leisurely = False  # for a learner, or people who look up from their phones
        self.starting = True  # the loading screen is up, so there is nothing to keep smooth
        self._hurried = asyncio.Event()
        self.gate = InputGate(monotonic)
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    def time(self, ms: float) -> float:
        if self.is_leisurely:
            ms *= LEISURELY
        if self._hurried.is_set():
            ms *= HURRIED
        return ms * SLOWNESS[self.speed]

    def motion(self, ms: float) -> float:
        """Return how long a movement takes.

        With reduced motion nothing travels, but pauses stay so that turns can be followed.
        """
        return 0 if self._reduced_motion.matches else self.time(ms)

    async def wait(self, ms: float) -> None:
        seconds = max(self.time(ms), 0) / 1000
        if self._hurried.is_set() or not seconds:
            await asyncio.sleep(seconds)
            return
        # Not `wait_for`, whose deadline Pyodide refuses if it passes while being set.
        hurried = asyncio.ensure_future(self._hurried.wait())
        try:
            await asyncio.wait([hurried], timeout=seconds)
        finally:
            hurried.cancel()

    async def next_frame(self) -> None:
        """Let the browser draw what it has been given."""
        if not self.starting:
            await asyncio.sleep(FRAME if self.time(1) else 0)

    async def think(self, steps: Iterator[T], longest: float = LONGEST_ADVICE) -> T:
        """Run the steps between frames, and return the last value or the latest in that time."""
        began = rested = monotonic()
        latest = next(steps)
        for step in steps:
            latest = step or latest
            if (now := monotonic()) - began > longest and latest:
                break
            if now - rested > SLICE:
                await asyncio.sleep(0)
                rested = monotonic()
        return latest

    def hurry(self) -> None:
        if self.speed != "instant":
            self.gate.hurried()
        self._hurried.set()
        for animation in document.getAnimations():
            animation.playbackRate = 1 / HURRIED

    def stop_hurrying(self) -> None:
        self._hurried.clear()

    async def wait_until_seen(self, to_be_read: bool = False) -> None:
        """Wait before taking input for something that has just appeared."""
        appeared = monotonic()
        least = READING if to_be_read and self.speed != "instant" else 0
        while (seconds := self.gate.seconds_left(appeared, least)) > 0:
            await asyncio.sleep(seconds)
