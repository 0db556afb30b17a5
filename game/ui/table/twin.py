"""In a blind game, a child who has turned a match finds its twin in the row."""

import asyncio

from game.match.turns import Turns
from game.rules.cards import FACE_DOWN, Card
from game.rules.view import Event
from game.text.wording import named, say
from game.ui import notices
from game.ui.browser.dom import set_phase
from game.ui.pace import Pace
from game.ui.table import effects
from game.ui.table.render import Renderer
from game.ui.table.selection import Selection

BEFORE_THE_GLOW = 3  # seconds
WOBBLING = 350  # milliseconds


def _is_left_to_a_child(capture: Event, turns: Turns, renderer: Renderer) -> bool:
    """Whether a child is to find the twin.

    There must be a twin, which a jack's hook lacks, and a packet that can go on instead.
    """
    match = turns.match
    is_child = match.game.blind and capture.seat in match.people and not turns.automatic
    has_twin = capture.cards[0][0] == capture.card[0]
    return is_child and has_twin and not match.over and renderer.view.hand_sizes[capture.seat] > 0


async def let_child_find(
    turns: Turns, renderer: Renderer, selection: Selection, pace: Pace, capture: Event
) -> None:
    """Wait for a tap on the twin, or on the packet."""
    if not _is_left_to_a_child(capture, turns, renderer):
        return
    cards = renderer.cards
    twin = capture.cards[0]
    found = asyncio.Event()

    def tapped(card: Card) -> None:
        if card in (twin, FACE_DOWN):
            selection.close()
            set_phase("busy")
            found.set()
        elif ms := pace.motion(WOBBLING):
            effects.wobble(cards.nodes[card], ms)

    await pace.wait_until_seen()
    pace.stop_hurrying()
    notices.announce(say("twin.find", card=capture.card))
    cards.flag("calling", (capture.card,))
    cards.flag("resting", (FACE_DOWN,))
    cards.set_attribute("role", dict.fromkeys(cards.nodes, "button"))
    cards.set_attribute("aria-label", {card: str(named(card)) for card in cards.nodes})
    selection.seek(tapped)
    set_phase("yours")
    glow = asyncio.get_event_loop().call_later(BEFORE_THE_GLOW, cards.flag, "glowing", (twin,))
    try:
        await found.wait()
    finally:
        glow.cancel()
