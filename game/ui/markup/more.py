"""The table's More sheet, which has everything that has no button of its own."""

from game.coaching.scripts import SCRIPTS
from game.match.match import Match
from game.storage.saved_games import SavedGames
from game.text import narration
from game.text.actions import Action, TableAction
from game.text.game_details import deal_name
from game.text.html import tag
from game.text.summary import summarize
from game.text.widgets import Titled, button, note
from game.text.wording import say

SIGNS: dict[str, str] = {
    TableAction.SOLUTION: "hint",
    TableAction.HAND_CODE: "scan",
    TableAction.PEEK: "cup",
    Action.CALENDAR: "sun",
    "#/visits": "envelope",
}


def sheet(match: Match, games: SavedGames) -> Titled:
    allows, original = match.allows, match.credit.copy_of
    has_lesson = match.game.name in SCRIPTS and not allows.advice_each_turn
    has_setup = match.game.seats > 1 and allows.saving and allows.new_deal
    entries: list[tuple[str, str, str, object]] = [
        (TableAction.REDO, "more.redo", "redo", match.progress.undone and match.people),
        (TableAction.LEDGER, "ledger.title", "chart", match.series.scores),
        *((does, key, SIGNS.get(does, "people"), True) for does, key, _ in summarize(match).more),
        (TableAction.RULES, "menu.rules", "book", True),
        (f"#/learn/{match.game.name}", "lesson.name", "hint", has_lesson),
        (TableAction.MOVES, "more.so_far", "list", True),
        (Action.SETUP, "more.setup", "new", has_setup),
        (TableAction.REPLAY, "more.replay", "again", allows.replay),
        (TableAction.SHARE_DEAL, "share.title", "share", allows.sharing),
        (Action.SETTINGS, "settings.title", "sliders", True),
        (TableAction.READ_ALOUD, "more.read", "speak", True),
    ]
    choices = [button(does, say(key), sign=sign) for does, key, sign, shown in entries if shown]
    if games.version(original):
        choices.insert(0, button(Action.RESUME, say("more.original"), original, "undo"))
    facts = [deal_name(match), *narration.house_rules(match.game)]
    if match.credit.assisted:
        facts.append(narration.assisted(match))
    notes = note(" · ".join(facts)), allows.replay and note(say("sheet.counting"))
    return Titled(say("control.more"), tag("div.choices", choices), notes)
