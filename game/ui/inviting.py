"""From the Invite button to the share sheet, asking first for a name if there is none."""

from game.cups import markup as cup_markup
from game.cups.cup import Cup
from game.invitations import commands as boards
from game.invitations.words import invitation, invite_choice, no_room
from game.match.match import board_of
from game.text.actions import Picking
from game.text.opened import NOTICE_ID
from game.text.wording import say
from game.ui import coaching, notices
from game.ui.app import App
from game.ui.browser.dom import spawn
from game.ui.screens import person, share
from game.views import ending_of, heading_of


def begin(app: App) -> None:
    app.commands.run(boards.first_try)
    if app.commands.run(boards.lacks_name) and app.table:
        words = say(invite_choice(app.table.match).key)
        person.show_own(app.profile.settings, Picking.BEFORE_INVITING, words)
    else:
        send(app)


def send(app: App) -> None:
    if (link := app.commands.run(boards.invite)) and (table := app.table):
        match = table.match
        heading = heading_of(match)
        if isinstance(match.mode, Cup):
            text = cup_markup.invitation(board_of(match), heading)
        else:
            ending = ending_of(match, app.profile)
            decisions = coaching.judged_already(match)
            text = invitation(match, board_of(match), heading, ending, decisions)
        notices.remove(NOTICE_ID)  # It asked for this.
        table.redraw_actions()
        spawn(share.offer(link, text))
        if left_out := no_room(board_of(match)):
            notices.show(left_out, NOTICE_ID)
