"""The list of puzzles."""

from game.match.puzzles.puzzle import SHIPPED, next_unsolved, number_of_the_day
from game.storage.profile import Profile
from game.text.html import Html, tag
from game.text.wording import say
from game.ui.markup.widgets import Titled, button, buttons, note

STAGES = 5


def of_the_day(profile: Profile) -> Html:
    number = number_of_the_day(profile.now().date)
    words = tag("b", say("puzzle.today")), tag("small", say("puzzle.name", number=number))
    sign = "tick" if number in profile.solved() else "puzzle"
    return button(f"#/puzzle/{number}", words, sign=sign, look="ribbon")


def page(profile: Profile) -> Titled:
    solved, size = profile.solved(), SHIPPED // STAGES
    first = next_unsolved(solved)

    def cell(number: int) -> Html:
        label = say("puzzle.done", number=number) if number in solved else None
        return tag("a", number, href=f"#/puzzle/{number}", aria_label=label)

    def stage(place: int) -> Html:
        numbers = range(place * size + 1, (place + 1) * size + 1)
        done = tag("small", f"{len(solved.intersection(numbers))}/{size}")
        title, cells = tag("summary", say(f"puzzle.stage_{place}"), " ", done), map(cell, numbers)
        return tag(
            f"details#stage-{place}", title, tag("div.numbers", cells), open=first in numbers
        )

    play = button(f"#/puzzle/{first}", say("puzzle.name", number=first), "", "play", "primary")
    parts = note(say("puzzle.about")), buttons(play), of_the_day(profile), map(stage, range(STAGES))
    return Titled(say("puzzle.title"), parts)
