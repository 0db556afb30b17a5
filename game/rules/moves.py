"""A move. Its notation, such as `3Hx7S`, is in game/formats/notation.py."""

from typing import NamedTuple

from game.rules.cards import Card


class Move(NamedTuple):
    card: Card
    target: Card | None = None  # the table card to take; None takes the default
