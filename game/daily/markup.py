"""A month of daily deals, and the question before a link shows the cards of one."""

from collections.abc import Callable
from datetime import date

from game.results.daily_scores import DAY, DailyScores
from game.storage.profile import Profile
from game.text.actions import Action
from game.text.html import Content, Html, tag
from game.text.widgets import Titled, button, buttons, icon_button, note
from game.text.wording import say


def _cell(day: date, daily: DailyScores, due: str) -> Html:
    name = day.isoformat()
    score = daily.scores.get(name)
    current = "date" if name == due else None
    if name > due and score is None:
        return tag("span", day.day)
    css_class = "" if score is None else "late" if name in daily.late else "played"
    shown = css_class and (" ", tag("b", score))
    return tag(f"a.{css_class}", day.day, shown, href=f"#/daily/{name}", aria_current=current)


def month(
    profile: Profile, day_in_month: str, write_month: Callable[[str], str], footer: Content = None
) -> Titled:
    now = profile.now()
    daily = profile.daily_scores()
    due = max(daily.due(now), now.date.isoformat())
    first = date.fromisoformat(day_in_month or due).replace(day=1)
    after = (first + 31 * DAY).replace(day=1)
    cells = [tag("small", name) for name in say("daily.weekdays").split()]
    cells += [tag("span")] * first.weekday()
    cells += (_cell(first + n * DAY, daily, due) for n in range((after - first).days))
    (hours, minutes) = divmod(now.minutes_to_midnight, 60)
    streak = daily.streak(now)
    facts = [say("daily.streak", count=streak)] if streak else []
    earlier = icon_button(Action.CALENDAR, say("daily.earlier"), first - DAY, "back", id="earlier")
    last = after.isoformat() > due
    later = icon_button(Action.CALENDAR, say("daily.later"), after, "on", id="later", disabled=last)
    return Titled(
        say("daily.calendar"),
        tag("p", " · ".join([*facts, say("daily.next", hours=hours, minutes=minutes)])),
        tag("div.month", earlier, tag("h3", write_month(first.isoformat())), later),
        (tag("div.calendar", cells), note(say("daily.past")), footer),
    )


def spoiler(day: str, written_day: str) -> Titled:
    own = button(f"#/daily/{day}", say("daily.mine_first"), css_class="primary")
    answers = buttons(own, button(Action.SPOIL, say("daily.look")))
    return Titled(
        say("daily.name"), tag("p.question", say("daily.spoiler", day=written_day)), answers
    )
