"""What each button does. Clicks on cards are in input_events.py."""

from typing import assert_never

from game.controller.picture_link import picture_link
from game.cups import commands as cup_commands
from game.cups import markup as cup_markup
from game.daily import markup as calendar
from game.friends import seating
from game.friends.markup import confirm_change
from game.invitations import markup as board
from game.match.match import board_of
from game.match.table_setup import Draft, Way
from game.puzzles.markup import puzzle_of_the_day
from game.puzzles.mode import show_solution
from game.rules.errors import Refusal
from game.seats import Edge
from game.shared_table import hand_out
from game.shared_table.edges import turn_hand_over
from game.shared_table.hands import SIGNS, Hands, Showing
from game.shared_table.markup import ask_face_up
from game.storage import dealing
from game.storage.backup import reset
from game.text import game_details, speech
from game.text.actions import Action, Picking, TableAction
from game.text.html import tag
from game.text.messages import rules_path
from game.text.plain_views import result_text
from game.text.widgets import Titled, alert, button
from game.text.wording import say
from game.ui import inviting, notices, sheet
from game.ui.app import App
from game.ui.browser import clock, transfer
from game.ui.browser.dom import attribute, control, document, fill, language, page, spawn
from game.ui.browser.history import public
from game.ui.browser.voice import why_silent
from game.ui.markup import games, ledger, more, settings
from game.ui.markup.backup import ask_reset
from game.ui.markup.setup import ways_to_play
from game.ui.screens import backup, person, podium, result, review, setup, share
from game.ui.table import away, hand_codes
from game.ui.table.table import Table
from game.views import ending_of, heading_of


def handle(app: App, action: Action | TableAction, arg: str = "") -> None:
    if isinstance(action, Action):
        _anywhere(app, action, arg)
    elif table := app.table:
        _at_table(app, table, action, arg)
        left = table.match
        if app.table and app.table.match.id != left.id and left.flags.begun and not left.settled:
            notices.toast(
                say("notice.left"), button(Action.RESUME, say("notice.bring_back"), left.id)
            )


async def _show_rules(game: str) -> None:
    article = await transfer.fetch_article(rules_path(game, language()))
    body = article or tag("p", say(await transfer.why_missing("sheet.unreachable")))
    sheet.show(Titled(say(f"game.{game}.name"), body))


def _introduce(app: App, purpose: Picking) -> None:
    app.profile.settings.introduce(person.picked())
    sheet.close()
    app.commands.run(dealing.update_own_face, played=False)
    if purpose == Picking.BEFORE_INVITING:
        inviting.send(app)
    else:
        app.refresh()


def _read_aloud(app: App, table: Table, part: str) -> None:
    """A key asks for one part, and is for a screen reader. The button asks for all, aloud."""
    words = speech.read_out(table.match, table.view, part)
    voice = app.speaker.voice
    notices.announce(words, private=True)
    voice.stop()
    if part:
        voice.say(words)
    elif reason := why_silent():
        notices.toast(say(reason))
    else:
        voice.read(words)


