"""Grades finished games in the background, whatever is on show."""

import asyncio
from collections.abc import Callable

from game.coaching import grade
from game.match.counting import counts_for_rank, is_graded
from game.match.match import Match
from game.match.progress import Progress
from game.players import coach
from game.results.rank import Rank, earned_rank, is_promotion
from game.results.result import Result
from game.storage import ungraded
from game.storage.profile import Profile
from game.text.html import tag
from game.ui import coaching
from game.ui.browser.dom import Task, fill, spawn
from game.ui.pace import Pace


class Grader:
    def __init__(self, profile: Profile, pace: Pace, on_graded: Callable[[], None]) -> None:
        self._profile = profile
        self._pace = pace
        self._on_graded = on_graded
        self._task: Task | None = None
        self._promotions: dict[str, Rank] = {}  # by the id of the result that earned each

    def catch_up(self) -> Task:
        """Return the task that grades every game that is waiting, having started it if need be."""
        if not self._task or self._task.done():
            self._task = spawn(self._grade_all())
        return self._task

    async def show(self, match: Match) -> None:
        """An assisted solo game has no grade, but its invitation shows a mark for each move."""
        await asyncio.shield(self.catch_up())
        if not (is_graded(match) or match.has_par):
            return
        decisions = await coaching.decisions(match.progress, match.first_person, self._pace)
        if not is_graded(match):
            return
        dropped = coach.points_dropped(decisions)
        promotion = None
        if (result := match.flags.result) and counts_for_rank(match):
            # It may have been imported, or left ungraded by format 4.
            self._record(result, dropped)
            if rank := self._promotions.get(result.id):
                promotion = grade.promotion(rank)
        fill("grade", promotion, tag("span.unseen", data_dropped=dropped))

    def _record(self, result: Result, dropped: float) -> None:
        log = self._profile.log
        before = earned_rank(log.figures().grades)
        log.set_dropped(result, dropped)
        after = earned_rank(log.figures().grades)
        if after and is_promotion(before, after):
            self._promotions[result.id] = after

    async def _grade_all(self) -> None:
        while waiting := ungraded.oldest(self._profile.store):
            record, seat, result = waiting
            decisions = await coaching.decisions(Progress.of(record), seat, self._pace)
            self._record(result, coach.points_dropped(decisions))
            ungraded.remove(self._profile.store, result)
            self._on_graded()
