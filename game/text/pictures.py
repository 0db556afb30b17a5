"""The drawings that need no words, the same whether the build or the page makes them."""

from functools import cache
from typing import Literal

from game.match.cast import characters
from game.match.match import Match
from game.rules.cards import FACE_DOWN, Card, is_red
from game.text.html import Attribute, Html, tag

# A face has pips, or one big rank and suit, or those at the left to show under another card.
Face = Literal["full", "small", "left"]


def use(name: str, **attributes: Attribute) -> Html:
    return tag("use", href=f"#{name}", **attributes)


KITTEN = tag("svg.kitten", use("kitten"), viewBox="0 0 100 140", aria_hidden=True)
FISH = tag("svg", use("fish"), viewBox="0 0 40 24", aria_hidden=True)
HEART = tag("svg", use("suit-H"), viewBox="-10 -10 20 20")


def colour(card: Card) -> str:
    return "red" if is_red(card) else "black"


def paper(width: int, height: int, radius: int) -> Html:
    """Paper is drawn, because a browser's forced dark mode blackens a CSS background."""
    return tag("rect.paper", width=width, height=height, rx=radius)


@cache
def face(card: Card, kind: Face = "full") -> Html:
    name = "back" if card == FACE_DOWN else f"face-{card}" if kind == "full" else f"small-{card}"
    drawing = use(name, x=-16 if kind == "left" and card != FACE_DOWN else None)
    return tag("svg", paper(100, 140, 9), drawing, viewBox="0 0 100 140", aria_hidden=True)


def icon(name: str) -> Html:
    return tag("svg.icon", use(f"icon-{name}"), aria_hidden=True)


def portrait(match: Match, seat: int) -> Html:
    """Draw a character's face, or for a person a seal with their initial or number."""
    if seat in match.people + match.friends:
        player = match.players[seat]
        mark = player.name[:1].upper() or (HEART if len(match.people) == 1 else player.number)
        return tag(
            f"span.portrait.person.{'' if player.human else 'friend'}", mark, aria_hidden=True
        )
    return character(characters(match.players).get(seat, "thief"))


def character(name: str) -> Html:
    drawing = use(f"portrait-{name}")
    return tag("span.portrait", tag("svg", drawing, viewBox="-36 22 72 72"), aria_hidden=True)
