"""Getting each hand of a shared table to its phone."""

from game.controller.commands import Commands
from game.match.match import Match
from game.shared_table import hand_out, markup
from game.shared_table.hands import hands_of, write_hands
from game.text.narration import seat_name
from game.text.wording import say
from game.ui import sheet
from game.ui.screens import share
from game.ui.table.table import Table


def show_code(table: Table, commands: Commands, seat: int) -> None:
    commands.run(hand_out.note_shown, seat)
    table.coach.start(_draw_code(table.match, seat))


async def _draw_code(match: Match, seat: int) -> None:
    label = say("shared.scan", who=seat_name(match, seat))
    code = await share.qr_code(write_hands(hands_of(match, seat)), label)
    sheet.show(markup.code_sheet(match, seat, code))


async def send(table: Table, commands: Commands, seat: int) -> bool:
    """Return False if the share was cancelled. A phone may drop the page once it is sharing."""
    match = table.match
    commands.run(hand_out.note_sent, seat)
    words = say("shared.text", who=seat_name(match, seat))
    return await share.offer(write_hands(hands_of(match, seat)), words)


async def send_and_go_on(table: Table, commands: Commands, seat: int) -> None:
    was_sent = await send(table, commands, seat)
    next_seat = hand_out.seat_after(table.match, seat) if was_sent else seat
    if next_seat is not None and table.is_on_show and not sheet.is_open():
        show_code(table, commands, next_seat)
