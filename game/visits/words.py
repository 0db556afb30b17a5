"""A visit's goals in words, and how far the player has got towards one."""

from typing import NamedTuple

from game.match.finish import Finish
from game.match.match import Match
from game.text.narration import amount, figure
from game.text.wording import say
from game.visits.tables import WIN, Goal, Measure, Table, place


class Standing(NamedTuple):
    label: str
    figure: str
    out_of: int | None

    def __str__(self) -> str:
        return f"{self.label} {self.figure}" + (f"/{self.out_of}" if self.out_of else "")


def goal_words(table: Table, goal: Goal) -> str:
    if goal in (WIN, place(1)):
        words = say("visit.goal_win")
    else:
        facts = {"amount": amount(table.game, goal.amount), "count": goal.amount}
        words = say(f"visit.goal_{goal.measure}", **facts)
    return say("visit.over_games", goal=words, count=table.games) if table.games > 1 else words


def goals(table: Table) -> list[str]:
    return [goal_words(table, goal) for goal in table.goals]


def standing(match: Match, goal: Goal, moves: int) -> Standing:
    """Return how the player stands after that many moves."""
    progress = match.progress.back_to(moves)
    so_far = Finish(progress, match.series.after(progress.scores()), match.first_person)
    has_amount = goal.measure != Measure.PLACE and goal != WIN
    return Standing(
        label=say(f"visit.so_far_{goal.measure}"),
        figure=figure(goal.figure(so_far)),
        out_of=goal.amount if has_amount else None,
    )
