"""Choosing a card: what each would take, aiming at a table card, and where the focus is."""

from collections.abc import Callable
from enum import Enum, auto

from game.rules.cards import FACE_DOWN, Card
from game.rules.moves import Move
from game.text import speech
from game.text.actions import TableAction
from game.text.widgets import button
from game.text.wording import named, say
from game.ui import sheet
from game.ui.browser.dom import attribute, document, media
from game.ui.table.render import Renderer

FOCUSED_BY_KEY = ".keyboard :focus-visible"
KEEPS_FOCUS = "select, input, #welcome, [data-zone=hand] [data-card]"


class Focus(Enum):
    """Where the focus goes at the next turn."""

    STAYS = auto()
    HAND = auto()  # as a whole, so that a screen reader names no card before the turn's news
    CARD = auto()  # for someone who plays by the arrows


class Selection:
    def __init__(self, renderer: Renderer, play: Callable[[Move], None]) -> None:
        self.open = False  # a card may be played
        self.seeking: Callable[[Card], None] | None = None  # takes each tap, in place of a move
        self._next_focus = Focus.STAYS
        self._renderer = renderer
        self._cards = renderer.cards
        self._game = renderer.match.game
        self._in_points = self._game.unit == "points"
        self._play = play
        self.aim: Card | None = None
        self._index = 0  # of the card that Tab stops at

    @property
    def has_choice(self) -> bool:
        """Whether some card could take table cards of different worth."""
        worth = self._game.worth
        moves = self._renderer.view.moves
        return any(worth(taken) != worth(moves[Move(move.card)]) for move, taken in moves.items())

    def can_play(self, card: Card | None) -> bool:
        if self.seeking:
            return card == FACE_DOWN
        return self.open and card is not None and Move(card) in self._renderer.view.moves

    def offer(self) -> list[str]:
        """Mark and label the cards for a person's turn, and return its choices in words."""
        cards = self._cards
        view = self._renderer.view
        self.open = True
        takes = {card: view.moves[Move(card)] for card in view.hand}
        if self._renderer.settings["marks"] == "on":
            counts = {card: str(len(got) + 1) for card, got in takes.items() if got}
            cards.set_attribute(
                "data-takes", dict.fromkeys(counts, "") if self._in_points else counts
            )

        roles = dict.fromkeys(view.table, "button" if self._in_points else "img")
        cards.set_attribute("role", roles | dict.fromkeys(view.hand, "button"))
        self._show_aim()
        self._set_tab_stops()
        choices = self._label()
        self._restore_focus()
        # On a touch screen, :hover stays wherever the last tap was.
        pointed = f"{FOCUSED_BY_KEY}, :hover" if media("(hover: hover)") else FOCUSED_BY_KEY
        if node := cards.zones["hand"].querySelector(pointed):
            self.point_at(attribute(node, "data-card"))
        return choices

    def seek(self, tapped: Callable[[Card], None]) -> None:
        self.open = True
        self.seeking = tapped
        self._set_tab_stops()

    def close(self) -> None:
        self.open = False
        self.aim = None
        self.seeking = None
        self._renderer.write("choices")
        for flag in ("wanted", "able", "hinted", "takes", "glowing", "calling", "resting"):
            self._cards.flag(flag, ())
        for aid in ("data-odds", "aria-description"):
            self._cards.set_attribute(aid, {})
        self._show_aim()

    def point_at(self, card: Card | None, target: Card | None = None) -> None:
        """Mark what a hand card would take."""
        if self.seeking:
            return
        moves = self._renderer.view.moves
        taken = moves[self._move_for(card, target)] if card and self.can_play(card) else ()
        self._cards.flag("wanted", taken)

    def choose(self, card: Card, target: Card | None = None, focus: Focus = Focus.STAYS) -> None:
        """Play a hand card, or aim at a table card."""
        if self.seeking:
            self.seeking(card)
        elif self.can_play(card):
            hand = self._cards.in_zone["hand"]
            move = self._move_for(card, target)
            self._index = hand.index(card)
            self.open = False  # the table calls `close` once the card has begun to move
            self._next_focus = focus
            if focus != Focus.STAYS:  # It would be lost when the card leaves.
                self._cards.zones["hand"].focus()
            self._play(move)
        elif self.open and self._in_points:
            self.aim_at(None if card == self.aim else card)
            if focus == Focus.CARD:
                self._focus_taker(card)

    def choose_numbered(self, number: int) -> None:
        if self.seeking:
            self.seeking(FACE_DOWN)
        for move in speech.choices(self._game, self._renderer.view)[number - 1 : number]:
            self.choose(move.card, focus=Focus.HAND)

    def aim_at(self, card: Card | None) -> None:
        self.aim = card
        self._show_aim()
        self._label()

    def move_focus(self, card: Card, key: str) -> None:
        """Along a zone with left and right, and between zones with up and down."""
        zones = self._cards.in_zone
        here, there = ("hand", "table") if card in zones["hand"] else ("table", "hand")
        if key in ("ArrowUp", "ArrowDown"):
            row = zones[there]
            index = self._index if there == "hand" else 0
        else:
            row = zones[here]
            ahead = {"ArrowLeft": row.index(card) - 1, "ArrowRight": row.index(card) + 1}
            index = (ahead | {"Home": 0, "End": -1})[key] % len(row)
        if row:
            card = row[min(index, len(row) - 1)]
            if card in zones["hand"]:
                self._index = zones["hand"].index(card)
            self._set_tab_stops()
            self._cards.nodes[card].focus()

    def take_focus(self, focus: Focus = Focus.HAND) -> None:
        """Move the focus, now or at the next turn, so that the keys work as they are announced."""
        self._next_focus = focus
        self._restore_focus()

    def _focus_taker(self, target: Card) -> None:
        """Go back to the hand, at a card that can take this one if there is any."""
        hand = self._cards.in_zone["hand"]
        takers = (card for card in hand if Move(card, target) in self._renderer.view.moves)
        self._index = hand.index(next(takers, hand[0]))
        self._set_tab_stops()
        self.take_focus(Focus.CARD)

    def _move_for(self, card: Card, target: Card | None = None) -> Move:
        """Return the card's move onto that table card, or else the one aimed at, or its default."""
        moves = self._renderer.view.moves
        plain = Move(card)
        chosen = (Move(card, candidate) for candidate in (target, self.aim) if candidate)
        aimed = next((move for move in chosen if move in moves), plain)
        return aimed if moves[aimed] != moves[plain] else plain

    def _label(self) -> list[str]:
        """Say what each card would take, with any aim, and return the numbered choices."""
        view = self._renderer.view
        game = self._game

        def label(card: Card) -> str:
            parts = [named(card)]
            if self._in_points and (points := game.worth((card,))):
                parts.append(say("unit.points", count=points))
            if card in view.hand and (taken := view.moves[self._move_for(card)]):
                parts.append(say(f"read.takes_{game.unit}", cards=taken, count=len(taken) + 1))
            return say("comma").join(parts)

        self._cards.set_attribute("aria-label", {card: label(card) for card in self._cards.nodes})
        moves = (self._move_for(move.card) for move in speech.choices(game, view))
        told = [speech.choice(game, view, move, n) for n, move in enumerate(moves, 1)]
        # A phone has no keys, so its screen reader gets the same choices as buttons.
        numbered = (
            button(TableAction.CHOOSE, str(words), n, tabindex=-1)
            for n, words in enumerate(told, 1)
        )
        self._renderer.write("choices", numbered)
        return told

    def _restore_focus(self) -> None:
        hand = self._cards.in_zone["hand"]
        if not (self.open and hand) or self._next_focus == Focus.STAYS:
            return
        if not (sheet.is_open() or document.activeElement.closest(KEEPS_FOCUS)):
            card = self._cards.nodes[hand[min(self._index, len(hand) - 1)]]
            (card if self._next_focus == Focus.CARD else self._cards.zones["hand"]).focus()
        self._next_focus = Focus.STAYS

    def _set_tab_stops(self) -> None:
        hand = self._cards.in_zone["hand"]
        table = self._cards.in_zone["table"]
        stops = (*table[:1], *hand[min(self._index, len(hand) - 1) :][:1])
        self._cards.set_attribute(
            "tabindex", {c: "0" if c in stops else "-1" for c in hand + table}
        )

    def _show_aim(self) -> None:
        view = self._renderer.view
        aim = self.aim
        aimable = view.table if self._in_points and self.open else ()
        self._cards.set_attribute(
            "aria-pressed", {card: str(card == aim).lower() for card in aimable}
        )
        self._cards.flag("able", tuple(m.card for m in view.moves if aim and m.target == aim))
