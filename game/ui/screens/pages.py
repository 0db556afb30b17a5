"""The pages other than the table: the front page's live parts, and the lists."""

import asyncio

from game.coaching import grade
from game.puzzles import markup as puzzles
from game.results.log import Log
from game.storage.profile import Profile
from game.storage.saved_games import status
from game.text.html import tag
from game.text.pictures import icon
from game.text.widgets import Titled
from game.text.wording import say
from game.ui.browser import clock, device
from game.ui.browser.dom import by_id, document, fill, make, page, set_phase
from game.ui.markup import games, statistics
from game.ui.markup.backup import unprotected
from game.ui.screens.scroll_position import ScrollPosition
from game.visits import markup as visits

GAMES_PER_FRAME = 12  # Reading a game means replaying it.


def show_titled(content: Titled) -> None:
    fill("list-title", content.title)
    fill("kept", content.body)


async def show(profile: Profile, name: str, position: ScrollPosition | None) -> None:
    """The phase is `menu` once the whole page is there."""
    set_phase("busy")
    if name == "games":
        show_titled(games.page())
    elif name:
        show_titled(await _page(profile, name))
    else:
        _show_front_page(profile)
    if position:
        position.restore()
    elif start := document.querySelector("#kept .chapter[aria-current]"):
        start.scrollIntoView(False)
    if house := document.querySelector("#next-visit"):
        box = house.getBoundingClientRect()
        by_id("journey").scrollLeft += (
            box.x - (document.body.getBoundingClientRect().width - box.width) / 2
        )
    if name == "games":
        await _list_games(profile)
    by_id("kept").style.cssText = ""
    set_phase("menu")


async def _page(profile: Profile, name: str) -> Titled:
    if name == "visits":
        return visits.page(profile)
    if name != "statistics":
        return puzzles.page(profile, chapter=name.partition("/")[2])
    figures = statistics.page(profile.log.merge(Log()))
    if await device.storage_is_kept():
        return figures
    return Titled(figures.title, figures.body, unprotected(device.prompts_for_storage()))


async def _list_games(profile: Profile) -> None:
    write_time = clock.time_writer()
    count = 0
    for count, match in enumerate(profile.games.listed(), 1):
        when = write_time(float(match.version.saved_at))
        by_id(status(match)).append(make(games.list_item(match, when)))
        if count % GAMES_PER_FRAME == 0:
            await asyncio.sleep(0)
    if not count:
        fill("limits", say("games.empty"))


def _show_front_page(profile: Profile) -> None:
    continued = profile.games.get(page.continued)
    fill("continue-note", continued and games.in_brief(continued))
    fill("waiting", games.way_back_to_hand(profile), games.cup_under_way(profile))
    fill("visits-note", visits.pitch(profile.envelopes()))
    fill("own-rank", grade.in_brief(profile.log.figures().grades))
    daily = profile.daily_scores()
    now = profile.now()
    score = daily.scores.get(daily.due(now))
    streak = daily.streak(now)
    if score is not None:
        fill("daily-note", say("daily.done", count=score))
    else:
        fill("daily-note", say("daily.streak", count=streak) if streak else say("daily.pitch"))
    # Safari erases records after seven days, and an app on the home screen starts with none.
    has_records = bool(profile.games.begun_ids())
    installed = device.is_home_screen_app()
    by_id("carry-over").hidden = not device.is_safari() or installed == has_records
    words = say("backup.bring_in" if installed else "backup.at_risk")
    fill("carry-over", icon("share"), tag("span", words))