def _anywhere(app: App, action: Action, arg: str) -> None:
    profile = app.profile
    match action:
        case Action.CLOSE:
            sheet.close()
        case Action.DISMISS:
            notices.remove(arg)
        case Action.RESUME:
            app.navigation.resume(arg)
        case Action.CONTINUE:
            app.navigation.resume(page.continued)
        case Action.PLAY:
            app.commands.deal_ordinary()
        case Action.COPY:
            for_friends = arg == TableAction.SEND and app.table
            spawn(
                away.copy(for_friends, profile, app.commands)
                if for_friends
                else share.copy(arg, arg)
            )
        case Action.PASTE_LINK:
            try:
                app.navigation.open_pasted(control("pasted").value)
            except Refusal as refusal:
                fill("paste-problem", alert(say.explain(refusal, say("notice.bad_link"))))
        case Action.SHARE_PICTURE:
            spawn(podium.share())
        case Action.USE_LOOK:
            app.choose_setting(*arg.split())
        case Action.SPOIL:
            app.navigation.follow_address(spoil=True)
        case Action.ASK_DELETE:
            if match := profile.games.get(arg):
                sheet.show(games.ask_delete(match))
        case Action.DELETE:
            profile.games.delete([arg])
            sheet.close()
            app.records_changed()
        case Action.SETTINGS:
            root = document.documentElement
            on_the_page = {
                "language": language(),
                "theme": attribute(root, "data-theme"),
                "print": "large" if root.matches("[data-large]") else "usual",
            }
            sheet.show(settings.sheet(profile.settings, on_the_page, why_silent()), keep_focus=True)
        case Action.PICK_PERSON if arg == Picking.SEAT:
            setup.pick_person()
        case Action.PICK_PERSON:
            person.show_own(profile.settings, Picking.OWN)
        case Action.PICK_TITLE:
            person.use_title(arg)
        case Action.PERSON_PICKED if arg == Picking.SEAT:
            setup.seat_person(profile, person.picked())
        case Action.PERSON_PICKED:
            _introduce(app, Picking(arg))
        case Action.SETUP:
            if app.table:
                setup.show(profile, Draft.of(dealing.setup_of(app.table.match)))
        case Action.FAMILY:
            sheet.show(ways_to_play())
        case Action.SET_UP_BY_LINK:
            setup.show_for_family(profile, Way.BY_LINK)
        case Action.SET_UP_ONE_PHONE:
            setup.show_for_family(profile, Way.ONE_PHONE)
        case Action.SET_UP_SHARED:
            setup.show_for_family(profile, Way.SHARED)
        case Action.NEXT_HAND | Action.SAME_HAND:
            showing = Showing.SIGNS if action == Action.NEXT_HAND else Showing.CARDS
            if isinstance(app.screen, Hands):
                app.navigation.show_hands(app.screen._replace(showing=showing))
        case Action.CHOOSE_SIGN:
            if isinstance(app.screen, Hands):
                app.navigation.show_hands(app.screen.with_sign(SIGNS[int(arg)]))
        case Action.DIM_CARD:
            if isinstance(app.screen, Hands):
                app.navigation.show_hands(app.screen.toggled(int(arg)))
        case Action.SET_UP_CUP:
            sheet.show(cup_markup.setup(language()))
        case Action.START_CUP:
            checked = document.querySelectorAll("#cup :checked")
            answers = {
                attribute(element, "name"): attribute(element, "value") for element in checked
            }
            app.navigation.go(cup_markup.chosen_address(answers))
        case Action.SETUP_CHANGED:
            setup.read_rules()
        case Action.SETUP_EDIT:
            setup.edit(profile, arg)
        case Action.SETUP_START:
            if chosen := setup.chosen(profile):
                app.commands.deal(chosen)
        case Action.SETUP_RENAMED:
            setup.rename()
        case Action.CALENDAR:
            month = calendar.month(profile, arg, clock.write_month, puzzle_of_the_day(profile))
            sheet.show(month, keep_focus=True)
        case Action.BACKUP:
            backup.show()
        case Action.COPY_RECORDS:
            spawn(backup.copy_text(profile))
        case Action.PASTE_RECORDS:
            backup.import_text(profile, app.records_changed)
        case Action.KEEP_STORAGE:
            spawn(backup.protect())
        case Action.EXPORT:
            backup.export(profile)
        case Action.PICK_FILE:
            control("backup").click()
        case Action.IMPORT:
            spawn(backup.import_file(profile, app.records_changed))
        case Action.ASK_RESET:
            sheet.show(ask_reset())
        case Action.RESET:
            reset(profile)
            setup.forget()
            sheet.close()
            app.records_changed()
            backup.report(say("stats.erased"))
        case _:
            assert_never(action)


