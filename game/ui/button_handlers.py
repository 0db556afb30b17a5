"""What each button does. Clicks on cards are in table/card_gestures.py."""

from typing import assert_never

from game.text import narration
from game.ui import notices, screens, sheet
from game.ui.actions import Action, TableAction
from game.ui.app import App
from game.ui.browser.dom import spawn
from game.ui.screens import games, ledger
from game.ui.table import away
from game.ui.table.table import Table
from game.ui.widgets import button
from game.ui.wording import say


def handle(app: App, action: Action | TableAction, arg: str = "") -> None:
    if isinstance(action, Action):
        _anywhere(app, action, arg)
    elif table := app.table:
        _at_table(app, table, action, arg)
        left = table.match
        if app.table and app.table.match.id != left.id and left.begun and not left.settled:
            back = button(Action.RESUME, say.html("notice.bring_back"), left.id)
            notices.toast(say.html("notice.left"), back)


def _anywhere(app: App, action: Action, arg: str) -> None:
    profile = app.profile
    match action:
        case Action.CLOSE:
            sheet.close()
        case Action.DISMISS:
            notices.remove(arg)
        case Action.RESUME:
            app.navigation.resume(arg)
        case Action.ASK_DELETE:
            games.ask_delete(profile.games, arg)
        case Action.DELETE:
            profile.games.delete([arg])
            sheet.close()
            app.records_changed()
        case Action.SETTINGS:
            screens.settings.show(profile.settings)
        case Action.SETUP:
            if arg:
                screens.setup.show_for_game(profile, arg)
            elif app.table:
                screens.setup.show_for_match(profile, app.table.match)
        case Action.FRIEND:
            screens.setup.show_for_friend(profile, arg)
        case Action.SETUP_CHANGED:
            screens.setup.redraw(profile.settings["level"])
        case Action.SETUP_PRESET:
            screens.setup.redraw(profile.settings["level"], preset=arg)
        case Action.SETUP_START:
            if dealt := screens.setup.deal(profile):
                app.navigation.open(dealt)
        case Action.SETUP_RENAMED:
            screens.setup.rename(profile.settings["level"])
        case Action.STATISTICS:
            screens.statistics.show(profile)
        case Action.CALENDAR:
            screens.calendar.show(profile, arg)
        case Action.BACKUP:
            screens.backup.show()
        case Action.COPY_RECORDS:
            spawn(screens.backup.copy_text(profile))
        case Action.PASTE_RECORDS:
            screens.backup.import_text(profile, app.records_changed)
        case Action.EXPORT:
            screens.backup.export(profile)
        case Action.PICK_FILE:
            screens.backup.pick_file()
        case Action.IMPORT:
            spawn(screens.backup.import_file(profile, app.records_changed))
        case Action.ASK_RESET:
            screens.backup.ask_reset()
        case Action.RESET:
            screens.backup.reset(profile, app.records_changed)
        case _:
            assert_never(action)


def _at_table(app: App, table: Table, action: TableAction, arg: str) -> None:
    navigation, match, view = app.navigation, table.match, table.view
    match action:
        case TableAction.NEW:
            navigation.new_game()
        case TableAction.PLAY_AGAIN:
            navigation.new_game()
            if app.table:  # the button is gone, so the focus goes on to the new hand
                app.table.selection.keep_focus(table.pace.guard.quiet)
        case TableAction.SOLUTION:
            navigation.show_solution()
        case TableAction.ANOTHER_ROUND:
            navigation.another_round()
        case TableAction.STOP_SERIES:
            navigation.stop_series()
        case TableAction.LEDGER:
            ledger.show(match, app.profile.settings.link_speed)
        case TableAction.REPLAY:
            navigation.practise()
        case TableAction.UNDO:
            table.undo()
        case TableAction.REDO:
            sheet.close()
            table.redo()
        case TableAction.HINT:
            table.hint()
        case TableAction.AUTO:
            table.toggle_auto()
        case TableAction.LIFT_CURTAIN:
            table.lift_curtain()
        case TableAction.READ_ALOUD:
            sheet.close()
            notices.announce(narration.position(say.text, match, view), private=True)
        case TableAction.MORE:
            screens.more.show(match, app.profile.games)
        case TableAction.RULES:
            spawn(screens.game_details.show_rules(match.game.name))
        case TableAction.LOG:
            screens.game_details.show_log(match)
        case TableAction.PILES:
            screens.game_details.show_piles(match, view)
        case TableAction.UNSEEN:
            screens.game_details.show_unseen(match, view)
        case TableAction.ALL_CARDS:
            screens.game_details.show_all_cards(match)
        case TableAction.SEND:
            spawn(away.send(match, app.profile, navigation))
        case TableAction.QR_CODE:
            spawn(away.show_qr_code(match, app.profile, navigation))
        case TableAction.SHARE_LINKS:
            screens.share.show_links(match)
        case TableAction.SHARE_NAMED:
            spawn(screens.share.named_result(match, app.profile, table.pace))
        case TableAction.SHARE_DEAL:
            spawn(screens.share.deal(match))
        case TableAction.SHARE_POSITION:
            spawn(screens.share.position(match))
        case TableAction.SHARE_RESULT:
            spawn(screens.share.result(match, app.profile, table.pace))
        case TableAction.REVIEW:
            table.run_coach(screens.review.show(match, int(arg) if arg else None, table.pace))
        case TableAction.REVIEW_STEP:
            screens.review.step(int(arg))
        case TableAction.REVIEW_JUMP:
            screens.review.jump(int(arg))
        case TableAction.RETRY:
            navigation.practise(screens.review.moves_before_step())
        case _:
            assert_never(action)
