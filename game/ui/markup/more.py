"""The table's More sheet, which has everything that has no button of its own."""

from collections.abc import Iterator

from game.coaching.lesson import LESSONS, Lesson
from game.match.match import Match
from game.storage.saved_games import SavedGames
from game.text import narration
from game.text.actions import Action, TableAction
from game.text.game_details import deal_name
from game.text.html import tag
from game.text.views import Choice
from game.text.widgets import Titled, button, note
from game.text.wording import say
from game.views import table_text_of


def sheet(match: Match, games: SavedGames) -> Titled:
    allows = match.allows
    choices = (
        button(choice.action, say(choice.key), choice.arg, choice.icon)
        for choice in _choices(match, games)
    )
    facts = [deal_name(match), *narration.house_rules(match.game)]
    if match.flags.assisted:
        facts.append(narration.assisted(match))
    notes = note(" · ".join(facts)), allows.replay and note(say("sheet.counting"))
    return Titled(say("control.more"), tag("div.choices", choices), notes)


def _choices(match: Match, games: SavedGames) -> Iterator[Choice]:
    allows = match.allows
    if games.version(match.flags.copy_of):
        yield Choice(Action.RESUME, "more.original", match.flags.copy_of, icon="undo")
    if match.progress.undone and match.people:
        yield Choice(TableAction.REDO, "more.redo", icon="redo")
    if match.series.scores:
        yield Choice(TableAction.LEDGER, "ledger.title", icon="chart")
    yield from table_text_of(match).more
    yield Choice(TableAction.RULES, "menu.rules", icon="book")
    if match.game.name in LESSONS and not isinstance(match.mode, Lesson):
        yield Choice(f"#/learn/{match.game.name}", "lesson.name", icon="hint")
    yield Choice(TableAction.MOVES, "more.so_far", icon="list")
    if match.game.seats > 1 and allows.new_deal and not match.script:
        yield Choice(Action.SETUP, "more.setup", icon="new")
    if allows.replay:
        yield Choice(TableAction.REPLAY, "more.replay", icon="again")
    if allows.sharing:
        yield Choice(TableAction.SHARE_DEAL, "share.title", icon="share")
    yield Choice(Action.SETTINGS, "settings.title", icon="sliders")
    yield Choice(TableAction.READ_ALOUD, "more.read", icon="speak")
