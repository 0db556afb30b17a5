"""Tells the input gate of the browser's pointers, clicks and keys, and does what it answers."""

from collections.abc import Callable
from typing import cast

from game.rules.cards import FACE_DOWN, Card
from game.ui import sheet, shield
from game.ui.browser.dom import (
    attribute,
    by_id,
    click_count,
    document,
    listen,
    nearest,
    phase,
    window,
)
from game.ui.browser.types import Element, Event, Null
from game.ui.input_gate import ENTER_KEYS, InputGate, Kind, Point, Press, Target, Verdict
from game.ui.shield import box_of
from game.ui.table.backs import BACK, Back
from game.ui.table.layout import Spot
from game.ui.table.selection import FOCUSED_BY_KEY, Focus
from game.ui.table.table import Table

FOCUS_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")

NO_POINTER = -1


def card_at(node: Element | Null) -> Card | None:
    closest = getattr(node, "closest", None)
    found = closest and closest("[data-zone] [data-card]")
    return attribute(found, "data-card") if found else None


def _point(event: Event) -> Point:
    return Point(event.clientX, event.clientY)


def _pointer(event: Event) -> int:
    """Return the event's pointer.

    On iOS, about half of all launches number their touches below zero.
    """
    return getattr(event, "pointerId", NO_POINTER)


def _is_real_press(event: Event) -> bool:
    """Whether the gate can judge a press.

    VoiceOver's press has no size, and the wrong place and target, so its click acts instead.
    """
    has_size = getattr(event, "width", 1) or getattr(event, "height", 1)
    return _pointer(event) != NO_POINTER and bool(has_size) and not event.button


