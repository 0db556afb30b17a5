"""Links and results to pass on: by the share sheet, else the clipboard, else as text to select."""

from game.markup import escape
from game.play.link import write_link
from game.play.sitting import Sitting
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


def _deal_link(sitting: Sitting) -> str:
    return address.public(write_link(sitting.record._replace(moves=()), sitting.players))


def deal(room: Room, _: str) -> None:
    spawn(_offer(_deal_link(room.sitting)))


def position(room: Room, _: str) -> None:
    spawn(_offer(room.position_link()))


def result(room: Room, _: str) -> None:
    spawn(_result(room))


async def _result(room: Room) -> None:
    """Scores only: no card or turn is named, so that it spoils nothing."""
    sitting = room.sitting
    title = narration.title(say.text, sitting)
    scores = narration.scoreline(sitting)
    lines = [f"{say.text('site.name')} · {title} {sitting.day}".strip()]
    lines.append(f"{scores} · {narration.verdict(say.text, sitting)}")
    if sitting.game.seats == 1:
        lines[-1] += " · " + say.text("review.par", count=await par(sitting, room.pace))
    if sitting.day:
        tenths = round(10 * sitting.scores[0] / sum(sitting.scores))
        streak = room.parlour.diary().streak(room.parlour.now())
        lines += ["🔴" * tenths + "⚪" * (10 - tenths), say.text("daily.streak", count=streak)]
    if sitting.assisted:
        lines.append(say.text("result.assisted"))
    link = address.public("#/daily") if sitting.day else _deal_link(sitting)
    await _offer(link, "\n".join(lines))
