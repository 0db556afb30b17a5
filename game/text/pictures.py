"""The drawings that need no words, the same whether the build or the page makes them."""

from functools import cache

from game.cast.characters import characters
from game.cast.talk import Mood
from game.match.match import Match
from game.people import Person
from game.rules.cards import FACE_DOWN, Card, Cards, is_red
from game.rules.game import Game
from game.seats import Players, people_at
from game.text.html import Attribute, Html, tag


def use(name: str, **attributes: Attribute) -> Html:
    return tag("use", href=f"#{name}", **attributes)


FISH = tag("svg", use("fish"), viewBox="0 0 40 24", aria_hidden=True)
PORTRAIT_BOX = "-36 22 72 72"
HEART = tag("svg", use("suit-H"), viewBox="-10 -10 20 20")


def colour(card: Card) -> str:
    return "red" if is_red(card) else "black"


def paper(width: int, height: int, radius: int) -> Html:
    """Return a card's white ground.

    Paper is drawn, because a browser's forced dark mode blackens a CSS background.
    """
    return tag("rect.paper", width=width, height=height, rx=radius)


@cache
def face(card: Card, classic: bool = False) -> Html:
    name = f"classic-{card}" if classic else f"face-{card}"
    drawing = use("back" if card == FACE_DOWN else name)
    return tag("svg", paper(100, 140, 9), drawing, viewBox="0 0 100 140", aria_hidden=True)


def drawn(card: Card, classic: bool = False, **attributes: Attribute) -> Html:
    return tag(f"span.card.{colour(card)}", face(card, classic), **attributes)


def coins(game: Game, cards: Cards) -> dict[Card, str]:
    """Return the points of each card whose rank doesn't already say them."""
    worth = {card: str(game.worth((card,))) for card in cards}
    return {card: n for card, n in worth.items() if n not in ("0", card[0].replace("T", "10"))}


def icon(name: str) -> Html:
    return tag("svg.icon", use(f"icon-{name}"), aria_hidden=True)


def player_portrait(players: Players, seat: int) -> Html:
    if seat >= len(players) or players[seat].computer:
        return character(characters(players).get(seat, "thief"))
    return person_portrait(people_at(players)[seat])


def person_portrait(person: Person) -> Html:
    """Return a person's face.

    Someone who has only ever played alone has no animal yet, and gets a heart.
    """
    if not person.animal:
        return tag("span.portrait.seal", HEART, aria_hidden=True)
    return tag(
        "span.portrait", _drawing(person.animal), aria_hidden=True, data_colour=person.colour
    )


def _drawing(name: str) -> Html:
    return tag("svg", use(f"portrait-{name}"), viewBox=PORTRAIT_BOX)


def kitten(coat: int = 0) -> Html:
    drawing = tag("svg", use("kitten"), viewBox="0 30 100 110")
    return tag("span.portrait.kitten", drawing, aria_hidden=True, data_coat=coat)


def likeness(match: Match, seat: int) -> Html:
    """Return a player as they are seen at the table. At the pond, everyone is a kitten."""
    if match.game.blind:
        return kitten(coat=(seat - match.first_person) % match.game.seats)
    return portrait(match, seat)


def portrait(match: Match, seat: int) -> Html:
    return player_portrait(match.players, seat)


def character(name: str, mood: Mood | None = None) -> Html:
    return tag("span.portrait", _drawing(name), aria_hidden=True, data_mood=mood)
