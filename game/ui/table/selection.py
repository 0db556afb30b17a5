"""Choosing a card: what each would take, aiming at a table card, and where the focus is."""

from collections.abc import Callable

from game.rules.cards import Card, Move
from game.ui.browser.dom import by_id, document, say, window
from game.ui.table.render import Renderer


class Selection:
    def __init__(self, renderer: Renderer, play: Callable[[Move], None]) -> None:
        self.open = False  # a card may be played
        self._wants_focus = False
        self._renderer = renderer
        self._cards = renderer.cards
        self._game = renderer.match.game
        self._play = play
        self._aim: Card | None = None
        self._place = 0  # of the card that Tab stops at

    @property
    def has_choice(self) -> bool:
        """Whether some card could take table cards of different worth."""
        game, view = self._game, self._renderer.view
        return self.open and any(
            len({game.worth(game.takes(view.table, way)) for way in game.choices(view.table, card)})
            > 1
            for card in view.hand
        )

    def offer(self) -> None:
        """Dress the cards for a person's turn."""
        cards, game, view = self._cards, self._game, self._renderer.view
        self.open = True
        takes = {card: game.takes(view.table, card) for card in view.hand}
        if not self._renderer.in_points:
            cards.mark("data-gold", {c: f"+{len(got) + 1}" for c, got in takes.items() if got})

        def label(card: Card) -> str:
            parts = [say.spoken(card)]
            if self._renderer.in_points and (points := game.worth((card,))):
                parts.append(say.text("unit.points", count=points))
            if taken := takes.get(card):
                unit = "points" if self._renderer.in_points else "cards"
                parts.append(say.text(f"read.takes_{unit}", cards=taken, count=len(taken) + 1))
            return say.messages["comma"].join(parts)

        cards.mark("aria-label", {card: label(card) for card in cards.nodes})
        table_role = "button" if self._renderer.in_points else "img"
        cards.mark(
            "role", dict.fromkeys(view.table, table_role) | dict.fromkeys(view.hand, "button")
        )
        self._show_aim()
        self._set_tab_stops()
        self._catch_focus()
        # On a touch screen, :hover sticks to wherever the last tap was.
        pointed = ":focus-visible" + ", :hover" * window.matchMedia("(hover: hover)").matches
        if node := cards.zones["hand"].querySelector(pointed):
            self.point_at(node.getAttribute("data-card"))

    def rest(self) -> None:
        self.open, self._aim = False, None
        for flag in ("wanted", "able", "hinted", "gold"):
            self._cards.flag(flag, ())
        for aid in ("data-odds", "aria-description"):
            self._cards.mark(aid, {})
        self._show_aim()

    def move_for(self, card: Card, target: Card | None = None) -> Move:
        """The card's default capture, unless it can take the table card that was chosen."""
        table, aimed = self._renderer.view.table, f"{card}x{target or self._aim}"
        legal = aimed in self._game.choices(table, card)
        differs = legal and self._game.takes(table, aimed) != self._game.takes(table, card)
        return aimed if differs else card

    def point_at(self, card: Card | None, target: Card | None = None) -> None:
        view = self._renderer.view
        held = card if self.open and card in view.hand else None
        self._cards.flag(
            "wanted", self._game.takes(view.table, self.move_for(held, target)) if held else ()
        )

    def choose(self, card: Card, target: Card | None = None) -> None:
        if not self.open:
            return
        hand = self._cards.cards["hand"]
        if card in hand:
            move, self._place = self.move_for(card, target), hand.index(card)
            self.open = False  # the table calls `rest` once the card has begun to move
            self._wants_focus = self._cards.nodes[card].matches(":focus-visible")
            if self._wants_focus and len(hand) > 1:  # pass it on before the card leaves
                self._cards.nodes[hand[self._place + 1 if card != hand[-1] else -2]].focus()
            self._play(move)
        elif self._renderer.in_points:
            self.aim_at(None if card == self._aim else card)

    def aim_at(self, card: Card | None) -> None:
        self._aim = card
        self._show_aim()

    def step(self, card: Card, key: str) -> None:
        """Move the focus: along a zone with left and right, between zones with up and down."""
        cards = self._cards.cards
        here, there = ("hand", "table") if card in cards["hand"] else ("table", "hand")
        if key in ("ArrowUp", "ArrowDown"):
            row, place = cards[there], self._place if there == "hand" else 0
        else:
            row = cards[here]
            ahead = {"ArrowLeft": row.index(card) - 1, "ArrowRight": row.index(card) + 1}
            place = (ahead | {"Home": 0, "End": -1})[key] % len(row)
        if row:
            card = row[min(place, len(row) - 1)]
            if card in cards["hand"]:
                self._place = cards["hand"].index(card)
            self._set_tab_stops()
            self._cards.nodes[card].focus()

    def keep_focus(self, wanted: bool = True) -> None:
        """Have the hand take the focus whenever it would otherwise be lost."""
        self._wants_focus = wanted
        self._catch_focus()

    def _catch_focus(self) -> None:
        adrift = document.activeElement.matches("body, #curtain") and not by_id("sheet").open
        if self.open and self._wants_focus and adrift:
            hand = self._cards.cards["hand"]
            self._cards.nodes[hand[min(self._place, len(hand) - 1)]].focus()

    def _set_tab_stops(self) -> None:
        hand, table = self._cards.cards["hand"], self._cards.cards["table"]
        stops = (*table[:1], *hand[min(self._place, len(hand) - 1) :][:1])
        self._cards.mark(
            "tabindex", {card: "0" if card in stops else "-1" for card in hand + table}
        )

    def _show_aim(self) -> None:
        view, aim = self._renderer.view, self._aim
        aimable = view.table if self._renderer.in_points and self.open else ()
        self._cards.mark("aria-pressed", {card: str(card == aim).lower() for card in aimable})
        able = (c for c in view.hand if aim and f"{c}x{aim}" in self._game.choices(view.table, c))
        self._cards.flag("able", tuple(able))
