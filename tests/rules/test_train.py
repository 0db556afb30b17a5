import pytest

from game.rules.cards import SUITS, shuffled
from game.rules.errors import Malformed
from game.rules.train import Train


def played_out(game, state):
    while state.turn is not None:
        state = game.play(state, state.hands[state.turn][0]).state
    return state


def from_ranks(*packets):
    suits = {rank: iter(SUITS) for rank in "".join(packets)}
    game = Train(len(packets))
    return played_out(
        game, game.start(tuple(tuple(r + next(suits[r]) for r in p) for p in packets))
    )


def test_the_last_one_with_cards_wins():
    end = from_ranks("K8TKA2A95A", "27K5J5Q6K4")
    assert ["".join(packet)[::2] for packet in end.hands] == ["", "9K2A62KAT58K57KJ5"]


def test_a_repeated_position_ends_it():
    end = from_ranks("A7893KA", "456TJQA")
    assert all(end.hands)
    assert len(end.first_met) == end.turns  # the start, and every position since but this one


def test_a_seat_that_is_out_is_skipped():
    end = from_ranks("234", "5", "678")
    assert ("".join(end.table)[::2], Train(3).scores(end)) == ("256374", (0, 0, 1))


@pytest.mark.parametrize(("rules", "turns"), [(("turns-1",), 1), (("turns-30", "turns-7"), 7)])
def test_the_limit_of_turns(rules, turns):
    game = Train(2, rules)
    assert played_out(game, game.deal(shuffled(1)).state).turns == turns


@pytest.mark.parametrize("rule", ["turns-0", "turns-", "turns-N", "turns--5", "starter"])
def test_what_is_no_limit(rule):
    with pytest.raises(Malformed):
        Train(2, (rule,))
