"""The one piece of advice that a review ends with, from a pattern in the game's costly moves."""

from collections.abc import Iterator
from typing import NamedTuple

from game.match.progress import Progress
from game.players import coach
from game.players.coach import Decision
from game.rules.cards import Card
from game.rules.view import Event

LEAST_COST = 1.5  # A move that cost less is no sign of a habit.
WORTH_SAYING = 4  # The pattern's moves must cost this much together.
LONG_ROW = 4
# Each pattern is taught by a chapter of puzzles, in Chinese Ten and in Jiezhugan.
CHAPTERS = {
    "feeding": "feed",
    "leaving": "rescue",
    "smaller": "rescue",
    "passing": "rescue",
    "hasty": "await",
}
ROW_CHAPTERS = {"opening": "trap", "smaller": "deny", "passing": "deny", "hasty": "wait"}


class Tip(NamedTuple):
    pattern: str
    decisions: list[Decision]  # the moves that show it, the costliest first
    chapter: str


def _capture_of(progress: Progress, card: Card, since: int) -> Event | None:
    events = (event for step in progress.steps[since + 1 :] for event in step.events)
    return next((event for event in events if card in event.cards), None)


def patterns(progress: Progress, seat: int, decision: Decision) -> Iterator[str]:
    """Yield what is true of a move beside the better one, the most telling first."""
    game = progress.record.game
    view = progress.view(seat, decision.moves)
    played = decision.played.card
    better = decision.better.card
    took = view.moves[decision.played]
    missed = view.moves[decision.better]
    taker = _capture_of(progress, played, decision.moves)
    lost_to = taker if taker and taker.seat != seat and not took else None
    if game.flips:
        given_up_instead = 0 if missed else game.worth((better,))
        if lost_to and game.worth((played,)) > given_up_instead:
            yield "feeding"
        if missed != took and game.worth(missed):
            rival = _capture_of(progress, missed[0], decision.moves)
            if rival and rival.seat != seat:
                yield "leaving"
    if took and missed and game.gain((better, *missed)) > game.gain((played, *took)):
        yield "smaller"
    if missed and not took and game.gain((better, *missed)):
        yield "passing"
    if lost_to and not game.flips and lost_to.pair[0] == played and lost_to.worth >= LONG_ROW:
        yield "opening"
    if took and not missed:
        yield "hasty"


def tip(progress: Progress, seat: int, decisions: list[Decision]) -> Tip | None:
    found: dict[str, list[Decision]] = {}
    for decision in coach.mistakes(decisions):
        if decision.cost >= LEAST_COST and (
            pattern := next(patterns(progress, seat, decision), "")
        ):
            found.setdefault(pattern, []).append(decision)
    costs = {pattern: sum(decision.cost for decision in moves) for pattern, moves in found.items()}
    if not costs or costs[worst := max(costs, key=costs.__getitem__)] < WORTH_SAYING:
        return None
    return Tip(
        worst, found[worst], (CHAPTERS if progress.record.game.flips else ROW_CHAPTERS)[worst]
    )
