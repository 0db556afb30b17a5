"""The flip: the stock's top card is lifted, turned and held up for everyone to see."""

from collections.abc import Callable

from game.rules.cards import FACE_DOWN, Card
from game.text.pictures import drawn
from game.ui.browser.dom import by_id, find, make, to_js
from game.ui.browser.types import Element
from game.ui.pace import Pace
from game.ui.table.layout import CLASSIC, LARGEST, TALL, Spot
from game.ui.table.motion import EASE, spot_of, transform

SMALLEST = 60  # pixels wide
# In milliseconds:
LIFTING = 130
HALF_A_TURN = 60
SUSPENSE = (0, 0, 380)  # by the size of the most that lies on the table
SHOWING = (200, 260, 600)  # by the size of what it takes


def over_stock() -> Spot:
    stock = find("#stock .card")
    return spot_of(stock, round(stock.getBoundingClientRect().width * 1.3))


def beside_thief() -> Spot:
    thief = find("#others .face").getBoundingClientRect()
    width = round(max(SMALLEST, thief.height * 0.8))
    return Spot(max(thief.x - width * 0.9, 4), thief.y + 2, width)


def over_hand() -> Spot:
    """Return where the flip is shown.

    The card is held over the hand, so that it hides neither the table nor the message.
    """
    hand = by_id("held").getBoundingClientRect()
    width = round(min(LARGEST, hand.width / 3.5, (hand.height - 8) / TALL))
    return Spot(hand.x + (hand.width - width) / 2, hand.y + 4, width)


def _hold_up(card: Card, stage: Spot) -> Element:
    node = make(drawn(card, classic=stage.width >= CLASSIC, id="flip"))
    node.style.cssText = f"left:{stage.x:.0f}px;top:{stage.y:.0f}px;--w:{stage.width}px"
    by_id("flight").append(node)
    return node


async def show(
    card: Card, stage: Spot, stake: int, catch: int, turned: Callable[[], None], pace: Pace
) -> None:
    """Only `stake`, which everyone knows, delays the turn."""
    if pace.motion(1):
        back = _hold_up(FACE_DOWN, stage)
        stock = transform(stage, spot_of(find("#stock .card")))
        back.animate(to_js({"transform": [stock, "none"], "easing": EASE}), pace.motion(LIFTING))
        await pace.wait(LIFTING)
        if SUSPENSE[stake]:
            angles = [0, *(-4, 4) * stake, 0]
            rocking = {"transform": [f"rotate({angle}deg)" for angle in angles]}
            back.animate(to_js(rocking), pace.motion(SUSPENSE[stake]))
            await pace.wait(SUSPENSE[stake])
        timing = {"duration": pace.motion(HALF_A_TURN), "fill": "forwards"}
        back.animate(to_js({"transform": ["none", "scale(0,1.08)"]}), to_js(timing))
        await pace.wait(HALF_A_TURN)
        back.remove()
    front = _hold_up(card, stage)
    if ms := pace.motion(HALF_A_TURN):
        front.animate(to_js({"transform": ["scale(0,1.08)", "none"]}), ms)
    turned()
    await pace.wait(HALF_A_TURN + SHOWING[catch])
    front.remove()
