"""A puzzle's heading, table and result: its task, its idea, and why a try failed."""

from game.match.match import Match
from game.puzzles.chapters import chapter_of, next_unsolved
from game.puzzles.idea import idea, tempting
from game.puzzles.mode import PuzzleTry
from game.puzzles.puzzle import Puzzle, right_target, slip
from game.storage.profile import Profile
from game.text.actions import TableAction
from game.text.game_details import moves_told
from game.text.html import tag
from game.text.views import Character, Choice, Ending, Heading, TableText
from game.text.wording import say, sentences

SOLUTION = Choice(TableAction.SOLUTION, "puzzle.solution", icon="hint")
RETRY = Choice(TableAction.REPLAY, "puzzle.retry")


def heading(plain: Heading, puzzle: Puzzle) -> Heading:
    title = say("puzzle.name", number=puzzle.number) if puzzle.number else say("puzzle.own")
    return plain._replace(title=title)


def table_text(plain: TableText, puzzle: Puzzle) -> TableText:
    game = puzzle.record.game
    return plain._replace(
        caption=say(f"chapter.{chapter_of(puzzle.number)}.name") if puzzle.number else "",
        target=puzzle.goal if game.flips else 0,
        task=say(f"puzzle.goal_{game.unit}", count=puzzle.goal),
        more=(SOLUTION,),
    )


def ending(plain: Ending, match: Match, attempt: PuzzleTry, profile: Profile) -> Ending:
    puzzle = attempt.puzzle
    solved = attempt.solved(match.progress)
    onward = Choice(f"#/puzzle/{next_unsolved(profile.solved(), puzzle.number)}", "puzzle.next")
    others: tuple[Choice, ...] = (Choice("#/puzzles", "puzzle.all"),)
    if solved:
        verdict = "puzzle.solved"
        main = (onward, RETRY)
        why = explanation(puzzle)
    elif puzzle.reached_by(match.progress):
        verdict = "puzzle.solution"
        main = (RETRY, onward)
        why = explanation(puzzle)
    else:
        verdict = "puzzle.failed"
        main = (RETRY, SOLUTION)
        why = failure(match)
        others = (onward, *others)
    return plain._replace(
        verdict=say(verdict),
        won=solved,
        face=Character("lin", "glad" if solved else "calm"),
        main=main,
        others=others,
        notes=(say("puzzle.aimed", count=puzzle.goal) if match.game.flips else plain.verdict,),
        shared_notes=(),
        story=tag("p#idea", why),
        details=tag("ol.log", moves_told(match, attempt.preset_moves + 1)),
    )


def explanation(puzzle: Puzzle) -> str:
    (key, facts) = idea(puzzle)
    (move, reached) = tempting(puzzle)
    if puzzle.record.game.flips:
        instead = say("puzzle.instead_points", card=move.card, count=reached)
    else:
        key_instead = "puzzle.instead_cards" if reached else "puzzle.instead_draw"
        instead = say(key_instead, card=move.card, count=-reached)
    return sentences(say(key, **facts), instead)


def failure(match: Match) -> str:
    """Return where the try went wrong.

    If the card was right and only its target wrong, this says so.
    """
    moves = slip(match.progress, match.preset_moves)
    assert moves is not None
    number = match.decisions().index(moves) + 1
    card = match.record.moves[moves].card
    if missed := right_target(match.progress, match.preset_moves, moves):
        return say("puzzle.slip_target", number=number, card=card, other=missed)
    return say("puzzle.slip", number=number, card=card)
