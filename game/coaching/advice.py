"""The move that a person is advised to make, and why."""

from collections.abc import Iterator

from game.match.match import Match
from game.players import coach, hints
from game.players.expert import Values, best
from game.players.hints import Advice, Reason
from game.rules.game import Game
from game.rules.view import View


def advise(match: Match, view: View) -> Iterator[Advice | None]:
    """Think in short steps. The last advice is final."""
    if match.script:
        yield match.script.advice(match.progress, view)
        return
    for values in coach.appraise(match.game, view):
        yield _hint(match.game, view, values) if values else None


def _hint(game: Game, view: View, values: Values) -> Advice:
    move = best(game, view, values)
    if not (other := hints.obvious_other(game, view, move)):
        return Advice(move, Reason("hint.only", {"card": move.card}))
    margin = coach.decision(game, view, other, values).cost
    return Advice(move, hints.compare(game, view, move, other, margin))
