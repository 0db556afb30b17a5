"""What is said of a puzzle: its task, its idea, and why a try failed."""

from game.match.match import Match
from game.puzzles.chapters import chapter_of, next_unsolved
from game.puzzles.idea import idea, tempting
from game.puzzles.puzzle import Puzzle, right_target, slip
from game.storage.profile import Profile
from game.text.actions import TableAction
from game.text.summary import Choice, Summary
from game.text.wording import say, sentences

SOLUTION = Choice(TableAction.SOLUTION, "puzzle.solution")
RETRY = Choice(TableAction.REPLAY, "puzzle.retry")


def describe(summary: Summary, puzzle: Puzzle) -> None:
    game = puzzle.record.game
    summary.title = say("puzzle.own")
    if puzzle.number:
        summary.title = say("puzzle.name", number=puzzle.number)
        summary.caption = say(f"chapter.{chapter_of(puzzle.number)}.name")
    summary.goal = puzzle.goal if game.flips else 0
    summary.task = say(f"puzzle.goal_{game.unit}", count=puzzle.goal)
    summary.more = [SOLUTION]


def describe_end(
    summary: Summary, match: Match, puzzle: Puzzle, solved: bool, profile: Profile
) -> None:
    onward = Choice(f"#/puzzle/{next_unsolved(profile.solved(), puzzle.number)}", "puzzle.next")
    summary.notes = [say("puzzle.aimed", count=summary.goal) if summary.goal else summary.verdict]
    summary.shared_notes, summary.others = [], [Choice("#/puzzles", "puzzle.all")]
    summary.won, summary.face = solved, ("lin", "glad" if solved else "calm")
    if puzzle.reached_by(match.progress):
        summary.verdict = say("puzzle.solved" if solved else "puzzle.solution")
        summary.main = [onward, RETRY] if solved else [RETRY, onward]
        summary.explanation = explanation(puzzle)
    else:
        summary.verdict, summary.main = say("puzzle.failed"), [RETRY, SOLUTION]
        summary.others.insert(0, onward)
        summary.explanation = failure(match)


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
