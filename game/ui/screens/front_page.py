"""The parts of the front page that depend on what is stored. The rest is plain HTML."""

from itertools import islice

from game.storage.profile import Profile
from game.storage.saved_games import FINISHED, UNFINISHED
from game.text.markup import icon
from game.ui.browser import device
from game.ui.browser.dom import by_id
from game.ui.screens import games
from game.ui.wording import say

OFFERED = 3


def show(profile: Profile) -> None:
    latest = islice(profile.games.find(UNFINISHED), OFFERED)
    by_id("waiting").innerHTML = "".join(map(games.offer, latest))
    daily, now = profile.daily_scores(), profile.now()
    score = daily.scores.get(daily.due(now))
    notes = [say.text("daily.pitch") if score is None else say.text("daily.done", count=score)]
    if streak := daily.streak(now):
        notes.append(say.text("daily.streak", count=streak))
    by_id("daily-note").textContent = " · ".join(notes)
    _offer_carry_over(profile)


def _offer_carry_over(profile: Profile) -> None:
    """Safari erases records after seven days, and an app on the home screen starts with none."""
    has_records = bool(profile.games.ids(UNFINISHED) or profile.games.ids(FINISHED))
    installed, ribbon = device.is_home_screen_app(), by_id("carry-over")
    ribbon.hidden = not device.is_ios() or installed == has_records
    words = say.html("backup.bring_in" if installed else "backup.at_risk")
    ribbon.innerHTML = f"{icon('share')}<span>{words}</span>"
