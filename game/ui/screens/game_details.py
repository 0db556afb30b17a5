"""The sheets about the game on show: its moves, its cards and its rules."""

from html import escape

from game.match.match import Match
from game.rules.view import View
from game.text import narration
from game.text.messages import rules_path
from game.ui import sheet
from game.ui.actions import TableAction
from game.ui.browser.dom import language
from game.ui.browser.transfer import fetch_article
from game.ui.screens.result import pile
from game.ui.widgets import button, buttons, note
from game.ui.wording import say


def deal_name(match: Match) -> str:
    deal = match.record.deal
    return say.html("sheet.spelled_deal") if deal is None else say.html("sheet.deal", deal=deal)


def _show_tab(match: Match, tab: TableAction, html: str) -> None:
    """The moves, the piles and the unseen cards share one sheet."""
    tabs = {TableAction.LOG: "more.log"}
    if not match.game.blind:
        tabs[TableAction.PILES] = "more.piles"
    if not (match.game.blind or match.over):
        tabs[TableAction.UNSEEN] = "more.unseen"
    choices = "".join(
        f'<button data-action="{action}" aria-pressed="{str(action == tab).lower()}">'
        f"{say.html(key)}</button>"
        for action, key in tabs.items()
    )
    row = f'<div class="buttons presets">{choices}</div>' if len(tabs) > 1 else ""
    sheet.show(say.html("more.so_far"), f'{row}<div class="tab">{html}</div>')


def show_log(match: Match) -> None:
    turns = (match.events(moves) for moves in range(len(match.record.moves), -1, -1))
    lines = "".join(f"<li>{narration.turn(say.html, match, turn)}</li>" for turn in turns if turn)
    html = f'<ol class="log" reversed>{lines}</ol>' if lines else f"<p>{say.html('sheet.none')}</p>"
    _show_tab(match, TableAction.LOG, html)


def show_piles(match: Match, view: View) -> None:
    html = "".join(pile(match, view, seat) for seat in range(len(view.piles)))
    _show_tab(match, TableAction.PILES, html)


def show_unseen(match: Match, view: View) -> None:
    _show_tab(match, TableAction.UNSEEN, say.strip(view.unseen()))


def show_all_cards(match: Match) -> None:
    """Every card as it was dealt, for anyone who wants to check that the game was fair."""
    if not (dealt := match.as_dealt()):
        return
    hands, table, stock = dealt
    groups = [
        (escape(narration.seat_name(say.text, match, seat)), hand)
        for seat, hand in enumerate(hands)
    ]
    groups += [(say.html("example.table"), table), (say.html("sheet.stock"), stock)]
    html = "".join(
        f'<div class="pile"><h3>{name}</h3>{say.strip(cards)}</div>'
        for name, cards in groups
        if cards
    )
    html += note(f"{say.html('sheet.fair')} {say.html('sheet.counting')}")
    if match.mode.replays:
        html += buttons(
            button(TableAction.REPLAY, say.html("more.replay")),
            button(TableAction.SHARE_DEAL, say.html("share.deal")),
        )
    sheet.show(deal_name(match), html)


async def show_rules(game: str) -> None:
    article = await fetch_article(rules_path(game, language()))
    sheet.show(say.html(f"game.{game}.name"), article or f"<p>{say.html('sheet.unreachable')}</p>")
