import pytest

from game.friends.sending import mark_sent
from game.match import counting
from game.match.save_format import write_match
from game.rules.moves import Move
from tests.tab import Tab, read_match


def test_undo_goes_back_to_your_own_decision_and_redo_returns():
    tab = Tab()
    match = tab.start("game=ten&seats=3&deal=1", 6)
    moves = match.record.moves
    match.undo()
    assert (match.record.moves, match.turn, match.flags.assisted) == (moves[:3], 0, True)
    match.undo()
    match.undo()
    match = read_match(write_match(match))
    match.redo()
    assert match.record.moves == moves[:3]
    match.play(Move(match.progress.view(0).hand[-1]))
    assert match.progress.undone == ()


def test_the_computers_opening_move_is_not_yours_to_undo():
    tab = Tab()
    match = tab.start("game=jiezhugan", 1)
    match.undo()
    assert (len(match.record.moves), match.flags.assisted) == (1, False)


def test_a_reload_gets_the_same_reply():
    match = Tab().visit("game=jiezhugan&players=easy,human")
    assert len({next(read_match(write_match(match)).thoughts(0)) for _ in range(9)}) == 1


@pytest.mark.parametrize(
    ("players", "level"),
    [("hard,human", "medium"), ("easy,human", "easy"), ("human,human", "friends")],
)
def test_a_game_counts_under_the_easiest_level_used(players, level):
    tab = Tab()
    tab.visit(f"game=jiezhugan&players={players}")
    for change in ("medium", "hard"):
        tab.play(2).set_level(change)
    assert counting.level(tab.play()) == level


def test_the_cards_stay_secret_until_the_end():
    tab = Tab()
    match = tab.visit("game=ten&deal=1")
    assert tab.play(23).progress.as_dealt() is None
    hands, table, stock = tab.play().progress.as_dealt()
    assert sum(hands, ()) + table + stock == match.record.deck


def test_what_a_match_offers_at_each_stage():
    tab = Tab()
    pars = [tab.go(f"#/{to}").has_par for to in ("play?game=ten-solo", "play?game=ten", "learn")]
    assert pars == [True, False, False]
    series = tab.start("game=ten&series=2", 2)
    assert (series.may_stop, tab.play().may_stop, series.settled) == (False, True, False)
    tab.commands.new_game()
    assert (series.settled, series.may_stop) == (False, True)
    tab.commands.stop_series()
    assert (series.flags.counted, series.flags.levels_used) == (True, ("medium",))
    by_link = tab.visit("game=ten&players=human,friend")
    assert (by_link.is_unsent, tab.play(1).may_undo, tab.play().may_undo) == (False, True, False)


@pytest.mark.parametrize(
    ("players", "moves"), [("easy,hard", 24), ("friend,human", 0)], ids=["watched", "invited"]
)
def test_a_game_is_listed_once_it_has_ended_or_been_sent_though_no_person_moved(players, moves):
    tab = Tab()
    tab.start(f"game=ten&players={players}", moves)
    tab.commands.run(mark_sent)
    assert (len(tab.listed()), tab.played("ten")) == (1, 0)
