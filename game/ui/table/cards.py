"""The face-up cards' elements. Each card keeps its element as it moves between zones."""

from collections.abc import Callable, Mapping
from functools import partial

from game.rules.cards import FACE_DOWN, Card, Cards
from game.text.html import tag
from game.text.pictures import FISH, colour, face
from game.ui.browser.dom import by_id, fill, find, make
from game.ui.browser.types import Element
from game.ui.table import layout, motion
from game.ui.table.layout import CLASSIC, PROUD, TALL, Arrangement, Spot
from game.ui.table.motion import Entrance, MotionQueue, Way

MARGIN = 6  # room in a zone for a card's ring and lift
RAISED = PROUD + 0.2  # This is in card widths, as hand.css has it.

Animate = Callable[[Element], None]


def _place(node: Element, spot: Spot, animate: Animate | None = None) -> None:
    position = f"left:{spot.x:.1f}px;top:{spot.y:.1f}px;--w:{spot.width}px"
    if spot.angle:
        position += f";transform:rotate({spot.angle}deg)"
    node.style.cssText = position
    if animate:
        animate(node)


class CardNodes:
    def __init__(self, arrangement: Arrangement, seen_from_all_sides: bool) -> None:
        self.packet = (0, 1)  # In a blind game, this is whose packet is the hand, of how many.
        self._kept_places: Cards | None = None  # during a turn, with those of cards that have gone
        self._arrangement = arrangement
        self._least_classic = 0 if seen_from_all_sides else CLASSIC  # It has two corners.
        self._classic: set[Card] = set()
        self.zones = {z: find(f"[data-zone={z}]") for z in ("hand", "table")}
        self.nodes: dict[Card, Element] = {}
        self.in_zone: dict[str, Cards] = {"hand": (), "table": ()}
        self.spots: dict[Card, Spot] = {}  # on the screen
        self.queue = MotionQueue()
        self._placed: dict[Card, Spot] = {}  # within the zone
        self._attributes: dict[str, dict[Card, str]] = {}
        self._swept: list[Element] = []
        self._poles: list[float] = []
        self._boxes: dict[str, tuple[float, ...]] = {}
        self._showing: object = None
        for parent in (*self.zones.values(), by_id("flight"), by_id("scenery")):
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
        if (hand, table, partner, self.packet) == self._showing:
            return
        self._showing = (hand, table, partner, self.packet)
        before = self._boxes
        self._boxes = self._measure()
        for name, box in before.items():  # the page or the hand may have been scrolled
            x = self._boxes[name][0] - box[0]
            y = self._boxes[name][1] - box[1]
            self.spots |= {card: self.spots[card].shifted(x, y) for card in self.in_zone[name]}
        self.flag("held", ())
        for card in self.nodes.keys() - {*hand, *table}:
            self.queue.start_now(card)
            self._forget(card).remove()
        for name, cards in (("table", table), ("hand", hand)):
            left, top, width, height = self._boxes[name]
            crossing = {card for card in cards if card in self.spots} - {*self.in_zone[name]}
            self._fill(name, cards)
            spots = self._lay_out(name, cards, width, height, partner)
            has_coins = layout.has_room_for_coins(spots if name == "hand" else spots[:1])
            self.zones[name].classList.toggle("no-coins", not has_coins)
            for card, spot in zip(cards, spots, strict=True):
                self._choose_face(card, classic=spot.width >= self._least_classic)
                animated = self._move(card, spot, spot.shifted(left, top), ms, entrance)
                if not animated or card in crossing:
                    self.queue.start_now(card)
            if name == "hand":
                scrolls = any(spot.x + spot.width > width - MARGIN + 1 for spot in spots)
                self.zones[name].classList.toggle("scrolls", scrolls)
            elif self._arrangement != Arrangement.GROUP:
                self._show_poles(spots, width, height)
        self.queue.run()

    def keep_places(self) -> None:
        """Until `close_up`, a card that leaves the group leaves a gap."""
        self._kept_places = self.in_zone["table"]

    def close_up(self) -> None:
        """The gaps go when the cards are next shown."""
        self._kept_places = None
        self._showing = None

    def zones_changed(self) -> bool:
        """Whether a zone has moved or changed size since the cards were placed."""
        if changed := bool(self._boxes) and self._measure() != self._boxes:
            self._showing = None
        return changed

    def set_attribute(self, attribute: str, values: Mapping[Card, str]) -> None:
        """Give these cards an attribute, and take it from the rest."""
        before = self._attributes.get(attribute, {})
        self._attributes[attribute] = now = {c: v for c, v in values.items() if c in self.nodes}
        for card in before.keys() - now.keys():
            self.nodes[card].removeAttribute(attribute)
        for card, value in now.items() - before.items():
            self.nodes[card].setAttribute(attribute, value)

    def flag(self, name: str, cards: Cards, value: str = "") -> None:
        self.set_attribute(f"data-{name}", dict.fromkeys(cards, value))

    def pick_up(self, card: Card) -> None:
        """Raise a hand card, until it is next shown."""
        if not self._attributes.get("data-held"):  # a dragged card is up already
            rise = 0 if card == FACE_DOWN else RAISED * self.spots[card].width
            self._hold(card, "raised", self.spots[card].shifted(0, -rise))

    def drag(self, card: Card, spot: Spot) -> None:
        """Put a hand card under the pointer, until it is next shown."""
        self._hold(card, "dragged", spot)
        self._placed.pop(card, None)
        _place(self.nodes[card], spot)

    def comes_from(self, card: Card, spot: Spot) -> None:
        """Have a card that isn't on show yet slide in from there."""
        self.spots[card] = spot

    def sweep(self, ways: Mapping[Card, Way], to: Spot, ms: float) -> None:
        """Fly cards from the table to a pile. Their nodes stay, unseen, until `remove_swept`."""
        self._showing = None
        self.in_zone["table"] = tuple(card for card in self.in_zone["table"] if card not in ways)
        for count, (card, way) in enumerate(ways.items()):
            self.queue.start_now(card)
            rest = self.spots[card]
            node = self._forget(card)
            node.removeAttribute("data-card")
            self._swept.append(node)
            if way == "leaps":
                fill(node, FISH)
                node.className = "card leaping"
            delay = ms * 0.25 * count / len(ways)
            self.queue.add(card, partial(motion.leave, rest, to, way, ms * 0.65, delay, node))
        self.queue.run()

    def remove_swept(self) -> None:
        while self._swept:
            self._swept.pop().remove()

    def _hold(self, card: Card, how: str, spot: Spot) -> None:
        self.flag("held", (card,), how)
        self.spots[card] = spot
        self._showing = None

    def _measure(self) -> dict[str, tuple[float, ...]]:
        boxes: dict[str, tuple[float, ...]] = {}
        for name, zone in self.zones.items():
            box = zone.getBoundingClientRect()
            boxes[name] = (box.x - zone.scrollLeft, box.y, box.width, box.height)
        return boxes

    def _show_poles(self, spots: list[Spot], width: float, height: float) -> None:
        """Put a pole under each row of cards, or a line above it."""
        if self._arrangement == Arrangement.LINE:
            first = layout.line(1, width - 2 * MARGIN, height - 2 * MARGIN)[0]
            levels = sorted({spot.y for spot in spots}) or [first.y + MARGIN]
        else:
            levels = sorted({spot.y + spot.width * TALL for spot in spots}) or [height * 0.7]
        if levels != self._poles:
            self._poles = levels
            by_id("scenery").replaceChildren()
            for level in levels:
                by_id("scenery").append(pole := make(tag("i")))
                pole.style.cssText = f"left:0;top:{level:.0f}px"

    def _lay_out(
        self, name: str, cards: Cards, width: float, height: float, partner: Card | None
    ) -> list[Spot]:
        room = (max(width - 2 * MARGIN, 60), max(height - 2 * MARGIN, 40))
        if cards == (FACE_DOWN,):
            spots = [layout.packets(self.packet[1], *room)[self.packet[0]]]
        elif name == "hand":
            spots = layout.hand(len(cards), *room)
        elif self._arrangement == Arrangement.GROUP:
            spots = self._in_group(cards, room, partner)
        elif self._arrangement == Arrangement.LINE:
            spots = layout.line(len(cards), *room)
        else:
            spots = layout.table(len(cards), *room)
        return [spot.shifted(MARGIN, MARGIN) for spot in spots]

    def _in_group(
        self, cards: Cards, room: tuple[float, float], partner: Card | None
    ) -> list[Spot]:
        laid = cards[:-1] if partner else cards
        places = laid
        if self._kept_places is not None:
            places = self._kept_places = layout.filling_gaps(self._kept_places, laid)
        grid = layout.group(len(places), *room)
        spots = [grid[places.index(card)] for card in laid]
        if partner:
            spots.append(layout.on_top_of(spots[cards.index(partner)], room[0]))
        return spots

    def _choose_face(self, card: Card, classic: bool) -> None:
        if classic != (card in self._classic):
            self._classic ^= {card}
            fill(self.nodes[card], face(card, classic))
            self.nodes[card].classList.toggle("classic", classic)

    def _move(
        self, card: Card, spot: Spot, rest: Spot, ms: float, entrance: Entrance | None
    ) -> bool:
        """Queue the card's move to `spot` in its zone (`rest` on the screen). True if animated."""
        start = self.spots.get(card)
        animate = None
        if ms and start and start != rest and card != FACE_DOWN:
            animate = partial(motion.slide, start, rest, ms)
        elif ms and not start and entrance:
            animate = partial(motion.enter, entrance, rest, ms)
        if animate or self._placed.get(card) != spot:
            self.queue.add(card, partial(_place, self.nodes[card], spot, animate))
        self.spots[card] = rest
        self._placed[card] = spot
        return bool(animate)

    def _fill(self, name: str, cards: Cards) -> None:
        """Move as few nodes as possible: one that moves loses the focus, and is drawn afresh."""
        kept = [card for card in self.in_zone[name] if card in cards]
        after: Element | None = None
        for card in reversed(cards):
            if card not in self.nodes:
                self.nodes[card] = make(tag(f"div.card.{colour(card)}", face(card), data_card=card))
            if kept and kept[-1] == card:
                kept.pop()
            else:
                kept = [other for other in kept if other != card]
                self.zones[name].insertBefore(self.nodes[card], after)
            after = self.nodes[card]
        self.in_zone[name] = cards

    def _forget(self, card: Card) -> Element:
        for marked in self._attributes.values():
            marked.pop(card, None)
        self.spots.pop(card)
        self._placed.pop(card, None)
        self._classic.discard(card)
        return self.nodes.pop(card)
