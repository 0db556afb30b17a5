"""The move that a person is advised to make, and why. The guide and Hint both read it here."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coaching import guide
from game.match.match import Match
from game.players import coach, hints
from game.players.expert import best
from game.players.hints import Reason
from game.puzzles.puzzle import slip
from game.rules.moves import Move
from game.rules.view import View


class Advice(NamedTuple):
    move: Move | None  # There is none once a puzzle's goal is out of reach.
    reason: Reason


def advise(match: Match, view: View) -> Iterator[Advice | None]:
    """Think in short steps. The last advice is final."""
    game = match.game
    if match.allows.guide:
        yield guidance(match, view)
    elif not match.allows.open_cards:
        for values in coach.appraise(game, view):
            move = best(game, view, values) if values else None
            yield move and Advice(move, hints.reason(game, view, move))
    elif slip(match.progress, match.occasion.preset_moves) is None:
        move = next(match.thoughts(view.seat))
        yield Advice(move, Reason("puzzle.hint", {"card": move.card}))
    else:
        yield Advice(None, Reason("puzzle.too_late", {}))


def guidance(match: Match, view: View) -> Advice:
    move, target = guide.guided_move(match, -1), match.game.goals().get("target")
    facts = {"card": move.card, "cards": view.moves[move], "count": target}
    return Advice(move, Reason(f"lesson.{guide.idea(match)}", facts))
