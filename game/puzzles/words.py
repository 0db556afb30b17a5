"""A puzzle's idea, and why a try failed, as sentences."""

from game.match.match import Match
from game.puzzles.idea import idea, tempting
from game.puzzles.puzzle import Puzzle, right_target, slip
from game.text.wording import say, sentences


def explanation(puzzle: Puzzle) -> str:
    (key, facts), (move, reached) = idea(puzzle), tempting(puzzle)
    if puzzle.record.game.flips:
        instead = say("puzzle.instead_points", card=move.card, count=reached)
    else:
        key_instead = "puzzle.instead_cards" if reached else "puzzle.instead_draw"
        instead = say(key_instead, card=move.card, count=-reached)
    return sentences(say(key, **facts), instead)


def failure(match: Match) -> str:
    """If the card was right and only its target wrong, this says so."""
    moves = slip(match.progress, match.occasion.preset_moves)
    assert moves is not None
    number, card = match.decisions().index(moves) + 1, match.record.moves[moves].card
    if missed := right_target(match.progress, match.occasion.preset_moves, moves):
        return say("puzzle.slip_target", number=number, card=card, other=missed)
    return say("puzzle.slip", number=number, card=card)
