"""Turns clicks, drags and keys on the cards into choices."""

from math import hypot
from typing import NamedTuple

from game.rules.cards import Card
from game.ui.app import App
from game.ui.browser.dom import Node, by_id, document, listen, phase
from game.ui.table.layout import Spot
from game.ui.table.motion import spot_of

SLOP = 14  # px that a finger may wander and still be tapping
STEPS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")


class Grip(NamedTuple):
    card: Card
    x: float
    y: float


def card_at(node: Node) -> Card | None:
    found = node.closest("[data-zone] [data-card]") if node else None
    return str(found.dataset.card) if found else None


def by_pointer(click: Node) -> bool:
    """Keys and assistive technology send clicks too, but with no count."""
    return bool(getattr(click, "detail", None))


class Gestures:
    def __init__(self, app: App) -> None:
        self._app = app
        self._grip: Grip | None = None
        self._dragging: Spot | None = None  # where the card was when the drag began
        self._dragged = False  # so the click that ends a drag isn't taken for a tap
        for kind, handler in {
            "click": self._click,
            "keydown": self._key,
            "pointerover": self._point,
            "pointerleave": self._point,
            "focusin": self._point,
            "pointerdown": self._press,
        }.items():
            listen(by_id("game"), kind, app.at_table(handler))
        for kind, handler in {
            "pointermove": self._drag,
            "pointerup": self._drop,
            "pointercancel": self._drop,
        }.items():
            listen(document, kind, app.at_table(handler))

    def _click(self, event: Node) -> None:
        if self._dragged and by_pointer(event):
            return
        if card := card_at(event.target):
            self._app.table.hand.choose(card)

    def _key(self, event: Node) -> None:
        if event.repeat and event.key in ("Enter", " "):  # a held key acts once
            event.preventDefault()
            return
        if not (card := card_at(event.target)) or event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key in STEPS:
            self._app.table.hand.step(card, event.key)
        elif event.key not in ("Enter", " "):
            return
        elif phase() == "busy":
            self._app.pace.hurry()
        else:
            self._app.speaker.wake()
            self._app.table.hand.choose(card)
        event.preventDefault()

    def _point(self, event: Node) -> None:
        if not self._dragging:
            self._app.table.hand.point_at(card_at(event.target))

    def _press(self, event: Node) -> None:
        table, card = self._app.table, card_at(event.target)
        self._dragged = False
        if phase() == "busy" and not event.target.closest("#bar") and self._app.pace.quiet:
            self._app.pace.hurry()
        if (
            table.hand.open
            and card in table.renderer.view.hand
            and event.isPrimary
            and not event.button
        ):
            assert card
            self._grip = Grip(card, event.clientX, event.clientY)

    def _drag(self, event: Node) -> None:
        if not (grip := self._grip):
            return
        table = self._app.table
        x, y = event.clientX - grip.x, event.clientY - grip.y
        if (
            table.hand.open
            and grip.card in table.renderer.view.hand
            and (self._dragging or hypot(x, y) > SLOP)
        ):
            self._dragging = self._dragging or spot_of(table.renderer.cards.nodes[grip.card])
            table.renderer.cards.drag(grip.card, self._dragging.shifted(x, y))
            table.hand.point_at(grip.card, card_at(self._under(event)))

    def _drop(self, event: Node) -> None:
        grip, self._grip = self._grip, None
        if not (grip and self._dragging):
            return
        self._dragging, self._dragged = None, True
        table, under = self._app.table, self._under(event)
        if event.type == "pointerup" and under and under.closest("#mat"):
            self._app.pace.clicked()
            table.hand.choose(grip.card, card_at(under))
        else:
            table.renderer.draw(table.renderer.view, 200)

    def _under(self, event: Node) -> Node:
        return document.elementFromPoint(event.clientX, event.clientY)
