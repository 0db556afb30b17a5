"""The face-up cards. Each keeps its node, rests where the layout says, and travels by transform."""

from collections.abc import Mapping
from typing import NamedTuple

from ..markup import colour, face
from ..rules.cards import Card, Cards
from . import layout
from .dom import Node, by_id, document, js, make, parse
from .layout import TALL, Spot

EASE = "cubic-bezier(.3,.7,.2,1)"
MARGIN = 6  # room in a zone for a card's ring and lift


class Entrance(NamedTuple):
    """How cards that weren't showing arrive."""

    source: Spot
    turning: bool = False
    gap: float = 0  # between one card and the next, in ms


def spot_of(node: Node, width: float = 0) -> Spot:
    """A card of some width, centred on any node."""
    box = node.getBoundingClientRect()
    width = width or box.width
    return Spot(box.x + (box.width - width) / 2, box.y + (box.height - width * TALL) / 2, width)


def transform(rest: Spot, at: Spot) -> str:
    """What makes a card that rests in one spot appear in another."""
    (x, y), (rest_x, rest_y) = at.centre, rest.centre
    return f"translate({x - rest_x:.1f}px,{y - rest_y:.1f}px) scale({at.width / rest.width:.3f})"


def place(node: Node, spot: Spot) -> None:
    node.style.cssText = f"left:{spot.x}px;top:{spot.y}px;--w:{spot.width}px"


