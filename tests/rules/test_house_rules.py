import pytest

from game.players.levels import suggest
from game.rules.cards import DECK
from game.rules.errors import Malformed
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import Ten, TenSolo
from game.rules.train import Train
from tests.helpers import cards, opening, position


@pytest.mark.parametrize(
    ("seats", "rule", "total", "target", "inflated"),
    [
        (4, "aces-0", 210, 53, False),
        (3, "aces-1", 240, 80, False),
        (2, "aces-1", 240, 120, True),
        (3, "aces-2", 280, 94, True),
        (4, "red-fives-5", 280, 70, True),
        (4, "peek", 280, 70, False),
    ],
)
def test_totals_and_targets(seats, rule, total, target, inflated):
    game = Ten(seats, (rule,))
    assert (game.worth(DECK), game.goals()["target"], game.inflated) == (total, target, inflated)


@pytest.mark.parametrize(
    ("table", "card", "flip", "scores"),
    [
        ("5D", "5H", "KS", (50, -20, -20)),
        ("", "5H", "5D", (50, -20, -20)),
        ("5H 5S 5D", "5C", "KS", (50, -20, -20)),
        ("5D 5S", "5C", "5H", (10, 0, 0)),  # in two captures
    ],
)
def test_red_fives_pay_when_one_capture_brings_both(table, card, flip, scores):
    game = Ten(3, ("red-fives-20",))
    assert game.scores(game.play(position(game, card, table, flip), Move(card)).state) == scores


def test_the_dealers_four_fives_are_paid_for():
    game = Ten(2, ("red-fives-5",))
    assert game.scores(game.deal(opening("5S 5H 5D 5C")).state) == (-5, 15)


@pytest.mark.parametrize(("rules", "card"), [((), "KH"), (("red-fives-20",), "5H")])
def test_hard_counts_the_payment(rules, card):
    game = Ten(2, rules)
    view = game.view(position(game, "5H KH", "5D KD", "2S"), 0)
    assert suggest("hard", game, view, 0) == Move(card)


@pytest.mark.parametrize(
    ("kind", "rules", "error"),
    [
        (Ten, "aces-0 aces-1", "error.rule_twice"),
        (Ten, "red-fives-5 peek red-fives-10", "error.rule_twice"),
        (Ten, "aces-3", "error.rule"),
        (Ten, "red-fives-15", "error.rule"),
        (TenSolo, "peek", "error.rule"),
        (Jiezhugan, "jack-hook", "error.rule"),
    ],
)
def test_rules_that_are_refused(kind, rules, error):
    with pytest.raises(Malformed, match=f"^{error}$"):
        kind(kind.seat_counts[0], cards(rules))


def test_two_limits_of_turns_are_refused():
    with pytest.raises(Malformed, match="rule_twice"):
        Train(2, ("turns-80", "turns-40"))


def test_a_jack_hooks_any_row_but_an_empty_one():
    game = Train(2, ("jack-hook",))
    assert (game.takes(cards("2S JH 4D"), "JS"), game.takes((), "JS")) == (cards("2S JH 4D"), ())


def test_with_a_starting_row_the_person_leads():
    assert (Jiezhugan(2).leading_helps, Jiezhugan(2, ("starter",)).leading_helps) == (False, True)
