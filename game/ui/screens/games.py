"""The list of kept games."""

import asyncio
from html import escape

from game.match.match import Match
from game.storage.saved_games import FINISHED, KEPT, SavedGames, status
from game.text import narration
from game.ui import sheet
from game.ui.actions import Action
from game.ui.browser.clock import date_writer
from game.ui.browser.dom import by_id, set_phase
from game.ui.widgets import button, icon_button, note
from game.ui.wording import say

GAMES_PER_FRAME = 12  # reading a game means replaying it


def _title(match: Match) -> str:
    tags, waiting = [match.day] if match.day else [], ""
    tags += [say.html("challenge.tag")] if match.challenge else []
    if match.series.length > 1:
        number = len(match.series.scores) + 1
        tags.append(say.html("games.series", number=number, count=match.series.length))
    tags += [say.html("games.from_link")] if match.origin == "link" else []
    tags += [say.html("games.practice")] if match.practice else []
    if match.friend is not None and (match.unsent or not match.over):
        yours = match.unsent or match.turn != match.friend
        words = say.html(
            "friend.to_send" if match.unsent else "friend.yours" if yours else "friend.theirs"
        )
        waiting = f'<span class="tag{" waiting" if yours else ""}">{words}</span> '
    labels = "".join(f' <span class="tag">{tag}</span>' for tag in tags)
    return f"{waiting}<b>{narration.title(say.html, match)}</b>{labels}"


def _scores(match: Match) -> str:
    def score(seat: int, points: int) -> str:
        who = narration.seat_name(say.text, match, seat)
        if seat < match.game.seats and match.players[seat].computer and not match.game.blind:
            level = say.text(f"level.{match.players[seat].kind}")
            who = say.text("games.with_level", who=who, level=level)
        return f"<span>{escape(who)} <b>{points}</b></span>"

    return " · ".join(score(*pair) for pair in enumerate(match.scores))


def _progress(match: Match) -> str:
    if match.over:
        return narration.verdict(say.html, match)
    return say.html("games.progress", count=len(match.record.moves))


def describe(match: Match, when: str = "") -> str:
    details = " · ".join(filter(None, (_progress(match), when)))
    return f'{_title(match)}<span class="scores">{_scores(match)}</span><small>{details}</small>'


def offer(match: Match) -> str:
    words = f"{say.html('games.continue')} {describe(match)}"
    return button(Action.RESUME, words, match.id, "play", "ribbon")


def _entry(match: Match, when: str) -> str:
    id = f"kept-{match.id}"
    delete = icon_button(
        Action.ASK_DELETE, say.html("games.delete"), match.id, "bin", f'aria-describedby="{id}"'
    )
    return (
        f'<li><button id="{id}" class="ribbon" data-action="{Action.RESUME}" data-arg="{match.id}" '
        f'data-kept data-moves="{len(match.record.moves)}"><span>{describe(match, when)}</span>'
        f"</button>{delete}</li>"
    )


async def show(games: SavedGames) -> None:
    """The first games show at once, and the phase is `menu` when all do."""
    set_phase("busy")
    by_id("list-title").textContent = say.text("games.title")
    by_id("kept").innerHTML = note(say.html("games.limits", count=KEPT[FINISHED])) + (
        f'<h2>{say.html("games.unfinished")}</h2><ul id="unfinished"></ul>'
        f'<h2>{say.html("games.finished")}</h2><ul id="finished"></ul>'
    )
    write_date, count = date_writer(), 0
    for count, match in enumerate(games.listed(), 1):
        group = by_id(status(match))
        group.insertAdjacentHTML("beforeend", _entry(match, write_date(match.saved_at)))
        if count % GAMES_PER_FRAME == 0:
            await asyncio.sleep(0)
    if not count:
        by_id("kept").insertAdjacentHTML("beforeend", f"<p>{say.html('games.empty')}</p>")
    set_phase("menu")


def ask_delete(games: SavedGames, id: str) -> None:
    if match := games.get(id):
        sheet.confirm(
            say.html("games.delete"),
            f'<p>{say.html("games.sure")}</p><p class="ribbon"><span>{describe(match)}</span></p>',
            button(Action.CLOSE, say.html("games.keep"), look="primary"),
            button(Action.DELETE, say.html("games.delete"), id),
        )
