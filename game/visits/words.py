"""A visit's goals in words, and how far the player has got towards one."""

from game.match.finish import Finish
from game.match.match import Match
from game.match.occasion import Aim
from game.text.actions import Action, TableAction
from game.text.html import tag
from game.text.narration import amount, figure
from game.text.summary import Choice, Seal, Summary
from game.text.wording import say
from game.visits.looks import newly_opened, sample
from game.visits.tables import VISITS, WIN, Goal, Measure, Table, place

JOURNEY = Choice("#/visits", "visit.all")


def goal_words(table: Table, goal: Goal) -> str:
    if goal in (WIN, place(1)):
        words = say("visit.goal_win")
    else:
        facts = {"amount": amount(table.game, goal.amount), "count": goal.amount}
        words = say(f"visit.goal_{goal.measure}", **facts)
    return say("visit.over_games", goal=words, count=table.games) if table.games > 1 else words


def goals(table: Table) -> list[str]:
    return [goal_words(table, goal) for goal in table.goals]


def aim(match: Match, goal: Goal, moves: int) -> Aim:
    """Return how the player stands after that many moves."""
    progress = match.progress.back_to(moves)
    reached = goal.figure(
        Finish(progress, match.series.after(progress.scores()), match.first_person)
    )
    has_amount = goal.measure != Measure.PLACE and goal != WIN
    return Aim(
        label=say(f"visit.so_far_{goal.measure}"),
        figure=figure(reached),
        out_of=goal.amount if has_amount else None,
        score=reached if goal.measure == Measure.SCORE else None,
    )


def so_far(aim: Aim) -> str:
    words = f"{aim.label} {aim.figure}"
    return f"{words}/{aim.out_of}" if aim.out_of else words


def describe_end(
    summary: Summary, match: Match, number: int, held_before: int, held_in_all: int
) -> None:
    table = VISITS[number - 1]
    met = table.envelopes(match.finish, held_before)
    held, new = met | held_before, met & ~held_before
    summary.goals = [(words, bool(held >> n & 1)) for n, words in enumerate(goals(table))]
    summary.notes.insert(0, summary.verdict)
    summary.won, summary.shared_notes = bool(met), []
    if new:
        summary.verdict = say("visit.passed", count=new.bit_count())
    else:
        summary.verdict = say("visit.passed_again" if met else "visit.missed")
    if table.games > 1:
        total = match.series_so_far.standings(match.game)[match.first_person].points
        summary.seal = Seal(total, figure(total), say("result.total"))
    summary.main = [Choice(TableAction.PLAY_AGAIN, "visit.again"), JOURNEY]
    if held and number < len(VISITS):
        summary.main.insert(0 if met else 1, Choice(f"#/visit/{number + 1}", "visit.next"))
    if opened := newly_opened(held_in_all, held_in_all + new.bit_count()):
        part, name = opened
        told = say(f"look.new_{part}", name=say(f"look.{name}"))
        summary.story_note = tag("p#new-look", sample(part, name), tag("b", told))
        summary.main.insert(1, Choice(Action.USE_LOOK, "look.use", f"{part} {name}"))
