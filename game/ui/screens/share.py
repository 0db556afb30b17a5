"""Links and results to pass on: by the share sheet, else the clipboard, else as text to select."""

from html import escape

from game.match.match import Match
from game.storage.profile import Profile
from game.text import narration
from game.ui import coaching, notices, sheet
from game.ui.browser import transfer
from game.ui.browser.dom import control
from game.ui.browser.history import public
from game.ui.pace import Pace
from game.ui.wording import say

MARKS = {"best": "🟩", "slip": "🟨", "costly": "🟥"}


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
    """It names no card, so it spoils nothing."""
    title = narration.title(say.text, match)
    site = say.text("site.name")
    lines = [f"{title if site in title else f'{site} · {title}'} {match.day}".strip()]
    lines.append(f"{narration.scoreline(match)} · {narration.verdict(say.text, match)}")
    if match.has_par:
        lines[-1] += " · " + say.text("review.par", count=await coaching.par(match, pace))
        marks = "".join(MARKS[one.mark] for one in await coaching.decisions(match, 0, pace))
        lines += [marks[: len(marks) // 2], marks[len(marks) // 2 :]]
    daily = profile.daily_scores()
    if match.day and match.day not in daily.late:
        lines.append(say.text("daily.streak", count=daily.streak(profile.now())))
    if match.practice:
        lines.append(say.text("games.practice"))
    elif match.assisted:
        lines.append(say.text("result.assisted"))
    address = f"#/daily/{match.day}" if match.day else match.link(moves=0)
    await _offer(public(address), "\n".join(lines))
