"""Grades finished games in the background, whatever is on show."""

import asyncio
from collections.abc import Callable

from game.match.counting import is_graded
from game.match.match import Match
from game.match.progress import Progress
from game.players import coach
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
        if match.flags.result:  # It may have been imported, or left ungraded by format 4.
            self._profile.log.set_dropped(match.flags.result, coach.points_dropped(decisions))
        fill("grade", tag("span.unseen", data_dropped=coach.points_dropped(decisions)))

    async def _grade_all(self) -> None:
        while waiting := ungraded.oldest(self._profile.store):
            record, seat, result = waiting
            decisions = await coaching.decisions(Progress.of(record), seat, self._pace)
            self._profile.log.set_dropped(result, coach.points_dropped(decisions))
            ungraded.remove(self._profile.store, result)
            self._on_graded()
