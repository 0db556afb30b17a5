"""Card animations: by transform and opacity alone, a few starting in each frame."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from game.rules.cards import Card
from game.ui.browser.dom import Task, parse, spawn, to_js
from game.ui.browser.types import Element
from game.ui.pace import FRAME
from game.ui.table.layout import TALL, Spot

EASE = "cubic-bezier(.3,.7,.2,1)"
STARTS_PER_FRAME = 4  # starting a whole hand at once would cost a slow phone frames


class Entrance(NamedTuple):
    """How cards that weren't showing arrive."""

    source: Spot
    turning: bool = False


def spot_of(node: Element, width: float = 0) -> Spot:
    """Where a card of some width would be, centred on an element."""
    box = node.getBoundingClientRect()
    width = width or box.width
    return Spot(box.x + (box.width - width) / 2, box.y + (box.height - width * TALL) / 2, width)


def _transform(rest: Spot, at: Spot) -> str:
    """The transform that draws a card at `at` when its position is `rest`."""
    (x, y), (rest_x, rest_y) = at.centre, rest.centre
    return f"translate({x - rest_x:.1f}px,{y - rest_y:.1f}px) scale({at.width / rest.width:.3f})"


def slide(start: Spot, rest: Spot, ms: float, node: Element) -> None:
    frames = f'{{"transform":["{_transform(rest, start)}","none"],"easing":"{EASE}"}}'
    node.animate(parse(frames), ms)


def enter(entrance: Entrance, rest: Spot, ms: float, node: Element) -> None:
    start = _transform(rest, entrance.source)
    if entrance.turning:
        frames: list[dict[str, object]] = [
            {"transform": f"{start} scaleX(0)"},
            {"transform": f"{start} scale(1.2)", "offset": 0.25},
            {"transform": f"{start} scale(1.2)", "offset": 0.55, "easing": EASE},
        ]
    else:
        frames = [{"transform": start, "opacity": 0, "easing": EASE}, {"opacity": 1, "offset": 0.1}]
    node.animate(to_js([*frames, {"transform": "none"}]), ms)


def leave(rest: Spot, to: Spot, spin: float, ms: float, delay: float, node: Element) -> None:
    end = {"transform": f"{_transform(rest, to)} rotate({spin}deg)", "opacity": 0}
    timing = {"duration": ms, "delay": delay, "easing": "ease-in", "fill": "forwards"}
    node.animate(to_js([{"transform": "none"}, {"opacity": 1, "offset": 0.85}, end]), to_js(timing))


class MotionQueue:
    """Moves waiting to start, in order. A card's new move replaces one that hasn't started."""

    def __init__(self) -> None:
        self._waiting: dict[Card, Callable[[], None]] = {}
        self._task: Task | None = None

    def add(self, card: Card, start: Callable[[], None]) -> None:
        self._waiting[card] = start

    def start_now(self, *cards: Card) -> None:
        for card in cards:
            if start := self._waiting.pop(card, None):
                start()

    def run(self) -> None:
        if self._waiting and (not self._task or self._task.done()):
            self._task = spawn(self._start_all())

    async def emptied(self) -> None:
        while self._waiting:
            await asyncio.sleep(FRAME)

    async def _start_all(self) -> None:
        while self._waiting:
            self.start_now(*[*self._waiting][:STARTS_PER_FRAME])
            await asyncio.sleep(FRAME)
