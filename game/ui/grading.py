"""Grades a finished game behind its verdict, even if the player goes straight on to the next."""

import asyncio
from dataclasses import replace

from game.coaching import grade
from game.match.match import Match
from game.players import coach
from game.storage.profile import Profile
from game.ui import coaching
from game.ui.browser.dom import Task, fill, spawn
from game.ui.pace import Pace


class Grading:
    def __init__(self, profile: Profile, match: Match, pace: Pace) -> None:
        self._profile, self._match, self._pace = profile, match, pace
        self._task: Task | None = None
        self._decisions: list[coach.Decision] = []

    def begin(self) -> None:
        """An assisted solo game has no grade, but its invitation shows a mark for each move."""
        match = self._match
        if not self._task and (grade.is_graded(match) or (match.over and match.has_par)):
            self._task = spawn(self._judge(replace(match)))  # A series or a cup moves on in place.

    async def show(self) -> None:
        if self._task and grade.is_graded(self._match):
            await asyncio.shield(self._task)
            grades = self._profile.log.figures().grades
            fill("grade", grade.verdict(self._match, self._decisions, grades))

    async def _judge(self, match: Match) -> None:
        self._decisions = await coaching.decisions(match, match.first_person, self._pace)
        if grade.is_graded(match) and match.credit.result:
            self._profile.log.set_dropped(
                match.credit.result, coach.points_dropped(self._decisions)
            )
