import pytest

from game.rules.cards import DECK
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from tests.helpers import cards, position

ROWS = [
    ("3C KH", "3D", [3], ""),
    ("AS 3H", "3S", [2], "AS"),
    ("AS 3H AC", "3S", [3, 1], ""),
    ("7S 2H 7D 4C", "4H", [2, 3], ""),
    ("7S 2H 7D 9C 4C", "4H", [2, 4], ""),
    ("3C KH 3H", "3S", [2], "3C KH"),
    ("9S 9C 7H 9H 9D", "7S", [4, 1, 1], ""),
    ("9S 9C 7H", "2S", [], "9S 9C 7H 2S"),
]


@pytest.mark.parametrize(("row", "card", "links", "left"), ROWS)
def test_a_capture_and_its_chain(row, card, links, left):
    game = Jiezhugan(2)
    step = game.play(position(game, card, row), Move(card))
    kinds = ["captured", "chained", "chained"]
    assert [(e.kind, e.worth) for e in step.events[1:]] == list(zip(kinds, links, strict=False))
    assert step.state.table == cards(left)


@pytest.mark.parametrize(("row", "card", "links"), [row[:3] for row in ROWS])
def test_no_chain_stops_at_the_first_link(row, card, links):
    game = Jiezhugan(2, ("no-chain",))
    assert [e.worth for e in game.play(position(game, card, row), Move(card)).events[1:]] == links[
        :1
    ]


def test_the_starter_row_is_the_last_twelve_cards():
    state = Jiezhugan(3, ("starter",)).deal(DECK).state
    assert (state.table, [len(hand) for hand in state.hands]) == (DECK[40:], [14, 13, 13])


def test_the_turn_skips_empty_hands():
    game = Jiezhugan(3)
    state = position(game, "2S", "")._replace(hands=(("2S",), (), ("3S",)))
    assert game.play(state, Move("2S")).state.turn == 2


def test_each_link_names_the_nearest_card_that_has_not_yet_matched():
    game = Jiezhugan(2)
    step = game.play(position(game, "7S", "9S 9C 7H 9H 9D"), Move("7S"))
    assert [event.pair for event in step.events[1:]] == [("7H", "7S"), ("9C", "9H"), ("9S", "9D")]
