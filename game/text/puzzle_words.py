"""A puzzle's goal, its idea and why a try failed, as sentences."""

from game.match.puzzles.attempt import Attempt
from game.match.puzzles.idea import idea, tempting
from game.text.messages import Messages


def goal(say: Messages, attempt: Attempt) -> str:
    if attempt.game.flips:
        return say("puzzle.goal_points", count=attempt.puzzle.goal)
    return say("puzzle.goal_cards")


def explanation(say: Messages, attempt: Attempt) -> str:
    (key, facts), (move, reached) = idea(attempt.puzzle), tempting(attempt.puzzle)
    if attempt.game.flips:
        instead = say("puzzle.instead_points", card=move.card, count=reached)
    else:
        key_instead = "puzzle.instead_cards" if reached else "puzzle.instead_draw"
        instead = say(key_instead, card=move.card, count=-reached)
    return say(key, **facts) + say.messages["space"] + instead


def failure(say: Messages, attempt: Attempt) -> str:
    """Of a try that is over, and didn't reach the goal."""
    moves = attempt.slip()
    assert moves is not None
    number = attempt.decisions().index(moves) + 1
    return say("puzzle.slip", number=number, card=attempt.record.moves[moves].card)
