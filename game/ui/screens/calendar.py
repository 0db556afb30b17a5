"""A month of daily deals, each with its score."""

from datetime import date

from game.match.daily import DAY, DailyScores
from game.storage.profile import Profile
from game.ui import sheet
from game.ui.actions import Action
from game.ui.browser import clock
from game.ui.browser.dom import document
from game.ui.screens import puzzles
from game.ui.widgets import icon_button, note
from game.ui.wording import say


def _cell(day: date, daily: DailyScores, due: str) -> str:
    name = day.isoformat()
    score = daily.scores.get(name)
    if name > due and score is None:
        return f"<span>{day.day}</span>"
    look = "" if score is None else "late" if name in daily.late else "played"
    shown = "" if score is None else f" <b>{score}</b>"
    current = ' aria-current="date"' if name == due else ""
    return f'<a class="{look}" href="#/daily/{name}"{current}>{day.day}{shown}</a>'


def show(profile: Profile, day_in_month: str = "") -> None:
    now, daily = profile.now(), profile.daily_scores()
    due = max(daily.due(now), now.date.isoformat())
    first = date.fromisoformat(day_in_month or due).replace(day=1)
    after = (first + 31 * DAY).replace(day=1)
    cells = [f"<small>{name}</small>" for name in say.html("daily.weekdays").split()]
    cells += ["<span></span>"] * first.weekday()
    cells += (_cell(first + n * DAY, daily, due) for n in range((after - first).days))
    last = " disabled" if after.isoformat() > due else ""
    hours, minutes = divmod(now.minutes_to_midnight, 60)
    facts = [say.html("daily.next", hours=hours, minutes=minutes)]
    if streak := daily.streak(now):
        facts.insert(0, say.html("daily.streak", count=streak))
    stepping = document.activeElement.id
    sheet.show(
        say.html("daily.name"),
        f'<p>{" · ".join(facts)}</p><div class="month">'
        + icon_button(
            Action.CALENDAR, say.html("daily.earlier"), str(first - DAY), "back", "id=earlier"
        )
        + f"<h3>{clock.write_day(first.isoformat(), whole=False)}</h3>"
        + icon_button(Action.CALENDAR, say.html("daily.later"), str(after), "on", f"id=later{last}")
        + f'</div><div class="calendar">{"".join(cells)}</div>'
        + note(say.html("daily.past"))
        + puzzles.of_the_day(profile),
    )
    if stepping and (button := document.getElementById(stepping)):
        button.focus()
