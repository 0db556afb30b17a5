"""The table's More sheet: everything that has no button of its own."""

from html import escape

from game.formats.links import write_link
from game.match.match import Match
from game.match.seats import kinds_of
from game.storage.saved_games import SavedGames
from game.text import narration
from game.text.markup import icon
from game.ui import sheet
from game.ui.actions import Action, TableAction
from game.ui.screens.game_details import deal_name
from game.ui.widgets import button, note
from game.ui.wording import say


def _earlier_games(match: Match, speed: str | None) -> list[str]:
    first = len(match.series.scores) - len(match.earlier) + 1
    return [
        f'<a href="{escape(write_link(record, kinds_of(players), speed))}">{icon("cards")}'
        f"{say.html('series.game', number=number, count=match.series.length)}</a>"
        for number, (record, players) in enumerate(match.games()[:-1], first)
    ]


def show(match: Match, games: SavedGames, link_speed: str | None) -> None:
    blind = match.game.blind
    entries: list[tuple[Action | TableAction, str, str, object]] = [
        (TableAction.REDO, "more.redo", "redo", match.undone),
        (TableAction.RULES, "menu.rules", "book", True),
        (TableAction.LOG, "more.log", "list", True),
        (TableAction.PILES, "more.piles", "cards", not blind),
        (TableAction.UNSEEN, "more.unseen", "hint", not match.over and not blind),
        (Action.SETUP, "more.setup", "new", match.game.seats > 1),
        (TableAction.REPLAY, "more.replay", "again", True),
        (TableAction.SHARE_DEAL, "share.deal", "share", True),
        (TableAction.SHARE_POSITION, "share.position", "share", match.record.moves),
        (Action.STATISTICS, "stats.title", "chart", True),
        (Action.SETTINGS, "settings.title", "sliders", True),
        (TableAction.READ_ALOUD, "more.read", "speak", True),
    ]
    choices = [button(act, say.html(key), sign=sign) for act, key, sign, shown in entries if shown]
    if games.version(match.copy_of):
        choices.insert(0, button(Action.RESUME, say.html("more.original"), match.copy_of, "undo"))
    choices.append(f'<a href="#/games">{icon("list")}{say.html("games.title")}</a>')
    choices.append(f'<a href="#/learn">{icon("hint")}{say.html("lesson.name")}</a>')
    choices += _earlier_games(match, link_speed)
    facts = [deal_name(match), *narration.house_rules(say.html, match.game)]
    if match.assisted:
        facts.append(say.html("result.assisted"))
    notes = note(" · ".join(facts)) + note(say.html("sheet.counting"))
    sheet.show(say.html("control.more"), f'<div class="choices">{"".join(choices)}</div>{notes}')
