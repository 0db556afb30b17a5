"""The parts of the front page that depend on what is stored. The rest is plain HTML."""

from itertools import islice

from game.storage.profile import Profile
from game.storage.saved_games import UNFINISHED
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
