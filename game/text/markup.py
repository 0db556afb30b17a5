"""Cards as HTML, the same whether the build or the page draws them."""

from collections.abc import Iterable
from html import escape

from game.rules.cards import FACE_DOWN, Card, is_red
from game.text.messages import Messages

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


def colour(card: Card) -> str:
    return "red" if is_red(card) else "black"


def face(card: Card) -> str:
    drawing = "back" if card == FACE_DOWN else f"face-{card}"
    return f'<svg viewBox="0 0 100 140" aria-hidden="true"><use href="#{drawing}"/></svg>'


def icon(name: str) -> str:
    return f'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>'


class Wording:
    """A language's messages as markup (`html`) and as plain text for screen readers (`text`)."""

    def __init__(self, messages: dict[str, str]) -> None:
        self.messages = messages
        self.text = Messages(messages, self.spoken)
        self.html = Messages(messages, self.named, escape)

    def spoken(self, card: Card) -> str:
        if card == FACE_DOWN:
            return self.text("read.face_down")
        return self.text(
            "card", rank=self.text(f"rank.{card[0]}"), suit=self.text(f"suit.{card[1]}")
        )

    def named(self, card: Card) -> str:
        """A card in a sentence. The suit is drawn: as a character, phones may make it an emoji."""
        return (
            f'<b class="named {colour(card)}" role="img" aria-label="{self.spoken(card)}">'
            f"{card[0].replace('T', '10')}<span hidden>{SUIT_SIGNS[card[1]]}</span>"
            f'<svg viewBox="-10 -10 20 20"><use href="#suit-{card[1]}"/></svg></b>'
        )

    def picture(self, card: Card, mark: str = "") -> str:
        label = f'role="img" aria-label="{self.spoken(card)}"'
        return f'<span class="card {colour(card)} {mark}" {label}>{face(card)}</span>'

    def strip(self, cards: Iterable[Card], points: dict[Card, int] | None = None) -> str:
        """Many cards in little room: their corners only, each over its points if given."""
        corners = "".join(
            f'<span class="corner {colour(card)}">'
            f'<svg viewBox="1 1 29 60" role="img" aria-label="{self.spoken(card)}">'
            f'<use href="#rank-{card[0]}" x="7.5" y="8.5"/>'
            f'<use href="#suit-{card[1]}" x="15.5" y="47"/></svg>'
            f"{f'<small>{points[card]}</small>' if points else ''}</span>"
            for card in cards
        )
        return f'<div class="strip">{corners}</div>'
