"""The verdict, which takes the cards' place when a game ends."""

import asyncio

from game.match.match import Match
from game.puzzles.puzzle import has_puzzles, missed
from game.text.narration import figure
from game.text.views import Ending
from game.text.widgets import button
from game.text.wording import say
from game.ui import sheet
from game.ui.browser.dom import by_id, document, fill
from game.ui.markup import result
from game.ui.pace import Pace

COUNTING_STEPS = 18


def draw(match: Match, ending: Ending) -> None:
    """Drawn a second time, it doesn't celebrate again."""
    by_id("result").className = "" if by_id("result").hidden else "settled"
    fill("result", result.panel(match, ending))


async def show(match: Match, ending: Ending, ms: float) -> None:
    """The score on the seal counts up for that long."""
    draw(match, ending)
    by_id("result").hidden = False
    by_id("game").classList.add("over")
    is_own = match.people == [ending.seal.seat] and not match.is_shared
    by_id("game").classList.toggle("own-result", is_own)
    for step in range(COUNTING_STEPS + 1 if ms and ending.seal.counts_to else 0):
        fill("seal", figure(round(ending.seal.counts_to * (1 - (1 - step / COUNTING_STEPS) ** 2))))
        await asyncio.sleep(ms / 1000 / COUNTING_STEPS)


async def show_details(match: Match, ending: Ending, pace: Pace) -> None:
    """Any ending that was missed is added when it is known."""
    sheet.show(result.details(match, ending))
    searchable = has_puzzles(match.game) and not match.script
    if searchable and (puzzle := await pace.think(missed(match.record, match.people))):
        words = say(f"puzzle.missed_{match.game.unit}", count=puzzle.goal)
        if holder := document.getElementById("missed"):  # Another sheet may have been opened since.
            fill(holder, button(puzzle.link(), words, icon="puzzle", css_class="ribbon"))