class Felt:
    def __init__(self, as_row: bool) -> None:
        self._as_row = as_row
        self.zones = {z: document.querySelector(f"[data-zone={z}]") for z in ("hand", "table")}
        self.nodes: dict[Card, Node] = {}
        self.cards: dict[str, Cards] = {"hand": (), "table": ()}
        self.spots: dict[Card, Spot] = {}  # on the screen
        self._placed: dict[Card, Spot] = {}  # within the zone
        self._marks: dict[str, dict[Card, str]] = {}
        self._scrolled = 0.0
        self._showing: object = None
        for parent in (*self.zones.values(), by_id("flight")):
            parent.replaceChildren()

    def show(
        self,
        hand: Cards,
        table: Cards,
        ms: float = 0,
        entrance: Entrance | None = None,
        partner: Card | None = None,
    ) -> None:
        """With a `partner`, the newest table card lands on that one instead of in its own place."""
        if (hand, table, partner) == self._showing:
            return
        self._showing = (hand, table, partner)
        scrolled = self.zones["hand"].scrollLeft
        before = self.spots | {
            card: self.spots[card].shifted(self._scrolled - scrolled, 0)
            for card in self.cards["hand"]
        }
        self._scrolled = scrolled
        self.flag("dragged", ())
        boxes = {name: zone.getBoundingClientRect() for name, zone in self.zones.items()}
        for card in self.nodes.keys() - {*hand, *table}:
            self._forget(card).remove()
        arrivals, timing = 0, js({"duration": ms, "easing": EASE})
        for name, cards in (("table", table), ("hand", hand)):
            box = boxes[name]
            room = (max(box.width - 2 * MARGIN, 60), max(box.height - 2 * MARGIN, 40))
            spots = self._lay_out(name, cards, room, partner)
            left, top = box.x - (scrolled if name == "hand" else 0), box.y
            self._fill(name, cards)
            for card, spot in zip(cards, spots, strict=True):
                spot = spot.shifted(MARGIN, MARGIN)
                self.spots[card] = rest = spot.shifted(left, top)
                if self._placed.get(card) != spot:
                    self._placed[card] = spot
                    place(self.nodes[card], spot)
                if ms and card in before and before[card] != rest:
                    start = f'{{"transform":["{transform(rest, before[card])}","none"]}}'
                    self.nodes[card].animate(parse(start), timing)
                elif ms and card not in before and entrance:
                    self._enter(card, entrance, ms, arrivals * entrance.gap)
                    arrivals += 1
            if name == "hand":
                scrolls = any(spot.x + spot.width > room[0] + 1 for spot in spots)
                self.zones[name].classList.toggle("scrolls", scrolls)

    def disturb(self) -> None:
        """Have the next `show` place the cards again, even if they are the same ones."""
        self._showing = None

    def mark(self, attribute: str, values: Mapping[Card, str]) -> None:
        """Give these cards an attribute, and take it from the rest."""
        before = self._marks.get(attribute, {})
        self._marks[attribute] = now = {c: v for c, v in values.items() if c in self.nodes}
        for card in before.keys() - now.keys():
            self.nodes[card].removeAttribute(attribute)
        for card, value in now.items() - before.items():
            self.nodes[card].setAttribute(attribute, value)

    def flag(self, name: str, cards: Cards, value: str = "") -> None:
        self.mark(f"data-{name}", dict.fromkeys(cards, value))

    def hold(self, card: Card, spot: Spot) -> None:
        """Put a hand card under the pointer, until it is next shown."""
        self.flag("dragged", (card,))
        self.disturb()
        self.spots[card] = spot
        self._placed.pop(card, None)
        place(self.nodes[card], spot)

    def sweep(self, cards: Cards, to: Spot, ms: float, spin: float = 0) -> None:
        """Lift cards off the table and fly them to a pile. They stay in `#flight`, unseen."""
        self.disturb()
        self.cards["table"] = tuple(card for card in self.cards["table"] if card not in cards)
        for count, card in enumerate(cards):
            rest, node = self.spots[card], self._forget(card)
            node.removeAttribute("data-card")
            node.removeAttribute("tabindex")
            place(node, rest)
            by_id("flight").append(node)
            end = {"transform": f"{transform(rest, to)} rotate({spin}deg)", "opacity": 0}
            frames = [{"transform": "none"}, {"opacity": 1, "offset": 0.85}, end]
            delay = ms * 0.35 * count / len(cards)
            timing = {
                "duration": ms * 0.65,
                "delay": delay,
                "easing": "ease-in",
                "fill": "forwards",
            }
            node.animate(js(frames), js(timing))

    def _lay_out(
        self, name: str, cards: Cards, room: tuple[float, float], partner: Card | None
    ) -> list[Spot]:
        if name == "hand":
            return layout.hand(len(cards), *room)
        spots = layout.table(len(cards) - bool(partner), *room, self._as_row)
        if partner:
            under = spots[cards.index(partner)]
            spots.append(under.shifted(under.width * 0.33, under.width * 0.1))
        return spots

    def _fill(self, name: str, cards: Cards) -> None:
        """Move as few nodes as possible, since a node that moves loses the focus."""
        kept = tuple(card for card in self.cards[name] if card in cards)
        for card in cards[len(kept) if cards[: len(kept)] == kept else 0 :]:
            if card not in self.nodes:
                html = f'<div class="card {colour(card)}" data-card="{card}">{face(card)}</div>'
                self.nodes[card] = make(html)
            self.zones[name].append(self.nodes[card])
        self.cards[name] = cards

    def _forget(self, card: Card) -> Node:
        for marked in self._marks.values():
            marked.pop(card, None)
        self.spots.pop(card)
        self._placed.pop(card, None)
        return self.nodes.pop(card)

    def _enter(self, card: Card, entrance: Entrance, ms: float, delay: float) -> None:
        start = transform(self.spots[card], entrance.source)
        if entrance.turning:
            frames: list[dict[str, object]] = [
                {"transform": f"{start} scaleX(0)"},
                {"transform": f"{start} scale(1.2)", "offset": 0.25},
                {"transform": f"{start} scale(1.2)", "offset": 0.55, "easing": EASE},
            ]
            self._travel(card, frames, ms, easing="linear")
        else:
            frames = [{"transform": start, "opacity": 0}, {"opacity": 1, "offset": 0.2}]
            self._travel(card, frames, ms, delay)

    def _travel(
        self,
        card: Card,
        frames: list[dict[str, object]],
        ms: float,
        delay: float = 0,
        easing: str = EASE,
    ) -> None:
        timing = {"duration": ms, "delay": delay, "easing": easing, "fill": "backwards"}
        self.nodes[card].animate(js([*frames, {"transform": "none"}]), js(timing))
