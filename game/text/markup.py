"""Cards as HTML, the same whether the build or the page draws them."""

from collections.abc import Iterable
from html import escape
from typing import Literal

from game.match.cast import characters
from game.match.match import Match
from game.rules.cards import FACE_DOWN, Card, is_red
from game.text.messages import Messages

# With pips; with one big rank and suit; or with those at the left, to show under another card.
Face = Literal["full", "small", "left"]

KITTEN = '<svg class="kitten" viewBox="0 0 100 140" aria-hidden="true"><use href="#kitten"/></svg>'
FISH = '<svg viewBox="0 0 40 24" aria-hidden="true"><use href="#fish"/></svg>'
HEART = '<svg viewBox="-10 -10 20 20"><use href="#suit-H"/></svg>'
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


def colour(card: Card) -> str:
    return "red" if is_red(card) else "black"


def _paper(width: int, height: int, radius: int) -> str:
    """Drawn, because a browser's forced dark mode blackens a CSS background."""
    return f'<rect class="paper" width="{width}" height="{height}" rx="{radius}"/>'


def face(card: Card, kind: Face = "full") -> str:
    name = "back" if card == FACE_DOWN else f"face-{card}" if kind == "full" else f"small-{card}"
    shift = ' x="-16"' if kind == "left" and card != FACE_DOWN else ""
    drawing = f'{_paper(100, 140, 9)}<use href="#{name}"{shift}/>'
    return f'<svg viewBox="0 0 100 140" aria-hidden="true">{drawing}</svg>'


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
        """A card in a sentence. It is drawn: as a character, phones may make a suit an emoji."""
        return (
            f'<b class="named {colour(card)}" role="img" aria-label="{self.spoken(card)}">'
            f"<span hidden>{card[0].replace('T', '10')}{SUIT_SIGNS[card[1]]}</span>"
            f'<svg viewBox="0 0 54 36">{_paper(54, 36, 6)}'
            f'<use href="#rank-{card[0]}" x="9" y="6.5"/>'
            f'<use href="#suit-{card[1]}" x="39.5" y="18"/></svg></b>'
        )

    def picture(self, card: Card, mark: str = "", kind: Face = "full") -> str:
        label = f'role="img" aria-label="{self.spoken(card)}"'
        return f'<span class="card {colour(card)} {mark}" {label}>{face(card, kind)}</span>'

    def strip(self, cards: Iterable[Card], points: dict[Card, int] | None = None) -> str:
        """Many cards in little room: a rank over a suit, and then the points if given."""

        def tile(card: Card) -> str:
            height = 84 if points else 66
            worth = f'<text x="18" y="78">{points[card]}</text>' if points else ""
            return (
                f'<svg class="corner {colour(card)}" viewBox="0 0 36 {height}" role="img" '
                f'aria-label="{self.spoken(card)}">{_paper(36, height, 5)}'
                f'<use href="#rank-{card[0]}" x="10" y="8"/>'
                f'<use href="#suit-{card[1]}" x="18" y="48"/>{worth}</svg>'
            )

        return f'<div class="strip">{"".join(map(tile, cards))}</div>'


def portrait(match: Match, seat: int) -> str:
    """A character's face; or for a person, a seal with their initial or number."""
    if seat in (*match.people, match.friend):
        player = match.players[seat]
        unnamed = HEART if len(match.people) == 1 else player.number
        look = "person" if player.human else "person friend"
        initial = escape(player.name[:1].upper()) or unnamed
        return f'<span class="portrait {look}" aria-hidden="true">{initial}</span>'
    name = characters(match.players).get(seat, "thief")
    drawing = f'<svg viewBox="-36 22 72 72"><use href="#portrait-{name}"/></svg>'
    return f'<span class="portrait" aria-hidden="true">{drawing}</span>'
