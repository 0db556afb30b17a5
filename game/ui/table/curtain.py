"""The button that shows the next person's hand."""

from game.text.actions import TableAction
from game.text.wording import say
from game.ui.browser.dom import by_id, fill
from game.ui.input_gate import InputGate
from game.ui.shield import box_of

HOMES = ("near", "mat")  # Neither is where a hand lies.


def offer_lift(name: str, gate: InputGate) -> None:
    """The button takes whichever of its homes is farther from the last press."""
    lift = by_id("lift")
    boxes = []
    fill(lift, say("curtain.lift", who=name))
    lift.hidden = False
    for home in HOMES:
        _move_lift(home)
        boxes.append(box_of(lift))
    _move_lift(HOMES[gate.farthest(boxes)])
    lift.setAttribute("data-action", TableAction.LIFT_CURTAIN)


def remove() -> None:
    by_id("curtain").hidden = by_id("lift").hidden = True
    by_id("lift").removeAttribute("data-action")
    for home in HOMES:
        by_id(home).classList.toggle("with-lift", False)


def _move_lift(to: str) -> None:
    by_id(to).append(by_id("lift"))
    for home in HOMES:
        by_id(home).classList.toggle("with-lift", home == to)
