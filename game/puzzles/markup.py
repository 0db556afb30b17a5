"""The puzzles, in their chapters."""

from game.puzzles.chapters import CHAPTERS, numbers_in
from game.puzzles.puzzle import number_of_the_day
from game.storage.profile import Profile
from game.text.html import Html, tag
from game.text.widgets import Titled, button, buttons, note
from game.text.wording import say


def _chapter(name: str, solved: frozenset[int], asked_for: bool) -> Html:
    numbers = numbers_in(name)
    id = f"chapter-{name}"
    done = len(solved.intersection(numbers))
    first = next((number for number in numbers if number not in solved), numbers[0])

    def cell(number: int) -> Html:
        label = say("puzzle.done", number=number) if number in solved else None
        return tag("a", number, href=f"#/puzzle/{number}", aria_label=label)

    play = say("games.continue" if done else "menu.play")
    game = say("game.ten-solo.name" if numbers[0] % 2 else "game.jiezhugan.name")
    every = tag("summary", say("puzzle.count", done=done, count=len(numbers)))
    return tag(
        "section.chapter",
        tag("small", game),
        tag("h2", say(f"chapter.{name}.name"), id=id),
        tag("p", say(f"chapter.{name}.teaches")),
        tag("progress", value=done, max=len(numbers), aria_hidden=True),
        buttons(button(f"#/puzzle/{first}", play, css_class="primary", aria_describedby=id)),
        tag(f"details#numbers-{name}", every, tag("div.numbers", map(cell, numbers))),
        aria_current="true" if asked_for else None,
    )


def page(profile: Profile, chapter: str = "") -> Titled:
    solved = profile.solved()
    chapters = (_chapter(name, solved, name == chapter) for name in CHAPTERS)
    return Titled(
        say("puzzle.title"), note(say("puzzle.about")), puzzle_of_the_day(profile), chapters
    )


def puzzle_of_the_day(profile: Profile) -> Html:
    number = number_of_the_day(profile.now().date)
    words = tag("b", say("puzzle.today")), tag("small", say("puzzle.name", number=number))
    icon_name = "tick" if number in profile.solved() else "puzzle"
    return button(f"#/puzzle/{number}", words, icon=icon_name, css_class="ribbon")
