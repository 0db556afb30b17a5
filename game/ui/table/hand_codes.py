"""Getting each hand of a shared table to its phone."""

from game.match.match import Match
from game.shared_table import markup
from game.shared_table.hands import hands_of, write_hands
from game.text.narration import seat_name
from game.text.wording import say
from game.ui import sheet
from game.ui.screens import share


async def show_code(match: Match, seat: int) -> None:
    label = say("shared.scan", who=seat_name(match, seat))
    code = await share.qr_code(write_hands(hands_of(match, seat)), label)
    sheet.show(markup.code_sheet(match, seat, code))


async def send(match: Match, seat: int) -> None:
    words = say("shared.text", who=seat_name(match, seat))
    await share.offer(write_hands(hands_of(match, seat)), words)
