import pytest

from game.rules.cards import SUITS, shuffled
from game.rules.errors import Illegal, Malformed
from game.rules.moves import Move
from game.rules.train import Train
from game.rules.view import Event


def played_out(game, state):
    while state.turn is not None:
        state = game.play(state, Move(state.hands[state.turn][0])).state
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
    assert Train(2).outcome(end) == ((1,), "last_one_in")


def test_a_repeated_position_ends_it():
    end = from_ranks("A7893KA", "456TJQA")
    assert Train(2).outcome(end).reason == "repeated"
    assert sum(map(len, end.met.buckets)) == end.turns  # each was new but the last


def test_a_seat_that_is_out_is_skipped():
    end = from_ranks("234", "5", "678")
    assert ("".join(end.table)[::2], Train(3).scores(end)) == ("256374", (0, 0, 1))


@pytest.mark.parametrize(("rules", "turns"), [(("turns-1",), 1), (("turns-7",), 7)])
def test_the_limit_of_turns(rules, turns):
    game = Train(2, rules)
    end = played_out(game, game.deal(shuffled(1)).state)
    assert (end.turns, game.outcome(end).reason) == (turns, "limit")


@pytest.mark.parametrize(
    "rule", ["turns-0", "turns-", "turns-N", "turns--5", "turns-07", "turns-７", "starter"]
)
def test_what_is_no_limit(rule):
    with pytest.raises(Malformed):
        Train(2, (rule,))


def test_a_position_is_its_ranks_and_the_seat_to_move():
    game = Train(2)
    met = game.start((("AS", "2H", "KD"), ("3C",))).met
    assert met == game.start((("AH", "2S", "KC"), ("3D",))).met
    assert met != game.start((("AS", "2H", "QD"), ("3C",))).met


def test_a_capture_goes_under_the_packet_and_the_seat_goes_again():
    game = Train(2)
    state = game.start((("9S", "4D"), ("3C",)))._replace(table=("5C", "9H", "2S"))
    step = game.play(state, Move("9S"))
    assert step.events[1] == Event("captured", 0, "9S", ("9H", "2S", "9S"), 3)
    assert (step.state.hands[0], step.state.turn) == (("4D", "9S", "2S", "9H"), 0)
    assert game.view(step.state, 0).hand == ("??",)
    with pytest.raises(Illegal, match="not_on_top"):
        game.play(state, Move("4D"))


@pytest.mark.parametrize("seats", Train.seat_counts)
def test_with_pails_every_card_is_turned_once_and_stays_caught(seats):
    game = Train(seats, ("pail",))
    for deal in range(30):
        end = played_out(game, game.deal(shuffled(deal)).state)
        assert (end.turns, sum(game.scores(end)) + len(end.table)) == (52, 52)
        assert game.outcome(end).reason == "highest_score"


def test_pails_take_no_limit_of_turns():
    with pytest.raises(Malformed, match="rule_twice"):
        Train(2, ("turns-40", "pail"))
