"""The capture that a finished game is remembered by."""

from typing import NamedTuple

from game.match.match import Match
from game.rules.cards import Cards


class Catch(NamedTuple):
    gain: int
    seat: int
    cards: Cards
    flipped: bool


def catches(match: Match, moves: int) -> list[Catch]:
    """Return what one turn brought its player. A chain is one catch, and a steal is none."""
    found: list[Catch] = []
    flipped = False
    for event in match.progress.events(moves):
        flipped |= event.kind == "flipped"
        if event.kind in ("captured", "chained"):
            cards = event.cards + (found.pop().cards if event.kind == "chained" else ())
            found.append(Catch(match.game.gain(cards), event.seat, cards, flipped))
    return found


def best_moment(match: Match) -> Catch | None:
    """Return the richest catch that a person here made, or failing that, that anyone made."""
    turns = range(match.preset_moves + 1, len(match.record.moves) + 1)
    made = [catch for moves in turns for catch in catches(match, moves) if catch.gain]
    return max(made, key=lambda catch: (catch.seat in match.people, catch.gain), default=None)
