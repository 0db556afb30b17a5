"""Card animations: by transform and opacity alone, a few starting in each frame."""

import asyncio
from collections.abc import Callable
from typing import Literal, NamedTuple

from game.rules.cards import Card
from game.ui.browser.dom import Task, parse, spawn, to_js
from game.ui.browser.types import Element
from game.ui.pace import FRAME
from game.ui.table.layout import TALL, Spot

EASE = "cubic-bezier(.3,.7,.2,1)"
STARTS_PER_FRAME = 4  # starting a whole hand at once would cost a slow phone frames
LEAP_STEPS = 6
LEAP_HEIGHT = 90  # pixels

Way = Literal["is kept", "fades", "spins", "leaps"]


class Entrance(NamedTuple):
    """How cards that weren't showing arrive."""

    source: Spot
    turning: bool = False


def spot_of(node: Element, width: float = 0) -> Spot:
    """Return where a card of some width would be, centred on an element."""
    box = node.getBoundingClientRect()
    width = width or box.width
    return Spot(box.x + (box.width - width) / 2, box.y + (box.height - width * TALL) / 2, width)


def transform(rest: Spot, at: Spot) -> str:
    """Return the transform that draws a card at `at` when its position is `rest`."""
    (x, y) = at.centre
    (rest_x, rest_y) = rest.centre
    moved = f"translate({x - rest_x:.1f}px,{y - rest_y:.1f}px)"
    return f"{moved} scale({at.width / rest.width:.3f}) rotate({at.angle}deg)"


def slide(start: Spot, rest: Spot, ms: float, node: Element) -> None:
    ends = f'"{transform(rest, start)}","{transform(rest, rest)}"'
    node.animate(parse(f'{{"transform":[{ends}],"easing":"{EASE}"}}'), ms)


def enter(entrance: Entrance, rest: Spot, ms: float, node: Element) -> None:
    start = transform(rest, entrance.source)
    if entrance.turning:
        frames: list[dict[str, object]] = [
            {"transform": f"{start} scaleX(0)"},
            {"transform": f"{start} scale(1.1)", "offset": 0.25},
            {"transform": f"{start} scale(1.1)", "offset": 0.45, "easing": EASE},
        ]
    else:
        frames = [{"transform": start, "opacity": 0, "easing": EASE}, {"opacity": 1, "offset": 0.1}]
    node.animate(to_js([*frames, {"transform": transform(rest, rest)}]), ms)


def leave(rest: Spot, to: Spot, way: Way, ms: float, delay: float, node: Element) -> None:
    """A card that is kept arrives whole. The others fade on the way."""
    stops = [rest, to._replace(angle=140) if way == "spins" else to]
    if way == "leaps":
        stops = [_leaping(rest, to, step / LEAP_STEPS) for step in range(LEAP_STEPS + 1)]
    frames = {
        "transform": [transform(rest, stop) for stop in stops],
        "opacity": [1, 1] if way == "is kept" else [1, 1, 1, 1, 0],
    }
    timing = {"duration": ms, "delay": delay, "easing": "ease-in-out", "fill": "forwards"}
    node.animate(to_js(frames), to_js(timing))


def _leaping(start: Spot, end: Spot, share: float) -> Spot:
    """Return where a fish is on its arc. It leaves head up, and turns to dive."""
    x, y, width, *_ = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    turn = 180 if end.x > start.x else -180
    return Spot(x, y - 4 * LEAP_HEIGHT * share * (1 - share), width, 90 + turn * share)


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
