import pytest

from game.play.sitting import read_sitting
from tests.helpers import Tab


def test_undo_goes_back_to_your_own_decision_and_redo_returns():
    tab = Tab()
    sitting = tab.play(tab.visit("game=ten&seats=3&deal=1"), 6)
    moves = sitting.record.moves
    sitting.undo()
    assert (sitting.record.moves, sitting.turn, sitting.assisted) == (moves[:3], 0, True)
    sitting.undo()
    sitting.undo()
    sitting = read_sitting(sitting.to_data())
    sitting.redo()
    assert sitting.record.moves == moves[:3]
    sitting.play(sitting.view(0).hand[-1])
    assert sitting.undone == ()


def test_the_computers_opening_move_is_not_yours_to_undo():
    tab = Tab()
    sitting = tab.play(tab.visit("game=jiezhugan"), 1)
    sitting.undo()
    assert (len(sitting.record.moves), sitting.assisted) == (1, False)


def test_a_reload_gets_the_same_reply():
    sitting = Tab().visit("game=jiezhugan&players=easy,human")
    assert len({next(read_sitting(sitting.to_data()).thoughts(0)) for _ in range(9)}) == 1


@pytest.mark.parametrize(
    ("players", "level"),
    [("hard,human", "medium"), ("easy,human", "easy"), ("human,human", "friends")],
)
def test_a_game_counts_under_the_easiest_level_used(players, level):
    tab = Tab()
    sitting = tab.visit(f"game=jiezhugan&players={players}")
    for change in ("medium", "hard"):
        tab.play(sitting, 2).set_level(change)
    assert tab.play(sitting).level == level


def test_the_cards_stay_secret_until_the_end():
    tab = Tab()
    sitting = tab.visit("game=ten&deal=1")
    assert tab.play(sitting, 23).as_dealt() is None
    hands, table, stock = tab.play(sitting).as_dealt()
    assert sum(hands, ()) + table + stock == sitting.record.deck
