"""A challenger's solo game beside the player's own. Scores come only from replaying the moves."""

from typing import NamedTuple

from game.formats.links import Challenge
from game.match.match import Match
from game.rules.cards import Card


class Turn(NamedTuple):
    card: Card
    score: int  # after it


def turns(match: Match, challenge: Challenge | None = None) -> list[Turn]:
    """Return the challenger's turns, or without a challenge the player's."""
    record = match.record._replace(moves=challenge.moves) if challenge else match.record
    scores = (match.game.scores(step.state)[0] for step in record.replay()[1:])
    return [Turn(move.card, score) for move, score in zip(record.moves, scores, strict=True)]


def partings(ours: list[Turn], theirs: list[Turn]) -> list[int]:
    """The turn, from 0, at which the two first played differently, and each that moved the gap."""
    gaps = [0, *(one.score - other.score for one, other in zip(ours, theirs, strict=True))]
    first = next((n for n, one in enumerate(ours) if one.card != theirs[n].card), None)
    return [n for n in range(len(ours)) if n == first or gaps[n + 1] != gaps[n]]
