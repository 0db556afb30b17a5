import pytest

from game.formats.notation import read_move
from game.rules.cards import DECK, shuffled
from game.rules.moves import Move
from game.rules.ten import Ten, TenSolo
from game.rules.view import Event
from tests.helpers import cards, opening, position


@pytest.mark.parametrize(
    ("game", "total", "goals"),
    [
        (TenSolo(1), 280, {"good": 180, "excellent": 230}),
        (Ten(2), 210, {"target": 105}),
        (Ten(3), 240, {"target": 80}),
        (Ten(4), 280, {"target": 70}),
    ],
)
def test_totals_and_goals(game, total, goals):
    assert (game.worth(DECK), game.goals()) == (total, goals)


@pytest.mark.parametrize(
    ("table", "move", "taken"),
    [
        ("7S 7H", "3C", "7H"),
        ("7D 7H", "3C", "7D"),
        ("7S 7H", "3Cx7S", "7S"),
        ("7S 7H 7C", "3C", "7H"),
        ("AH AC", "9S", "AC"),
        ("KS QH", "KD", "KS"),
        ("9S 3H", "3C", ""),
        ("5S 5H 5C", "5Dx5C", "5H 5S 5C"),
    ],
)
def test_what_a_card_takes(table, move, taken):
    assert Ten(4).takes(cards(table), *read_move(move)) == cards(taken)


def test_the_flip_can_steal_the_card_just_laid():
    game = TenSolo(1)
    assert game.play(position(game, "3H 2S", "KS", "7D"), Move("3H")).events == (
        Event("played", 0, "3H"),
        Event("flipped", 0, "7D"),
        Event("stolen", 1, "7D", ("3H", "7D"), 10),
    )


def test_a_flipped_fourth_takes_all_three():
    game = Ten(2)
    state = game.play(position(game, "2S", "QS QH QC", "QD"), Move("2S")).state
    assert (state.table, game.scores(state)) == (("2S",), (20, 0))


def test_the_dealer_takes_four_of_a_self_pairing_rank():
    step = Ten(3).deal(opening("KS KH KD KC"))
    assert (step.state.table, step.state.turn) == ((), 0)
    assert step.events == (Event("awarded", 2, "KC", cards("KS KH KD KC"), 20),)


@pytest.mark.parametrize("table", ["7S 7H 7D 7C", "7S 3H 3D 3C", "KS KH KD 2C"])
def test_other_openings_stay(table):
    assert Ten(2).deal(opening(table)).state.table == cards(table)


def test_solo_has_no_opening_specials():
    assert len(TenSolo(1).deal(opening("KS KH KD KC")).state.table) == 4
    assert TenSolo(1).takes(cards("5S 5H 5C"), "5D") == ("5H",)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_table_always_ends_empty(seats):
    game = Ten(seats)
    for deck in (*map(shuffled, range(100)), opening("5S 5H 5D 2C"), opening("JS JH JD JC")):
        state = game.deal(deck).state
        while state.turn is not None:
            state = game.play(state, Move(state.hands[state.turn][0])).state
        assert state.table == ()


def test_winners():
    assert Ten(3).winners((90, 60, 90)) == (0, 2)
    assert (TenSolo(1).winners((180, 100)), TenSolo(1).winners((179, 101))) == ((0,), ())


def test_at_a_table_both_captures_are_the_players():
    game = Ten(2)
    assert game.play(position(game, "3H", "7S KD", "KS"), Move("3H")).events == (
        Event("played", 0, "3H"),
        Event("captured", 0, "3H", ("7S", "3H"), 3),
        Event("flipped", 0, "KS"),
        Event("captured", 0, "KS", ("KD", "KS"), 10),
    )
