"""One date's deal."""

from dataclasses import dataclass

from game.formats.fields import field, read_day
from game.match.finish import Finish
from game.match.match import Match
from game.match.occasion import Data, Occasion
from game.results.daily_scores import DAY
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game
from game.storage.profile import Profile
from game.text.actions import Action
from game.text.podium import Podium, seat_placing
from game.text.summary import Choice, Summary
from game.text.wording import say


@dataclass(frozen=True)
class Daily(Occasion):
    day: str
    late: bool = False  # The day had passed when it was opened.

    @classmethod
    def from_data(cls, data: Data) -> "Daily":
        return cls(read_day(field(data, "day", str)), late=field(data, "late", bool, False))

    def to_data(self) -> Data:
        return {"origin": "daily", "day": self.day, "late": self.late}

    def index_key(self, game: Game) -> str:
        return self.day

    @property
    def counts_for_day(self) -> str:
        return self.day

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        """A deal that was begun on its day may be finished on the next."""
        late = self.late or self.day < (now.date - DAY).isoformat()
        return plain._replace(day=self.day, late=late, offset=now.offset)

    def describe(self, summary: Summary, match: Match, profile: Profile | None) -> None:
        calendar = Choice(Action.CALENDAR, "daily.calendar")
        summary.title, summary.day = say("daily.name"), self.day
        summary.more.append(calendar)
        if not profile:
            return
        daily = profile.daily_scores()
        if self.day in daily.scores:
            if match.credit.practice:
                summary.notes.append(say("daily.counted", count=daily.scores[self.day]))
            streak = say("daily.streak", count=daily.streak_on(self.day))
            is_late = self.day in daily.late
            summary.shared_notes.insert(0, say("daily.late") if is_late else streak)
            own = seat_placing(match, 0, profile.settings.person, 1, str(daily.scores[self.day]))
            summary.podium = Podium(self.day if is_late else f"{self.day} · {streak}", [own])
        summary.lead_with_invite("invite.button")
        played_today = daily.due(profile.now()) in daily.scores
        summary.main.append(calendar if played_today else Choice("#/daily", "daily.today"))
