"""Choosing a card at a shared table, by its place at an edge."""

from collections.abc import Callable
from typing import NamedTuple

from game.match.match import Match
from game.rules.cards import FACE_DOWN
from game.rules.moves import Move
from game.shared_table.edges import move_at
from game.ui.browser.dom import attribute, document, find
from game.ui.browser.types import Element
from game.ui.table.selection import Selection

BACK = "[data-edge] [data-place]"


class Back(NamedTuple):
    seat: int
    place: int

    @classmethod
    def of(cls, node: Element) -> "Back":
        edge = node.closest("[data-edge]")
        assert edge
        return cls(int(attribute(edge, "data-edge")), int(attribute(node, "data-place")))

    @property
    def node(self) -> Element:
        return find(f'[data-edge="{self.seat}"] [data-place="{self.place}"]')


class Backs:
    def __init__(self, match: Match, selection: Selection, play: Callable[[Move], None]) -> None:
        self._match = match
        self._selection = selection
        self._play = play

    def can_play(self, back: Back) -> bool:
        return self._selection.open and back.seat == self._match.turn

    def choose(self, back: Back, by_touch: bool) -> None:
        """A finger's first tap only raises a back, since nobody can see what a slip would play."""
        if not self.can_play(back):
            return
        if self._selection.seeking:
            self._selection.seeking(FACE_DOWN)
        elif by_touch and not (self._match.game.blind or back.node.matches("[data-raised]")):
            self.lower()
            back.node.setAttribute("data-raised", "")
        elif move := move_at(self._match, back.seat, back.place, self._selection.aim):
            self._selection.open = False
            self._play(move)

    def lower(self) -> None:
        for node in document.querySelectorAll("[data-raised]"):
            node.removeAttribute("data-raised")

    def take_focus(self) -> None:
        """Someone at a keyboard goes on from the edge whose turn it is."""
        if document.activeElement.matches(f".keyboard :is(body, {BACK})"):
            find(f'[data-edge="{self._match.turn}"] [data-place]').focus()