def _at_table(app: App, table: Table, action: TableAction, arg: str) -> None:
    commands = app.commands
    profile = app.profile
    match = table.match
    match action:
        case TableAction.START:
            table.end_welcome()
        case TableAction.NEW | TableAction.PLAY_AGAIN:
            commands.new_game()
        case TableAction.PLAY_PRESET:
            commands.play_preset(arg)
        case TableAction.SOLUTION:
            commands.run(show_solution)
        case TableAction.ANOTHER_ROUND:
            commands.another_round()
        case TableAction.ASK_STOP:
            sheet.show(ledger.ask_stop(match))
        case TableAction.STOP_SERIES:
            commands.stop_series()
        case TableAction.LEDGER:
            sheet.show(ledger.sheet(match, profile.settings.link_speed))
        case TableAction.REPLAY:
            commands.replay()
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
            _read_aloud(app, table, arg)
        case TableAction.CHOOSE:
            table.selection.choose_numbered(int(arg))
        case TableAction.DETAILS:
            table.coach.start(result.show_details(match, ending_of(match, profile), table.pace))
        case TableAction.MORE:
            sheet.show(more.sheet(match, profile.games))
        case TableAction.RULES:
            spawn(_show_rules(match.game.name))
        case TableAction.MOVES | TableAction.PILES | TableAction.UNSEEN:
            figures = table.renderer.scoreboard.counters_in_words(table.view)
            sheet.show(game_details.so_far(match, table.view, action, figures))
        case TableAction.ALL_CARDS:
            sheet.show(game_details.all_cards(match))
        case TableAction.SEND:
            spawn(away.send(table, profile, commands))
        case TableAction.QR_CODE:
            spawn(away.show_qr_code(table, profile, commands))
        case TableAction.HAND_CODE:
            hand_codes.show_code(table, commands, int(arg or match.first_person))
        case TableAction.HANDS_READY:
            commands.run(hand_out.move_to, None)
            sheet.close()
        case TableAction.HAND_LINK:
            spawn(hand_codes.send(table, commands, int(arg)))
        case TableAction.SEND_HAND:
            spawn(hand_codes.send_and_go_on(table, commands, int(arg)))
        case TableAction.TURN_HAND if match.players[int(arg)].edge == Edge.BACKS:
            sheet.show(ask_face_up(match, int(arg)))
        case TableAction.TURN_HAND | TableAction.LAY_FACE_UP:
            commands.run(turn_hand_over, int(arg), played=False)
            if app.table is table:  # Another tab may have moved the game on.
                table.restart()
                hand_codes.show_code(table, commands, int(arg))
        case TableAction.PICTURE:
            if placed := ending_of(match, profile).podium:
                link = picture_link(profile, match, public)
                table.coach.start(podium.show(heading_of(match).title, placed, link))
        case TableAction.SHARE_DEAL:
            words = ""
            if match.over:
                words = result_text(match, heading_of(match), ending_of(match, profile))
            spawn(share.offer(match.link(0), words))
        case TableAction.SHARE_POSITION:
            spawn(share.offer(match.link(review.moves_before_step())))
        case TableAction.INVITE:
            inviting.begin(app)
        case TableAction.PEEK:
            sheet.show(board.peek(board_of(match)))
        case TableAction.STANDINGS:
            sheet.show(cup_markup.sheet(board_of(match)))
        case TableAction.NEXT_IN_CUP:
            commands.run(cup_commands.next_deal)
        case TableAction.SEAT:
            commands.run(seating.take_seat, int(arg))
        case TableAction.CHANGE_SEAT if seating.has_moved_here(match):
            sheet.show(confirm_change())
        case TableAction.CHANGE_SEAT | TableAction.ASK_WHO:
            commands.run(seating.ask_who)
        case TableAction.REVIEW:
            table.coach.start(review.show(match, int(arg or match.first_person), table.pace))
        case TableAction.REVIEW_STEP:
            review.step(int(arg))
        case TableAction.REVIEW_JUMP:
            review.jump(int(arg))
        case TableAction.RETRY:
            commands.replay(review.moves_before_step())
        case _:
            assert_never(action)
