"""Links and results to pass on: by the share sheet, else the clipboard, else as text to select."""

from game.formats.links import write_link
from game.match.match import Match
from game.match.seats import kinds_of
from game.text import narration
from game.text.markup import escape
from game.ui import overlays
from game.ui.app import App
from game.ui.browser import history
from game.ui.browser.dom import by_id, js, say, spawn, window
from game.ui.table.advice import par


async def _offer(link: str, text: str = "") -> None:
    whole = f"{text}\n{link}".strip()
    try:
        await window.navigator.share(js({"text": whole} if text else {"url": link}))
        return
    except Exception as error:
        if getattr(error, "name", "") == "AbortError":  # the player thought better of it
            return
    try:
        await window.navigator.clipboard.writeText(whole)
    except Exception:
        box = f'<textarea id="to-copy" rows="6" readonly>{escape(whole)}</textarea>'
        overlays.open_sheet(
            say.html("share.title"), f"<label>{say.html('share.select')}{box}</label>"
        )
        by_id("to-copy").select()
    else:
        overlays.close_sheet()
        overlays.toast(f"<span>{say.html('share.copied')}</span>")


def _deal_link(match: Match) -> str:
    return history.public(write_link(match.record._replace(moves=()), kinds_of(match.players)))


def deal(app: App, _: str) -> None:
    spawn(_offer(_deal_link(app.match)))


def position(app: App, _: str) -> None:
    spawn(_offer(app.position_link()))


def result(app: App, _: str) -> None:
    spawn(_result(app))


async def _result(app: App) -> None:
    """Scores only: no card or turn is named, so that it spoils nothing."""
    match = app.match
    title = narration.title(say.text, match)
    scores = narration.scoreline(match)
    lines = [f"{say.text('site.name')} · {title} {match.day}".strip()]
    lines.append(f"{scores} · {narration.verdict(say.text, match)}")
    if match.game.seats == 1:
        lines[-1] += " · " + say.text("review.par", count=await par(match, app.pace))
    if match.day:
        tenths = round(10 * match.scores[0] / sum(match.scores))
        streak = app.profile.daily_scores().streak(app.profile.now())
        lines += ["🔴" * tenths + "⚪" * (10 - tenths), say.text("daily.streak", count=streak)]
    if match.practice:
        lines.append(say.text("games.practice"))
    elif match.assisted:
        lines.append(say.text("result.assisted"))
    link = history.public("#/daily") if match.day else _deal_link(match)
    await _offer(link, "\n".join(lines))