class InputEvents:
    def __init__(self, gate: InputGate, current_table: Callable[[], Table | None]) -> None:
        self._gate = gate
        self._table = current_table
        self._dragged_from: Spot | None = None
        self._pressed_backdrop = False
        for kind, handler in {
            "pointerdown": self._down,
            "mousedown": lambda event: gate.count_clicks(click_count(event)),
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._cancel,
            "contextmenu": self._menu,
            "click": self._click,
            "keydown": self._key,
        }.items():
            listen(document, kind, handler, capture=True)
        for kind in ("pointerover", "pointerleave", "focusin"):
            listen(by_id("game"), kind, self._hover)
        listen(window, "blur", lambda _: self._act(gate.forget_presses()))

    def _target(self, event: Event, by_touch: bool) -> Target:
        table = self._table()
        card = card_at(event.target)
        on_table = bool(nearest(event, "#game"))
        if table and (back := nearest(event, BACK)):
            kind = Kind.HAND_CARD if table.backs.can_play(Back.of(back)) else Kind.TABLE_CARD
            return Target(kind, Back.of(back), box_of(back), on_table=on_table)
        if table and card and table.selection.open:
            cards = table.renderer.cards
            node = cards.nodes[card]
            if not table.selection.can_play(card):
                return Target(Kind.TABLE_CARD, node, box_of(node), card, on_table)
            # A packet takes a tap anywhere near it. Where the page scrolls, a swipe is for that.
            box = box_of(cards.zones["hand"] if card == FACE_DOWN else node)
            scrolls = by_touch and bool(document.querySelector(".page-scrolls"))
            return Target(Kind.HAND_CARD, node, box, card, on_table, draggable=not scrolls)
        if card:  # It can't be chosen now, and mustn't be by the time that the press ends.
            return Target(Kind.TABLE_CARD, card, on_table=on_table)
        if control := nearest(event, "a, button"):
            return Target(Kind.CONTROL, control, box_of(control), on_table=on_table)
        return Target(Kind.OTHER, nearest(event, "label") or event.target, on_table=on_table)

    def _down(self, event: Event) -> None:
        self._pressed_backdrop = nearest(event, "dialog") == event.target
        if nearest(event, "#shield"):
            return
        table = self._table()
        on_cloth = nearest(event, "#game") and not nearest(event, "#bar, #lift")
        if (
            table
            and on_cloth
            and not table.selection.open
            and self._gate.quiet
            and phase() == "busy"
        ):
            table.pace.hurry()
        if _is_real_press(event):
            by_touch = event.pointerType == "touch"
            target = self._target(event, by_touch)
            self._gate.pointer_down(_pointer(event), _point(event), target, by_touch)
            shield.update(self._gate)
        else:
            self._gate.expect_click()

    def _move(self, event: Event) -> None:
        if not self._gate.press(_pointer(event)):
            return
        if not event.buttons:  # It was released where we couldn't see.
            self._cancel(event)
            return
        press = self._gate.pointer_moved(_pointer(event), _point(event))
        table = self._table()
        if press and table and table.selection.can_play(card := press.target.card):
            cards = table.renderer.cards
            self._dragged_from = self._dragged_from or cards.spots[card]._replace(angle=0)
            x = event.clientX - press.start.x
            y = event.clientY - press.start.y
            cards.drag(card, self._dragged_from.shifted(x, y))
            table.selection.point_at(card, card_at(document.elementFromPoint(*_point(event))))

    def _up(self, event: Event) -> None:
        if not (press := self._gate.press(_pointer(event))):
            return
        under = document.elementFromPoint(*_point(event)) if press.dragging else None
        over_table = bool(under and under.closest("#mat"))
        verdict = self._gate.pointer_up(_pointer(event), _point(event), over_table)
        self._act(verdict, press, card_at(under) if under else None)

    def _cancel(self, event: Event) -> None:
        if press := self._gate.press(_pointer(event)):
            self._act(self._gate.pointer_cancelled(_pointer(event)), press)

    def _menu(self, event: Event) -> None:
        if self._gate.long_press():
            event.preventDefault()
        else:
            self._act(self._gate.forget_presses())

    def _act(self, verdict: Verdict, press: Press | None = None, onto: Card | None = None) -> None:
        if verdict == Verdict.NOTHING:
            return
        self._dragged_from = None
        table = self._table()
        if verdict == Verdict.PUT_BACK and table:
            table.renderer.draw(table.renderer.view, 200)
            table.selection.point_at(None)
        if verdict == Verdict.PUT_BACK or not press:
            return
        target = press.target
        if verdict == Verdict.CLICK:
            cast(Element, target.element).click()
        elif table and isinstance(target.element, Back) and target.kind == Kind.HAND_CARD:
            table.backs.choose(target.element, press.by_touch)
        elif table and target.card:
            table.selection.choose(target.card, onto if verdict == Verdict.THROW else None)

    def _click(self, event: Event) -> None:
        table = self._table()
        if not self._gate.takes_click(from_pointer=click_count(event) > 0):
            event.preventDefault()
            event.stopPropagation()
        elif self._pressed_backdrop and nearest(event, "dialog") == event.target:
            sheet.close()  # A drag that only ends there, as in selecting text, also clicks it.
        elif table and (card := card_at(event.target)):
            table.selection.choose(card, focus=Focus.STAYS if click_count(event) else Focus.HAND)
        elif table and (back := nearest(event, BACK)):
            table.backs.choose(Back.of(back), by_touch=False)

    def _key(self, event: Event) -> None:
        typing = nearest(event, "input, textarea")
        if not self._gate.takes_key(event.key, held_down=event.repeat) and not typing:
            event.preventDefault()
            return
        table = self._table()
        card = card_at(event.target)
        if not table or event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key in ENTER_KEYS and phase() == "busy":
            if not nearest(event, "[data-action], a, select, dialog"):
                table.pace.hurry()
        elif card and event.key in ENTER_KEYS:
            table.selection.choose(card, focus=Focus.CARD)
        elif card and event.key in FOCUS_KEYS:
            table.selection.move_focus(card, event.key)
        elif event.key in FOCUS_KEYS and nearest(event, "[data-zone=hand]"):
            table.selection.take_focus(Focus.CARD)
            event.preventDefault()
        if card and event.key in (*ENTER_KEYS, *FOCUS_KEYS):
            event.preventDefault()

    def _hover(self, event: Event) -> None:
        if event.type == "focusin" and not event.target.matches(FOCUSED_BY_KEY):
            return
        if (table := self._table()) and not self._dragged_from:
            table.selection.point_at(card_at(event.target))
