"""Works out a review in the sheet, and steps through it."""

from game.coaching.review import Review
from game.match.match import Match
from game.text.actions import Action
from game.text.html import tag
from game.text.narration import seat_name
from game.text.widgets import Titled, button, buttons
from game.text.wording import say
from game.ui import coaching, sheet
from game.ui.browser.dom import by_id, document, fill
from game.ui.pace import Pace

_open: list[Review] = []  # the one in the sheet


async def show(match: Match, seat: int, pace: Pace) -> None:
    title = say("review.title")
    if len(match.people) > 1:
        title += f" · {seat_name(match, seat)}"
    bar = tag("label", say("review.working"), tag("progress#reviewed", value=0))
    sheet.show(Titled(title, bar, buttons(button(Action.CLOSE, say("review.cancel")))))

    def progress(share: float) -> bool:
        if waiting := sheet.is_open() and document.getElementById("reviewed"):
            waiting.setAttribute("value", str(share))
        return bool(waiting)

    par = await coaching.par(match, pace) if match.has_par else 0
    if decisions := await coaching.decisions(match.progress, seat, pace, progress):
        _open[:] = [Review(match, seat, decisions, par)]
        sheet.show(Titled(title, _open[0].page()))


def step(by: int) -> None:
    review = _open[0]
    review.index = max(0, min(review.index + by, len(review.decisions) - 1))
    fill("step", review.step())
    by_id("sheet-body").scrollTop = 0  # where the position is


def jump(index: int) -> None:
    step(index - _open[0].index)


def moves_before_step() -> int:
    return _open[0].decisions[_open[0].index].moves
