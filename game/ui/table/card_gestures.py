"""Turns clicks, drags and keys on the cards into choices."""

from collections.abc import Callable
from functools import partial
from math import hypot
from typing import NamedTuple

from game.rules.cards import Card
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
from game.ui.table.layout import Spot
from game.ui.table.table import Table

SLOP = 14  # px that a finger may move and still be tapping
FOCUS_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")


class Press(NamedTuple):
    card: Card
    x: float
    y: float


def card_at(node: Element | Null) -> Card | None:
    found = node and node.closest("[data-zone] [data-card]")
    return attribute(found, "data-card") if found else None


def _under(event: Event) -> Element | Null:
    return document.elementFromPoint(event.clientX, event.clientY)


class Gestures:
    def __init__(self, current_table: Callable[[], Table | None]) -> None:
        self._pressed: Press | None = None
        self._dragging: Spot | None = None  # where the card was when the drag began
        self._dragged = False  # so the click that ends a drag isn't taken for a tap

        def at_table(handler: Callable[[Table, Event], None], event: Event) -> None:
            if table := current_table():
                handler(table, event)

        for kind, handler in {
            "click": self._click,
            "keydown": self._key,
            "pointerover": self._point,
            "pointerleave": self._point,
            "focusin": self._point,
            "pointerdown": self._press,
        }.items():
            listen(by_id("game"), kind, partial(at_table, handler))
        for kind, handler in {
            "pointermove": self._drag,
            "pointerup": self._drop,
            "pointercancel": self._cancel_drag,
            "contextmenu": self._cancel_drag,
            "keydown": self._key_to_hurry,
        }.items():
            listen(document, kind, partial(at_table, handler), capture=True)
        listen(window, "blur", partial(at_table, self._cancel_drag))

    def _click(self, table: Table, event: Event) -> None:
        tapped = bool(click_count(event))
        if not (self._dragged and tapped) and (card := card_at(event.target)):
            table.selection.choose(card, tapped=tapped)

    def _key(self, table: Table, event: Event) -> None:
        if event.repeat and event.key in ("Enter", " "):  # a held key acts once
            event.preventDefault()
            return
        if not (card := card_at(event.target)) or event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key in FOCUS_KEYS:
            table.selection.move_focus(card, event.key)
        elif event.key in ("Enter", " "):
            table.selection.choose(card)
        else:
            return
        event.preventDefault()

    def _key_to_hurry(self, table: Table, event: Event) -> None:
        on_a_control = nearest(event, "[data-action], a, select, dialog")
        if not on_a_control and phase() == "busy" and event.key in ("Enter", " "):
            table.pace.hurry()

    def _point(self, table: Table, event: Event) -> None:
        if not (self._dragging or self._pressed):
            table.selection.point_at(card_at(event.target))

    def _press(self, table: Table, event: Event) -> None:
        self._cancel_drag(table, event)
        self._dragged = False
        hurries = not table.selection.open and table.pace.guard.quiet and phase() == "busy"
        if hurries and not nearest(event, "#bar, #lift"):
            table.pace.hurry()
        card = card_at(event.target)
        if (
            card
            and table.selection.can_play(card)
            and getattr(event, "isPrimary", False)
            and not event.button
        ):
            self._pressed = Press(card, event.clientX, event.clientY)

    def _drag(self, table: Table, event: Event) -> None:
        if not (press := self._pressed):
            return
        if not event.buttons:  # it was released where we couldn't see
            self._cancel_drag(table, event)
            return
        x, y = event.clientX - press.x, event.clientY - press.y
        if table.selection.can_play(press.card) and (self._dragging or hypot(x, y) > SLOP):
            self._dragging = self._dragging or table.renderer.cards.spots[press.card]._replace(
                angle=0
            )
            table.renderer.cards.drag(press.card, self._dragging.shifted(x, y))
            table.selection.point_at(press.card, card_at(_under(event)))

    def _drop(self, table: Table, event: Event) -> None:
        press, under = self._pressed, self._dragging and _under(event)
        if press and under and under.closest("#mat"):
            self._pressed, self._dragging, self._dragged = None, None, True
            table.pace.guard.clicked()
            table.selection.choose(press.card, card_at(under))
        else:
            self._cancel_drag(table, event)

    def _cancel_drag(self, table: Table, event: Event) -> None:
        self._pressed = None
        if self._dragging:
            self._dragging, self._dragged = None, True
            table.renderer.draw(table.renderer.view, 200)
            table.selection.point_at(None)
