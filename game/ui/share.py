"""Links and results to pass on: by the share sheet, else the clipboard, else as text to select."""

from game.formats.links import write_link
from game.markup import escape
from game.match.match import Match
from game.match.seats import kinds_of
from game.ui import address, narration, overlays
from game.ui.aids import par
from game.ui.dom import by_id, js, say, spawn, window
from game.ui.room import Room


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
    return address.public(write_link(match.record._replace(moves=()), kinds_of(match.players)))


def deal(room: Room, _: str) -> None:
    spawn(_offer(_deal_link(room.match)))


def position(room: Room, _: str) -> None:
    spawn(_offer(room.position_link()))


def result(room: Room, _: str) -> None:
    spawn(_result(room))


async def _result(room: Room) -> None:
    """Scores only: no card or turn is named, so that it spoils nothing."""
    match = room.match
    title = narration.title(say.text, match)
    scores = narration.scoreline(match)
    lines = [f"{say.text('site.name')} · {title} {match.day}".strip()]
    lines.append(f"{scores} · {narration.verdict(say.text, match)}")
    if match.game.seats == 1:
        lines[-1] += " · " + say.text("review.par", count=await par(match, room.pace))
    if match.day:
        tenths = round(10 * match.scores[0] / sum(match.scores))
        streak = room.profile.diary().streak(room.profile.now())
        lines += ["🔴" * tenths + "⚪" * (10 - tenths), say.text("daily.streak", count=streak)]
    if match.practice:
        lines.append(say.text("games.practice"))
    elif match.assisted:
        lines.append(say.text("result.assisted"))
    link = address.public("#/daily") if match.day else _deal_link(match)
    await _offer(link, "\n".join(lines))
