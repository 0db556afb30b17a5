import pytest

from game.text import narration
from tests.helpers import deck_with
from tests.tab import Tab

ROW = dict(enumerate(["KS", "QS", "JS", "TS", "9S", "8S", "6S", "5S", "7S", "2H", "7D", "4C"], 40))


def opened(query, placed):
    return Tab().visit(f"{query}&deck={''.join(deck_with(placed))}")


@pytest.mark.parametrize(
    ("query", "placed", "told"),
    [
        (
            "game=ten-solo&moves=3H",
            {0: "3H", 24: "7D", 25: "KH", 28: "KS"},
            "You took 7 of diamonds with 3 of hearts for 10. "
            "The flip king of spades stole king of hearts for 10.",
        ),
        (
            "game=ten&players=hard,human&moves=KS",
            {0: "KS", 28: "KC"},
            "Uncle Fu laid down king of spades. The flip king of clubs took king of spades.",
        ),
        (
            "game=jiezhugan&rules=starter&players=human,human&moves=4H",
            {0: "4H", **ROW},
            "Player 1 laid 4 of hearts and collected 2 cards. "
            "Chain: 7 of spades matches 7 of diamonds, 3 more.",
        ),
    ],
)
def test_a_turn_is_a_sentence_for_each_card(query, placed, told):
    match = opened(query, placed)
    assert narration.turn(match, match.progress.events(1)) == told


def test_computers_have_names():
    match = Tab().visit("game=ten&players=easy,human,hard")
    names = [narration.seat_name(match, seat) for seat in range(3)]
    assert names == ["Little Bao", "You", "Uncle Fu"]


@pytest.mark.parametrize(
    ("winners", "told"),
    [((1,), "You win!"), ((0,), "Little Bao wins"), ((0, 1), "A draw: Little Bao, You")],
)
def test_who_won(winners, told):
    match = Tab().visit("game=ten&players=easy,human")
    assert narration.announce_winners(match, winners, "verdict") == told


def test_a_solo_verdict_is_its_grade():
    match = Tab().start("game=ten-solo&deal=5")
    assert (match.scores[0], narration.verdict(match)) == (187, "Nicely done!")


@pytest.mark.parametrize(
    ("query", "named"),
    [("game=jiezhugan&rules=no-chain", ["No chains"]), ("game=train&rules=turns-7", ["7 turns"])],
)
def test_the_house_rules_in_force(query, named):
    assert narration.house_rules(Tab().visit(query).game) == named
