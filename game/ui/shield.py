"""Covers the spot of a press that dealt, so that repeating it reveals, plays and deals nothing."""

import asyncio

from game.ui.browser.dom import by_id, document
from game.ui.browser.types import Element
from game.ui.input_gate import REPEATING, SAME_SPOT, Box, InputGate

HARMLESS = "#bar :is(a, select, button):not([data-action=new], [data-action=replay])"


def box_of(element: Element) -> Box:
    box = element.getBoundingClientRect()
    return Box(box.x, box.y, box.width, box.height)


def put_up(gate: InputGate) -> None:
    """Call this when a match or a hand has just been shown."""
    gate.cards_changed_hands()
    shield = by_id("shield")
    shield.hidden = True
    if not (spot := gate.guarded_spot):
        return
    under = document.elementFromPoint(*spot)
    if under and under.closest(HARMLESS):
        return
    tool = under and under.closest("#bar button")
    reach = SAME_SPOT + 8
    x, y, width, height = (
        box_of(tool) if tool else (spot.x - reach, spot.y - reach, 2 * reach, 2 * reach)
    )
    shield.style.cssText = f"left:{x}px;top:{y}px;width:{width}px;height:{height}px"
    shield.hidden = False
    asyncio.get_event_loop().call_later(REPEATING + 0.05, update, gate)


def update(gate: InputGate) -> None:
    if not gate.guarded_spot:
        by_id("shield").hidden = True
