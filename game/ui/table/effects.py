"""How big a capture is, and the label and sparks that show it."""

from math import cos, sin, tau

from game.rules.game import Game
from game.rules.view import Event
from game.text.html import Html, tag
from game.text.pictures import FISH
from game.text.wording import say
from game.ui.browser.dom import by_id, make, to_js
from game.ui.browser.types import Element
from game.ui.table.layout import Spot

BIG = {"points": 25, "cards": 7}
SPARKS = 10


def size(game: Game, worth: int) -> int:
    """Return 0 for a capture worth nothing, 1 for an ordinary one, and 2 for a big one."""
    return 0 if not worth else 1 if worth < BIG[game.unit] else 2


def stake(points: int) -> int:
    """Return how much a flip could take from the table, on the same scale."""
    return 0 if points < 10 else 1 if points < 20 else 2


def clear() -> None:
    by_id("flight").replaceChildren()


def _add(html: Html, x: float, y: float) -> Element:
    node = make(html)
    node.style.cssText = f"left:clamp(80px,{x:.0f}px,100vw - 80px);top:{y:.0f}px"
    by_id("flight").append(node)
    return node


def show_gain(event: Event, size: int, over: Spot, fish: bool, ms: float) -> None:
    """With `ms` at 0, nothing moves."""
    clear()
    stolen = event.kind == "stolen"
    if not (size or stolen):
        return
    words = say(f"rise.{event.kind}", count=event.worth) if size else say("counter.stolen")
    html = tag(f"b.rising.{event.kind}", fish and FISH, words, data_size=size)
    _rise(_add(html, over.centre[0], over.y), over, size == 2 and not stolen, ms)


def show_payment(payment: int, over: Spot, payers: list[Spot], taker: Spot, ms: float) -> None:
    """The red fives are named over the table, and each other seat's payment goes to the taker."""
    clear()
    html = tag("b.rising", say("rise.red_fives"), data_size=2)
    _rise(_add(html, *over.centre), over, True, ms)
    for payer in payers:
        (x, y) = payer.centre
        (to_x, to_y) = taker.centre
        coin = make(tag("b.coin", payment if ms else f"−{payment}"))
        coin.style.cssText = f"left:{x:.0f}px;top:{y:.0f}px"
        by_id("flight").append(coin)
        if ms:
            there = f"translate({to_x - x:.0f}px,{to_y - y:.0f}px)"
            frames = {"transform": ["scale(0)", "none", "none", there, f"{there} scale(0)"]}
            coin.animate(to_js(frames), to_js({"duration": ms, "fill": "forwards"}))


def _rise(label: Element, over: Spot, sparks: bool, ms: float) -> None:
    if not ms:
        return
    timing = to_js({"duration": ms, "easing": "ease-out", "fill": "forwards"})
    rise = ["translateY(10px) scale(.6)", "translateY(-12px)", "translateY(-22px)"]
    label.animate(to_js({"transform": rise, "opacity": [0, 1, 1, 1, 0]}), timing)
    for spark in range(SPARKS if sparks else 0):
        angle = tau * spark / SPARKS
        reach = 70 + 40 * (spark % 2)
        away = f"translate({reach * cos(angle):.0f}px,{reach * sin(angle):.0f}px) rotate(200deg)"
        frames = to_js({"transform": ["none", away], "opacity": [1, 1, 0]})
        _add(tag("i.spark"), *over.centre).animate(frames, timing)


def swell(node: Element, ms: float) -> None:
    node.animate(to_js({"transform": ["scale(1.5)", "none"]}), ms)


def count_out(cards: list[Element], ms: float) -> None:
    """Lift a haul's cards one after another."""
    for index, card in enumerate(cards):
        timing = {"duration": ms / 2, "delay": ms / 2 * index / len(cards)}
        card.animate(to_js({"transform": ["none", "translateY(-35%)", "none"]}), to_js(timing))


def wobble(card: Element, ms: float) -> None:
    card.animate(to_js({"rotate": ["0deg", "-5deg", "5deg", "0deg"]}), ms)
