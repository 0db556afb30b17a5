"""The move that a person is advised to make, and why."""

from collections.abc import Iterator

from game.match.match import Match
from game.players import coach, hints
from game.players.expert import best
from game.players.hints import Advice
from game.rules.view import View


def advise(match: Match, view: View) -> Iterator[Advice | None]:
    """Think in short steps. The last advice is final."""
    if advice := match.occasion.advice(match, view):
        yield advice
        return
    for values in coach.appraise(match.game, view):
        move = best(match.game, view, values) if values else None
        yield move and Advice(move, hints.reason(match.game, view, move))
