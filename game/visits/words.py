"""A visit's goals in words, and how far the player has got towards one."""

from game.match.match import Match
from game.match.mode import Finish
from game.text.narration import amount, figure
from game.text.views import Goal
from game.text.wording import say
from game.visits.tables import WIN, Measure, Objective, Table, place


def goal_words(table: Table, goal: Objective) -> str:
    if goal in (WIN, place(1)):
        words = say("visit.goal_win")
    else:
        facts = {"amount": amount(table.game, goal.amount), "count": goal.amount}
        words = say(f"visit.goal_{goal.measure}", **facts)
    return say("visit.over_games", goal=words, count=table.games) if table.games > 1 else words


def goals(table: Table) -> list[str]:
    return [goal_words(table, goal) for goal in table.goals]


def progress_towards(match: Match, goal: Objective, moves: int) -> Goal:
    """Return how the player stands after that many moves."""
    progress = match.progress.back_to(moves)
    reached = goal.figure(
        Finish(progress, match.series.after(progress.scores()), match.first_person)
    )
    has_amount = goal.measure != Measure.PLACE and goal != WIN
    return Goal(
        label=say(f"visit.so_far_{goal.measure}"),
        figure=figure(reached),
        out_of=goal.amount if has_amount else None,
        score=reached if goal.measure == Measure.SCORE else None,
    )
