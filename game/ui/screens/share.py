"""Links and results to pass on: by the share sheet, else the clipboard, else as text to select."""

from game.controller.actions import TableAction
from game.controller.sharing import link_to_beat
from game.match.match import Match
from game.storage.profile import Profile
from game.text.html import tag
from game.text.shared_text import result_text
from game.text.summary import summarize
from game.text.wording import say
from game.ui import coaching, notices, sheet
from game.ui.browser import transfer
from game.ui.browser.dom import control
from game.ui.browser.history import public
from game.ui.markup.widgets import Titled, button, buttons, name_field, note
from game.ui.pace import Pace


async def offer(link: str, text: str = "") -> bool:
    """Return False if the player closed the share sheet."""
    link = public(link)
    whole = f"{text}\n{link}".strip()
    if (how := await transfer.share({"text": whole} if text else {"url": link})) != "unavailable":
        return how == "shared"
    if await transfer.copy(whole):
        sheet.close()
        notices.toast(say("share.copied"))
    else:
        box = tag("textarea#to-copy", whole, rows=6, readonly=True)
        sheet.show(Titled(say("share.title"), tag("label", say("share.select"), box)))
        control("to-copy").select()
    return True


async def result(match: Match, profile: Profile, pace: Pace) -> None:
    """A challenge asks for a name once. It can be changed in the settings."""
    name, is_challenge = profile.settings["name"], match.has_par and bool(match.people)
    if is_challenge and "name" not in profile.settings.stored():
        onward = buttons(button(TableAction.SHARE_NAMED, say("share.title"), look="primary"))
        form = tag("form", name_field(""), note(say("challenge.about")), onward)
        sheet.show(Titled(say("share.title"), form))
        return
    par = await coaching.par(match, pace) if match.has_par else 0
    decisions = await coaching.decisions(match, 0, pace) if match.has_par else []
    text, link = result_text(match, summarize(match, profile), par, decisions), match.link(0)
    if is_challenge:
        dare = say(
            "challenge.beat" if name else "challenge.beat_mine", who=name, count=match.scores[0]
        )
        text, link = f"{dare}\n{text}", link_to_beat(match, name)
    await offer(link, text)
