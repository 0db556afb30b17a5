"""The sheets about the game on show: its moves, its cards and its rules."""

from html import escape

from game.match.match import Match
from game.rules.view import View
from game.text import narration
from game.ui import sheet
from game.ui.actions import TableAction
from game.ui.browser.dom import attribute, find
from game.ui.browser.transfer import fetch_article
from game.ui.screens.result import pile
from game.ui.widgets import button, buttons, note
from game.ui.wording import say


def deal_name(match: Match) -> str:
    deal = match.record.deal
    return say.html("sheet.spelled_deal") if deal is None else say.html("sheet.deal", deal=deal)


def show_log(match: Match) -> None:
    turns = (match.events(moves) for moves in range(len(match.record.moves), -1, -1))
    lines = "".join(f"<li>{narration.turn(say.html, match, turn)}</li>" for turn in turns if turn)
    html = f'<ol class="log" reversed>{lines}</ol>' if lines else f"<p>{say.html('sheet.none')}</p>"
    sheet.show(say.html("more.log"), html)


def show_piles(match: Match, view: View) -> None:
    html = "".join(pile(match, view, seat) for seat in range(len(view.piles)))
    sheet.show(say.html("more.piles"), html)


def show_unseen(view: View) -> None:
    sheet.show(say.html("more.unseen"), say.strip(view.unseen()))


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
    html += buttons(
        button(TableAction.REPLAY, say.html("more.replay")),
        button(TableAction.SHARE_DEAL, say.html("share.deal")),
    )
    sheet.show(deal_name(match), html)


async def show_rules(game: str) -> None:
    article = await fetch_article(attribute(find(f"[data-rules={game}]"), "href"))
    sheet.show(say.html(f"game.{game}.name"), article or f"<p>{say.html('sheet.unreachable')}</p>")
