"""Links and results to pass on: by the share sheet, else the clipboard, else as text to select."""

from html import escape

from game.match.match import Match
from game.storage.profile import Profile
from game.text import narration
from game.ui import notices, sheet
from game.ui.browser import transfer
from game.ui.browser.dom import control
from game.ui.browser.history import public
from game.ui.pace import Pace
from game.ui.screens.result import par
from game.ui.wording import say


async def _offer(link: str, text: str = "") -> None:
    whole = f"{text}\n{link}".strip()
    if await transfer.share({"text": whole} if text else {"url": link}):
        return
    if await transfer.copy(whole):
        sheet.close()
        notices.toast(say.html("share.copied"))
    else:
        box = f'<textarea id="to-copy" rows="6" readonly>{escape(whole)}</textarea>'
        sheet.show(say.html("share.title"), f"<label>{say.html('share.select')}{box}</label>")
        control("to-copy").select()


async def deal(match: Match) -> None:
    await _offer(public(match.link(moves=0)))


async def position(match: Match) -> None:
    await _offer(public(match.link()))


async def result(match: Match, profile: Profile, pace: Pace) -> None:
    """Scores only: no card or turn is named, so that it spoils nothing."""
    title = narration.title(say.text, match)
    site = say.text("site.name")
    lines = [f"{title if site in title else f'{site} · {title}'} {match.day}".strip()]
    lines.append(f"{narration.scoreline(match)} · {narration.verdict(say.text, match)}")
    if match.game.seats == 1:
        lines[-1] += " · " + say.text("review.par", count=await par(match, pace))
    if match.day:
        tenths = round(10 * match.scores[0] / sum(match.scores))
        streak = profile.daily_scores().streak(profile.now())
        lines += ["🔴" * tenths + "⚪" * (10 - tenths), say.text("daily.streak", count=streak)]
    if match.practice:
        lines.append(say.text("games.practice"))
    elif match.assisted:
        lines.append(say.text("result.assisted"))
    await _offer(public("#/daily" if match.day else match.link(moves=0)), "\n".join(lines))
