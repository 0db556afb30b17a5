"""Links and results to pass on: by the share sheet, else the clipboard, else as text to select."""

from html import escape

from game.match.challenge import link_to_beat
from game.match.match import Match
from game.storage.profile import Profile
from game.text import narration
from game.ui import coaching, notices, sheet
from game.ui.actions import TableAction
from game.ui.browser import transfer
from game.ui.browser.dom import control
from game.ui.browser.history import public
from game.ui.pace import Pace
from game.ui.widgets import button, buttons, name_field, note
from game.ui.wording import say

MARKS = {"best": "🟩", "slip": "🟨", "costly": "🟥"}


async def offer(link: str, text: str = "") -> bool:
    """False if the player closed the share sheet."""
    whole = f"{text}\n{link}".strip()
    if (how := await transfer.share({"text": whole} if text else {"url": link})) != "unavailable":
        return how == "shared"
    if await transfer.copy(whole):
        sheet.close()
        notices.toast(say.html("share.copied"))
    else:
        box = f'<textarea id="to-copy" rows="6" readonly>{escape(whole)}</textarea>'
        sheet.show(say.html("share.title"), f"<label>{say.html('share.select')}{box}</label>")
        control("to-copy").select()
    return True


def show_links(match: Match) -> None:
    choices = [button(TableAction.SHARE_DEAL, say.html("share.deal"), sign="cards", look="ribbon")]
    if match.record.moves:
        choices.append(
            button(
                TableAction.SHARE_POSITION, say.html("share.position"), sign="share", look="ribbon"
            )
        )
    sheet.show(say.html("share.title"), "".join(choices))


async def deal(match: Match) -> None:
    await offer(public(match.link(moves=0)))


async def position(match: Match) -> None:
    await offer(public(match.link()))


async def result(match: Match, profile: Profile, pace: Pace) -> None:
    """It names no card, so it spoils nothing."""
    settings, is_challenge = profile.settings, match.has_par and bool(match.people)
    if is_challenge and "name" not in settings.stored():
        _ask_name()
        return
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
    address = match.link(moves=0)
    if is_challenge:
        key = "challenge.beat" if settings["name"] else "challenge.beat_mine"
        lines.insert(0, say.text(key, who=settings["name"], count=match.scores[0]))
        address = link_to_beat(match, settings["name"])
    await offer(public(address), "\n".join(lines))


def _ask_name() -> None:
    """Once. It can be changed in the settings."""
    onward = button(TableAction.SHARE_NAMED, say.html("share.title"), look="primary")
    form = name_field("") + note(say.html("challenge.about")) + buttons(onward)
    sheet.show(say.html("share.title"), f"<form>{form}</form>")


async def named_result(match: Match, profile: Profile, pace: Pace) -> None:
    profile.settings["name"] = control("own-name").value
    sheet.close()
    await result(match, profile, pace)
