"""From the Invite button to the share sheet, by way of any question about who is sending."""

from game.boards import commands as boards
from game.boards import cup_commands, cup_words, markup
from game.boards.cup_occasion import in_cup
from game.boards.occasion import board_of
from game.boards.words import invitation
from game.text.actions import Picking
from game.text.summary import summarize
from game.ui import coaching, sheet
from game.ui.app import App
from game.ui.browser.dom import spawn
from game.ui.screens import person, share


def begin(app: App) -> None:
    app.commands.run(boards.first_try)
    if app.commands.run(boards.lacks_name):
        person.show_own(app.profile.settings, Picking.BEFORE_INVITING)
    else:
        go_on(app)


def go_on(app: App) -> None:
    if namesake := app.commands.run(boards.namesake):
        sheet.show(markup.ask_if_namesake(namesake))
    elif (link := app.commands.run(boards.invite)) and (table := app.table):
        match = table.match
        summary, decisions = summarize(match, app.profile), coaching.judged_already(match)
        if cup := in_cup(match):
            text = cup_words.invitation(cup.board, cup.cup.length, summary)
        else:
            text = invitation(match, board_of(match), summary, decisions)
        table.redraw_actions()
        spawn(share.offer(link, text))


def claim(app: App, id: int) -> None:
    """In a cup, the line may be further on than the game on show."""
    if app.commands.run(boards.claim, id):
        app.commands.run(cup_commands.catch_up)
