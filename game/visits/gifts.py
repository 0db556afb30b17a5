"""What a host gives for a goal. Elders give red envelopes, and a child gives sweets."""

from typing import Literal

from game.text.html import Html, marked, tag
from game.text.pictures import use
from game.text.wording import say
from game.visits import words
from game.visits.tables import BAO, Table

Gift = Literal["envelope", "sweet"]
BOX = "0 0 40 54"


def gift_of(table: Table) -> Gift:
    return "sweet" if table.host == BAO else "envelope"


def drawn(gift: Gift, won: bool) -> Html:
    label = say("visit.won" if won else "visit.not_won")
    return tag(
        marked("svg.gift", won=won), use(f"gift-{gift}"), viewBox=BOX, role="img", aria_label=label
    )


def goal_list(table: Table, held: int) -> Html:
    """Return a table's goals, each with its gift. `held` has a bit for each that has been won."""
    rows = (
        tag("span", drawn(gift_of(table), won=bool(held >> bit & 1)), " ", goal)
        for bit, goal in enumerate(words.goals(table))
    )
    return tag("span.goals", rows)


def handed_over(gift: Gift, count: int) -> Html:
    """Return gifts that come down from the host, and open."""
    shut = tag("svg", use(f"gift-{gift}"), viewBox=BOX)
    opened = tag("svg", use(f"gift-{gift}-open"), viewBox=BOX)
    return tag("span#gifts", [tag("span", shut, opened)] * count, aria_hidden=True)
