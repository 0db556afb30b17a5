"""How cards travel: by transform and opacity alone, a handful setting off in each frame."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from game.rules.cards import Card
from game.ui.browser.dom import Node, js, parse, spawn
from game.ui.table.layout import TALL, Spot

EASE = "cubic-bezier(.3,.7,.2,1)"
HANDFUL = 6  # a whole hand setting off at once would cost a slow phone several frames
FRAME = 0.016  # in seconds


class Entrance(NamedTuple):
    """How cards that weren't showing arrive."""

    source: Spot
    turning: bool = False


def spot_of(node: Node, width: float = 0) -> Spot:
    """A card of some width, centred on any node."""
    box = node.getBoundingClientRect()
    width = width or box.width
    return Spot(box.x + (box.width - width) / 2, box.y + (box.height - width * TALL) / 2, width)


def _transform(rest: Spot, at: Spot) -> str:
    """What makes a card that rests in one spot appear in another."""
    (x, y), (rest_x, rest_y) = at.centre, rest.centre
    return f"translate({x - rest_x:.1f}px,{y - rest_y:.1f}px) scale({at.width / rest.width:.3f})"


def slide(start: Spot, rest: Spot, ms: float, node: Node) -> None:
    frames = f'{{"transform":["{_transform(rest, start)}","none"],"easing":"{EASE}"}}'
    node.animate(parse(frames), ms)


def enter(entrance: Entrance, rest: Spot, ms: float, node: Node) -> None:
    start = _transform(rest, entrance.source)
    if entrance.turning:
        frames: list[dict[str, object]] = [
            {"transform": f"{start} scaleX(0)"},
            {"transform": f"{start} scale(1.2)", "offset": 0.25},
            {"transform": f"{start} scale(1.2)", "offset": 0.55, "easing": EASE},
        ]
    else:
        frames = [{"transform": start, "opacity": 0, "easing": EASE}, {"opacity": 1, "offset": 0.1}]
    node.animate(js([*frames, {"transform": "none"}]), ms)


def leave(rest: Spot, to: Spot, spin: float, ms: float, delay: float, node: Node) -> None:
    end = {"transform": f"{_transform(rest, to)} rotate({spin}deg)", "opacity": 0}
    timing = {"duration": ms, "delay": delay, "easing": "ease-in", "fill": "forwards"}
    node.animate(js([{"transform": "none"}, {"opacity": 1, "offset": 0.85}, end]), js(timing))


class MotionQueue:
    """Cards waiting to set off, in order. A card's new journey replaces one that hasn't begun."""

    def __init__(self) -> None:
        self._waiting: dict[Card, Callable[[], None]] = {}
        self._task: asyncio.Task[None] | None = None

    def add(self, card: Card, set_off: Callable[[], None]) -> None:
        self._waiting[card] = set_off

    def send(self, *cards: Card) -> None:
        """Now, whether or not it is their turn."""
        for card in cards:
            if set_off := self._waiting.pop(card, None):
                set_off()

    def begin(self) -> None:
        if self._waiting and (not self._task or self._task.done()):
            self._task = spawn(self._send_all())

    async def gone(self) -> None:
        while self._waiting:
            await asyncio.sleep(FRAME)

    async def _send_all(self) -> None:
        while self._waiting:
            self.send(*[*self._waiting][:HANDFUL])
            await asyncio.sleep(FRAME)
