"""The sheets about the moves and cards of the game on show."""

from game.match.match import Match
from game.rules.cards import Cards, in_order
from game.rules.view import View
from game.text import narration
from game.text.actions import TableAction
from game.text.html import Content, Html, tag
from game.text.pictures import portrait
from game.text.widgets import Titled, button, buttons, note
from game.text.wording import say, strip


def deal_name(match: Match) -> str:
    deal = match.record.deal
    return say("sheet.spelled_deal") if deal is None else say("sheet.deal", deal=deal)


def who(match: Match, seat: int) -> Content:
    return portrait(match, seat), tag("span", narration.seat_name(match, seat))


def card_groups(*groups: tuple[str, Cards]) -> Content:
    return [tag("div.pile", tag("h3", name), strip(cards)) for name, cards in groups if cards]


def pile(match: Match, view: View, seat: int, whole: bool = True) -> Html:
    """Show a seat's name and score over all its cards, or over those that score."""
    game = match.game
    score = view.scores[seat]
    points = {card: game.worth((card,)) for card in in_order(view.piles[seat])}
    cards = sorted((card for card in points if whole or points[card]), key=lambda c: -points[c])
    words: Content = narration.amount(game, score if score >= 0 else narration.figure(score))
    if paid := 0 if game.blind else score - sum(points.values()):
        words = tag("small", say("result.paid", count=narration.signed(paid))), " ", words
    head = tag("h3", who(match, seat), tag("b", words))
    return tag("div.pile", head, strip(cards, points if game.unit == "points" else None))


def moves_told(match: Match, start: int = 0) -> list[Html]:
    turns = map(match.progress.events, range(start, len(match.record.moves) + 1))
    return [tag("li", narration.turn(match, events)) for events in turns if events]


def so_far(match: Match, view: View, tab: TableAction, counters: str = "") -> Titled:
    """Return the sheet, at one of its tabs.

    The moves, the piles and the unseen cards share one sheet.
    """
    tabs = {TableAction.MOVES: "more.log", TableAction.PILES: "more.piles"}
    tabs |= {} if match.over else {TableAction.UNSEEN: "more.unseen"}
    choices = (button(action, say(key), aria_pressed=action == tab) for action, key in tabs.items())
    if tab == TableAction.MOVES:
        lines = moves_told(match)[::-1]
        body: Content = (
            tag("ol.log", lines, reversed=True) if lines else tag("p", say("sheet.none"))
        )
    elif tab == TableAction.PILES:
        piles = [pile(match, view, seat) for seat in range(len(view.piles))]
        body = note(counters), piles
    else:
        body = strip(view.unseen())
    switch = not match.game.blind and tag("div.buttons.presets", choices)
    return Titled(say("more.so_far"), switch, tag("div.tab", body))


def all_cards(match: Match) -> Titled:
    """Show every card as it was dealt, for anyone who wants to check that the game was fair."""
    hands, table, stock = match.progress.as_dealt() or ((), (), ())
    held = ((narration.seat_name(match, seat), hand) for seat, hand in enumerate(hands))
    cards = card_groups(*held, (say("example.table"), table), (say("sheet.stock"), stock))
    actions = buttons(match.allows.replay and button(TableAction.REPLAY, say("more.replay")))
    return Titled(
        deal_name(match), cards, note(say("sheet.fair"), " ", say("sheet.counting")), actions
    )
