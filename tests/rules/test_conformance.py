"""What must hold for every game, at every table."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.commands import position
from game.formats.record import read_record
from game.rules import GAMES
from game.rules.cards import DECK, shuffled
from game.rules.errors import Illegal
from game.rules.moves import Move
from game.rules.view import Event
from tests.helpers import EVERY_TABLE, EVERY_TEN, cases, legal, random_game, redealt, table_name

every_table = pytest.mark.parametrize("game", EVERY_TABLE, ids=table_name)
deals = given(deal=st.integers(0, 2**53 - 1))
few = settings(max_examples=8)


@pytest.mark.parametrize(
    "case",
    cases() + cases("train") + cases("pail") + cases("house-rules"),
    ids=lambda case: case["game"],
)
def test_known_games_reach_their_results(case):
    assert position(read_record(case)) == case["expect"]


@every_table
@few
@deals
def test_no_card_is_lost_or_doubled_at_any_instant(game, deal):
    for step in random_game(game, deal).replay():
        for state in (step.state, *(state for _, state in step.event_states)):
            assert sorted(sum(state.hands + state.piles, state.table + state.stock)) == sorted(DECK)


@every_table
@few
@deals
def test_the_scores_are_what_the_events_said_and_add_up(game, deal):
    steps = random_game(game, deal).replay()
    end = steps[-1].state
    events = [event for step in steps[1:] for event in step.events]
    for seat, (start, score) in enumerate(
        zip(*map(game.scores, (steps[0].state, end)), strict=True)
    ):
        own = [event for event in events if event.seat == seat]
        scores_packets = game.blind and "pail" not in game.rules
        spent = scores_packets * sum(event.kind == "played" for event in own)
        paid = sum(e.payment * (game.seats - 1 if e.seat == seat else -1) for e in events)
        assert score == start + sum(event.worth for event in own) - spent + paid
    assert sum(game.scores(end)) + game.worth(end.table) == game.worth(DECK)


@every_table
@few
@deals
def test_a_move_takes_what_it_was_said_to(game, deal):
    record = random_game(game, deal)
    steps = record.replay()
    for before, move, after in zip(steps, record.moves, steps[1:], strict=False):
        own = [event for event in after.events if event.card == move.card]
        taken = {card for event in own for card in event.cards} - {move.card}
        assert taken == set(game.takes(before.state.table, *move))
        if not game.blind:
            assert taken == set(game.view(before.state, before.state.turn).moves[move])


@every_table
@few
@deals
def test_an_illegal_move_is_refused_and_changes_nothing(game, deal):
    steps = random_game(game, deal).replay()
    for state in (Random(deal).choice(steps).state, steps[-1].state):
        before = repr(state)
        allowed = [] if state.turn is None else legal(game, state)
        aimed = [Move(move.card, other) for move in allowed[:3] for other in DECK]
        for move in {*map(Move, DECK), *aimed} - set(allowed):
            with pytest.raises(Illegal):
                game.play(state, move)
        assert repr(state) == before


@every_table
@few
@deals
def test_a_record_survives_the_round_trip(game, deal):
    record = random_game(game, deal)
    again = read_record(json.loads(json.dumps(record.to_data())))
    assert again[1:] == record[1:]
    assert again.replay() == record.replay()


@every_table
def test_play_never_changes_its_input_and_only_the_mover_has_moves(game):
    state = game.deal(shuffled(1)).state
    while state.turn is not None:
        views = [game.view(state, seat) for seat in range(game.seats)]
        assert [view.seat for view in views if view.moves or view.outcome] == [state.turn]
        before = hash(state)
        after = game.play(state, next(iter(views[state.turn].moves))).state
        assert hash(state) == before  # and a state that can be hashed holds nothing mutable
        state = after
    assert game.view(state, 0).outcome.winners == game.winners(game.scores(state))


@every_table
@few
@deals
def test_a_view_is_unchanged_when_hidden_cards_are_redealt(game, deal):
    random = Random(deal)
    state = random.choice(random_game(game, deal).replay()[:10]).state
    for seat in range(game.seats):
        other = redealt(game, state, seat, random)
        assert other != state
        assert game.view(other, seat) == game.view(state, seat)


@pytest.mark.parametrize(
    ("name", "seats", "person_leads", "rules"),
    [
        ("ten-solo", [1], True, ()),
        ("ten", [2, 3, 4], True, ()),
        ("jiezhugan", [2, 3, 4, 5], False, ()),
        ("train", [2, 3, 4, 5], True, ("turns-40",)),
    ],
)
def test_how_each_game_is_seated(name, seats, person_leads, rules):
    game = GAMES[name].usual()
    assert (list(game.seat_counts), game.leading_helps) == (seats, person_leads)
    assert (game.seats, game.rules) == (seats[0], rules)


@every_table
def test_a_turn_opens_with_the_card_played_and_is_remembered(game):
    record = random_game(game, 1)
    before, after = record.replay()[1:3]
    seat = before.state.turn
    move = record.moves[1]
    assert after.events[0] == Event("played", seat, move.card)
    view = game.view(after.state, 0)
    assert view.turns == 2
    assert view.past[1:] == (() if game.blind else ((seat, before.state.table, move),))
    assert all(type(goal) is int for goal in game.goals().values())


@pytest.mark.parametrize("game", EVERY_TEN, ids=table_name)
def test_house_rules_combine_and_only_the_last_seat_sees_the_bottom_card(game):
    deal = EVERY_TEN.index(game)
    steps = random_game(game, deal).replay()
    bottom = shuffled(deal)[-1]
    peekers = [game.seats - 1] if "peek" in game.rules else []
    for step in steps[:-1]:
        for state in (step.state, *(state for _, state in step.event_states)):
            views = [game.view(state, seat) for seat in range(game.seats)]
            assert [view.seat for view in views if f"'{bottom}'" in repr(view)] == peekers
            assert sum(views[0].scores) == game.worth(sum(state.piles, ()))
    assert steps[-1].events[0].seat == game.seats - 1
    assert (steps[-1].state.table, sum(game.scores(steps[-1].state))) == ((), game.worth(DECK))
