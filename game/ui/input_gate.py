"""Decides what every press, click and key means, and when the page may take the next.

It needs no browser: input_events.py tells it what happened, and does what it answers.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from math import hypot, inf
from typing import NamedTuple

from game.rules.cards import Card

# In seconds.
DOUBLE_CLICK = 0.35
DOUBLE_TAP = 0.4
BETWEEN_TAPS = 1.0  # Someone who taps twice, or to hurry the cards, taps again within this.
READING = 0.6  # before the curtain or the result takes a tap
CONFIRMING = 0.8  # before a button that can't be taken back does
LONGEST_WAIT = 2.5  # By then it has been seen, however long the tapping goes on.
REPEATING = 3.0  # A press that dealt may be repeated for this long, by someone who missed it.
FLICK = 0.6
# In pixels.
SAME_SPOT = 24
STILL = 8  # A card stays put under a pointer that has moved less.

ENTER_KEYS = ("Enter", " ")


class Point(NamedTuple):
    x: float
    y: float

    def distance(self, other: "Point") -> float:
        return hypot(self.x - other.x, self.y - other.y)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def distance(self, point: Point) -> float:
        """Return 0 for a point inside it."""
        x = min(max(point.x, self.x), self.x + self.width)
        y = min(max(point.y, self.y), self.y + self.height)
        return point.distance(Point(x, y))


class Kind(Enum):
    HAND_CARD = auto()  # one that can be played now
    TABLE_CARD = auto()
    CONTROL = auto()
    OTHER = auto()


class Target(NamedTuple):
    """What a pointer came down on."""

    kind: Kind
    element: object
    box: Box = Box(0, 0, 0, 0)  # its resting place
    card: Card = ""
    on_table: bool = False
    draggable: bool = False


class Verdict(Enum):
    NOTHING = auto()
    TAP = auto()
    THROW = auto()  # a card that was flicked or dragged to the table
    PUT_BACK = auto()
    CLICK = auto()  # a control for which the browser will send no click


@dataclass
class Press:
    target: Target
    start: Point
    began: float
    by_touch: bool
    clicks: int = 1  # as the browser counts a mouse's
    dragging: bool = False
    has_left: bool = False  # its resting place
    brought_menu: bool = False
    crowded: bool = False  # by another finger, which stops the browser's click


class Release(NamedTuple):
    at: float
    point: Point
    target: Target
    answered: bool  # so the click that follows it is to be ignored


class InputGate:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._presses: dict[int, Press] = {}
        self._last: Release | None = None
        self._click_ends = self._tapping_ends = self._entered_at = -inf
        self._spot_guard_ends = self._key_guard_ends = -inf

    # Pointers. Each is judged by itself.

    def pointer_down(self, pointer: int, point: Point, target: Target, by_touch: bool) -> None:
        self._presses[pointer] = Press(target, point, self._clock(), by_touch)
        fingers = [press for press in self._presses.values() if press.by_touch]
        for press in fingers:
            press.crowded |= len(fingers) > 1
        if self._last and point.distance(self._last.point) > SAME_SPOT:
            self._spot_guard_ends = -inf

    def count_clicks(self, clicks: int) -> None:
        """Note which click of a double or triple the mouse's press is."""
        for press in self._presses.values():
            if not press.by_touch:
                press.clicks = clicks

    def press(self, pointer: int) -> Press | None:
        return self._presses.get(pointer)

    def pointer_moved(self, pointer: int, point: Point) -> Press | None:
        """Return the press if its card is to follow the pointer."""
        if not (press := self._presses.get(pointer)):
            return None
        travelled = point.distance(press.start)
        press.has_left |= press.target.box.distance(point) > 0 and travelled > SAME_SPOT
        press.dragging |= press.target.draggable and travelled > STILL
        return press if press.dragging else None

    def pointer_up(self, pointer: int, point: Point, over_table: bool) -> Verdict:
        self.pointer_moved(pointer, point)
        if not (press := self._presses.pop(pointer, None)):
            return Verdict.NOTHING
        stray = self._is_stray(press, point)
        verdict = Verdict.NOTHING if stray else self._judge(press, point, over_table)
        if verdict == Verdict.NOTHING and press.dragging:
            verdict = Verdict.PUT_BACK
        is_card = press.target.kind in (Kind.HAND_CARD, Kind.TABLE_CARD)
        answered = stray or is_card or verdict == Verdict.CLICK
        self._last = Release(self._clock(), point, press.target, answered)
        self._click_ends = self._clock() + DOUBLE_CLICK
        if press.target.kind == Kind.HAND_CARD and verdict in (Verdict.TAP, Verdict.THROW):
            for other in self._presses.values():  # A finger that rested on a card has had its turn.
                other.target = Target(Kind.OTHER, None)
        return verdict

    def pointer_cancelled(self, pointer: int) -> Verdict:
        """Return what a cancelled press comes to.

        A long press may end like this, after its menu. Otherwise the browser is scrolling.
        """
        press = self._presses.get(pointer)
        if press and press.brought_menu and not press.has_left:
            return self.pointer_up(pointer, press.start, over_table=False)
        self._presses.pop(pointer, None)
        return Verdict.PUT_BACK if press and press.dragging else Verdict.NOTHING

    def long_press(self) -> bool:
        """Return whether the browser's menu is for a card that is only being held."""
        held = [
            press
            for press in self._presses.values()
            if press.target.kind in (Kind.HAND_CARD, Kind.TABLE_CARD) and not press.has_left
        ]
        for press in held:
            press.brought_menu = True
        return bool(held)

    def forget_presses(self) -> Verdict:
        """Call off every press, as when the window loses the focus."""
        dragged = any(press.dragging for press in self._presses.values())
        self._presses.clear()
        return Verdict.PUT_BACK if dragged else Verdict.NOTHING

    def _judge(self, press: Press, point: Point, over_table: bool) -> Verdict:
        kind = press.target.kind
        last = self._last
        if press.has_left:
            quick = self._clock() - press.began < FLICK
            rise = press.start.y - point.y
            upwards = point.y < press.target.box.y and rise > abs(point.x - press.start.x)
            thrown = press.target.draggable and (over_table or (quick and upwards))
            return Verdict.THROW if thrown else Verdict.NOTHING
        if kind == Kind.TABLE_CARD:  # The second half of a double tap would cancel the aim.
            again = last and last.target.element == press.target.element
            soon = last and press.began - last.at < BETWEEN_TAPS
            return Verdict.NOTHING if again and soon else Verdict.TAP
        if kind == Kind.CONTROL and press.crowded:
            return Verdict.CLICK
        return Verdict.TAP if kind == Kind.HAND_CARD else Verdict.NOTHING

    def _is_stray(self, press: Press, point: Point) -> bool:
        """Whether it is the second half of a double tap, on something that the first brought up.

        Two taps on the table need no such care, since the page stays busy between them.
        """
        last = self._last
        target = press.target
        if not last or target.element == last.target.element:
            return False
        if target.on_table and last.target.on_table:
            return False
        near = point.distance(last.point) < SAME_SPOT
        soon = press.by_touch and press.began - last.at < DOUBLE_TAP  # Safari doesn't count taps.
        return press.clicks > 1 or (near and soon)

    # Clicks and keys

    def expect_click(self) -> None:
        """Note a press that can't be judged, so that its click isn't taken for the last one's."""
        if self._last:
            self._last = self._last._replace(answered=False)

    def takes_click(self, from_pointer: bool) -> bool:
        """Whether a click may act.

        A click from a key, a script or a screen reader has had no press to be judged by.
        """
        last = self._last
        follows_press = from_pointer and last and self._clock() - last.at < DOUBLE_TAP
        return not (follows_press and last and last.answered)

    def takes_key(self, key: str, held_down: bool) -> bool:
        if key not in ENTER_KEYS:
            self._key_guard_ends = -inf
            return True
        self._entered_at = self._clock()
        return not held_down and self._clock() >= self._key_guard_ends

    # Repeats of a press that dealt

    def cards_changed_hands(self) -> None:
        """Note that a match or a hand has just been shown, perhaps by the last press or key."""
        now = self._clock()
        last = self._last
        if last and last.target.kind == Kind.CONTROL and now - last.at < DOUBLE_TAP:
            self._spot_guard_ends = now + REPEATING
        if now - self._entered_at < DOUBLE_TAP:
            self._key_guard_ends = now + REPEATING

    @property
    def guarded_spot(self) -> Point | None:
        """Where a press would only be the last one again, so that nothing there may act."""
        return self._last.point if self._last and self._clock() < self._spot_guard_ends else None

    def farthest(self, homes: list[Box]) -> int:
        """Return which of these places for a button is farthest from the last press."""
        distances = [home.distance(self._last.point) if self._last else 0 for home in homes]
        return distances.index(max(distances))

    # Time to see

    def hurried(self) -> None:
        self._tapping_ends = self._clock() + BETWEEN_TAPS

    @property
    def quiet(self) -> bool:
        """Whether a click now would be a new one, and not the rest of a double or triple."""
        return self._clock() >= self._click_ends

    def seconds_left(self, appeared: float, least: float = 0) -> float:
        """Return how long until a thing that appeared then, and takes `least` to read, may act."""
        seen = max(appeared + least, min(self._tapping_ends, appeared + LONGEST_WAIT))
        return max(seen, self._click_ends) - self._clock()
