"""The list of puzzles, and the end of a try at one."""

from game.match.puzzles.attempt import Attempt
from game.match.puzzles.puzzle import SHIPPED, number_of_the_day
from game.storage.profile import Profile
from game.text import narration, puzzle_words
from game.ui.actions import TableAction
from game.ui.browser.dom import by_id
from game.ui.screens import result_panel
from game.ui.widgets import button, buttons, link, note
from game.ui.wording import say

STAGES = 5


def _next_unsolved(solved: set[int], after: int) -> int:
    later = ((after + ahead) % SHIPPED + 1 for ahead in range(SHIPPED))
    return next((number for number in later if number not in solved), after % SHIPPED + 1)


def of_the_day(profile: Profile) -> str:
    number = number_of_the_day(profile.now().date)
    words = (
        f"<b>{say.html('puzzle.today')}</b><small>{say.html('puzzle.name', number=number)}</small>"
    )
    return link(
        f"#/puzzle/{number}", words, "tick" if number in profile.solved() else "puzzle", "ribbon"
    )


def show_list(profile: Profile) -> None:
    solved, size = profile.solved(), SHIPPED // STAGES
    first = _next_unsolved(solved, 0)

    def cell(number: int) -> str:
        label = (
            f' aria-label="{say.html("puzzle.done", number=number)}"' if number in solved else ""
        )
        return f'<a href="#/puzzle/{number}"{label}>{number}</a>'

    def stage(place: int) -> str:
        numbers = range(place * size + 1, (place + 1) * size + 1)
        return (
            f"<details {'open' if first in numbers else ''}>"
            f"<summary>{say.html(f'puzzle.stage_{place}')} "
            f"<small>{len(solved.intersection(numbers))}/{size}</small></summary>"
            f'<div class="numbers">{"".join(map(cell, numbers))}</div></details>'
        )

    by_id("list-title").textContent = say.text("puzzle.title")
    by_id("kept").innerHTML = (
        note(say.html("puzzle.about"))
        + buttons(
            link(f"#/puzzle/{first}", say.html("puzzle.name", number=first), "play", "primary")
        )
        + of_the_day(profile)
        + "".join(map(stage, range(STAGES)))
    )


def show_result(profile: Profile, attempt: Attempt) -> bool:
    """True if the player solved it."""
    number, won = attempt.puzzle.number, attempt.solved and not attempt.automatic
    onward = f"#/puzzle/{_next_unsolved(profile.solved(), number)}"
    look = ("beside", "primary") if won else ("primary", "beside")
    actions = [
        button(TableAction.REPLAY, say.html("puzzle.retry"), look=look[0]),
        ""
        if attempt.solved
        else button(TableAction.SOLUTION, say.html("puzzle.solution"), look="beside"),
        link(onward, say.html("puzzle.next"), look=look[1] if attempt.solved else ""),
    ]
    told = puzzle_words.explanation if attempt.solved else puzzle_words.failure
    turns = range(attempt.given + 1, len(attempt.record.moves) + 1)
    log = "".join(f"<li>{narration.turn(say.html, attempt, attempt.events(n))}</li>" for n in turns)
    result_panel.show(
        attempt.scores[attempt.seat],
        say.html(
            "puzzle.solved" if won else "puzzle.solution" if attempt.solved else "puzzle.failed"
        ),
        [
            say.html("puzzle.aimed", count=attempt.puzzle.goal)
            if attempt.game.flips
            else narration.verdict(say.html, attempt)
        ],
        f'<p id="idea">{told(say.html, attempt)}</p><ol class="log">{log}</ol>',
        buttons(*(actions[::-1] if won else actions), link("#/puzzles", say.html("puzzle.all"))),
        won,
    )
    return won
