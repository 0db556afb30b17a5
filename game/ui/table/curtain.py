"""The button that shows the next person's hand."""

from game.text.actions import TableAction
from game.text.wording import say
from game.ui.browser.dom import by_id, fill
from game.ui.input_gate import InputGate
from game.ui.shield import box_of

HOMES = ("near", "mat")  # Neither is where a hand lies.


def offer_lift(name: str, gate: InputGate) -> None:
    """The button takes whichever of its homes is farther from the last press."""
    lift, boxes = by_id("lift"), []
    fill(lift, say("curtain.lift", who=name))
    lift.hidden = False
    for home in HOMES:
        by_id(home).append(lift)
        boxes.append(box_of(lift))
    by_id(HOMES[gate.farthest(boxes)]).append(lift)
    lift.setAttribute("data-action", TableAction.LIFT_CURTAIN)
