"""The table's More sheet: everything that has no button of its own."""

from game.match.match import Match
from game.match.puzzles.attempt import Attempt
from game.storage.saved_games import SavedGames
from game.text import narration
from game.ui import sheet
from game.ui.actions import Action, TableAction
from game.ui.screens.game_details import deal_name
from game.ui.widgets import button, note
from game.ui.wording import say


def show(match: Match, games: SavedGames) -> None:
    is_puzzle, replays = isinstance(match, Attempt), match.mode.replays
    entries: list[tuple[Action | TableAction, str, str, object]] = [
        (TableAction.REDO, "more.redo", "redo", match.undone),
        (TableAction.LEDGER, "ledger.title", "chart", match.series.scores),
        (TableAction.SOLUTION, "puzzle.solution", "hint", is_puzzle),
        (Action.CALENDAR, "daily.calendar", "sun", match.day),
        (TableAction.RULES, "menu.rules", "book", True),
        (TableAction.LOG, "more.so_far", "list", True),
        (Action.SETUP, "more.setup", "new", match.game.seats > 1 and not is_puzzle),
        (TableAction.REPLAY, "more.replay", "again", replays and not is_puzzle),
        (TableAction.SHARE_LINKS, "share.title", "share", replays),
        (Action.SETTINGS, "settings.title", "sliders", True),
        (TableAction.READ_ALOUD, "more.read", "speak", True),
    ]
    choices = [button(act, say.html(key), sign=sign) for act, key, sign, shown in entries if shown]
    if games.version(match.copy_of):
        choices.insert(0, button(Action.RESUME, say.html("more.original"), match.copy_of, "undo"))
    facts = [deal_name(match), *narration.house_rules(say.html, match.game)]
    if match.assisted:
        facts.append(say.html("result.assisted"))
    elif match.game.inflated:
        facts.append(say.html("result.inflated"))
    notes = note(" · ".join(facts)) + (
        note(say.html("sheet.counting")) if replays and not is_puzzle else ""
    )
    sheet.show(say.html("control.more"), f'<div class="choices">{"".join(choices)}</div>{notes}')
