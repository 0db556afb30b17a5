"""The daily deal's heading, table and result."""

from game.daily.mode import Daily
from game.match.match import Match
from game.storage.profile import Profile
from game.text.actions import Action, TableAction
from game.text.podium import Podium, seat_placing
from game.text.views import INVITE, Choice, Ending, Heading, TableText
from game.text.wording import say

CALENDAR = Choice(Action.CALENDAR, "daily.calendar", icon="sun")
PLAY_ON = Choice(TableAction.PLAY_AGAIN, "result.again")


def heading(plain: Heading, daily: Daily) -> Heading:
    return plain._replace(title=say("daily.name"), day=daily.day)


def table_text(plain: TableText) -> TableText:
    return plain._replace(more=(*plain.more, CALENDAR))


def ending(plain: Ending, match: Match, daily: Daily, profile: Profile) -> Ending:
    day = daily.day
    played = profile.daily_scores()
    if day in played.scores:
        score = played.scores[day]
        if match.flags.practice:
            plain = plain._replace(notes=(*plain.notes, say("daily.counted", count=score)))
        is_late = day in played.late
        streak = say("daily.late") if is_late else say("daily.streak", count=played.streak_on(day))
        own = seat_placing(match, 0, profile.settings.person, 1, str(score))
        podium = Podium(day if is_late else f"{day} · {streak}", [own])
        plain = plain._replace(shared_notes=(streak, *plain.shared_notes), podium=podium)
    played_today = played.due(profile.now()) in played.scores
    onward = PLAY_ON if played_today else Choice("#/daily", "daily.today")
    others = tuple(choice for choice in plain.others if choice != INVITE)
    return plain._replace(main=(INVITE, onward), others=(CALENDAR, *others))
