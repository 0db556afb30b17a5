"""The language in use: `say` fills in its messages, and cards are named in it."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.rules.cards import FACE_DOWN, Card
from game.text.html import Html, illustrated, tag
from game.text.messages import Messages, run_together
from game.text.pictures import colour, face, paper, use

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


@cache
def named(card: Card) -> str:
    """Name a card in a sentence. It is drawn, since phones may turn a suit's sign into an emoji."""
    if card == FACE_DOWN:
        return say("read.face_down")
    name = say("card", rank=say(f"rank.{card[0]}"), suit=say(f"suit.{card[1]}"))
    marks = use(f"rank-{card[0]}", x=9, y=6.5), use(f"suit-{card[1]}", x=39.5, y=18)
    to_copy = tag("span", card[0].replace("T", "10"), SUIT_SIGNS[card[1]], hidden=True)
    parts = to_copy, tag("svg", paper(54, 36, 6), marks, viewBox="0 0 54 36")
    return illustrated(name, tag(f"b.named.{colour(card)}", parts, role="img", aria_label=name))


say = Messages({}, named)


def set_language(words: Mapping[str, str]) -> None:
    say.words = words
    named.cache_clear()


def sentences(*parts: str) -> str:
    return run_together(parts, say("space"))


def picture(card: Card, css_class: str = "") -> Html:
    selector = f"span.card.{colour(card)}.{css_class}"
    return tag(selector, face(card), role="img", aria_label=named(card))


def strip(cards: Iterable[Card], points: Mapping[Card, int] | None = None) -> Html:
    """Show many cards in little room, each as a rank over a suit and any points."""

    def tile(card: Card) -> Html:
        marks = use(f"rank-{card[0]}", x=10, y=8), use(f"suit-{card[1]}", x=18, y=48)
        height, worth = (84, tag("text", points[card], x=18, y=78)) if points else (66, None)
        parts = (paper(36, height, 5), marks, worth)
        box = f"0 0 36 {height}"
        return tag(
            f"svg.corner.{colour(card)}", parts, viewBox=box, role="img", aria_label=named(card)
        )

    return tag("div.strip", map(tile, cards))
