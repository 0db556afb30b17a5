from collections import deque
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from game.cli.arena import Contest, chooser
from game.players.expert import hidden_cards
from game.players.expert.ten import solo, table
from game.players.expert.ten.ending import solve
from game.players.levels import easy, hard, suggest, think
from game.rules.cards import DECK, shuffled
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.state import State
from game.rules.ten import Ten, TenSolo
from tests.helpers import WITH_CHOICES, cards, ending, legal, random_game, redealt, table_name
from tools.puzzles import greedy_moves


@pytest.mark.parametrize("game", WITH_CHOICES, ids=table_name)
def test_expert_moves_legally_and_cannot_peek(game):
    steps = random_game(game, 7).replay()
    for state in (steps[5].state, steps[-2].state):
        other = redealt(game, state, state.turn, Random(1))
        moves = {suggest("expert", game, game.view(s, s.turn), 3) for s in (state, other)}
        assert len(moves) == 1
        assert moves <= set(legal(game, state))


@pytest.mark.parametrize("game", [TenSolo(1), Ten(2), Jiezhugan(2), Jiezhugan(4)], ids=table_name)
def test_thinking_comes_in_steps_with_a_move_ready_at_each(game):
    view = game.view(game.deal(shuffled(99)).state, 0)
    moves = list(think("expert", game, view, 0))
    assert len(moves) > 15
    assert {move.card for move in moves} <= set(view.hand)


def test_a_solo_family_is_valued_exactly():
    """K♥ lies there, with K♠ in hand and K♦, K♣ among three flips."""
    game = TenSolo(1)
    solver = solo.Solver([0] * 25)
    start = tuple(solo.kinds(game, cards(text)) for text in ("KS", "KH", "KD KC"))
    deque(solver.solve(start), maxlen=0)
    # Waiting: a third of the time K♥ is still there. Otherwise it is stolen, and the last king
    # is flipped in time for K♠ to take it half the time; it is worth 10 half of those.
    assert solver.values(start).before_flip[3] == pytest.approx(10 / 3 + 2 / 3 * 10 / 4)
    assert solver.values(start).before_play[3] == 10


def test_solo_takes_what_is_in_danger_before_what_is_safe():
    game = TenSolo(1)
    view = ending(game, ["KH 3S"], "KD 7H 7C", "3C 2S")
    assert (suggest("hard", game, view, 0), suggest("expert", game, view, 0)) == (
        Move("KH"),
        Move("3S"),
    )


def test_the_duel_sets_a_trap():
    game = Jiezhugan(2)
    view = ending(game, ["KS KH 2S", "2H 3H 4H"], "")
    assert suggest("expert", game, view, 0).card[0] == "K"


def test_a_capture_passed_over_is_probably_not_held():
    game = Ten(2)
    state = State(
        (cards("2S 4S"), cards("6C 8C 5C")), cards("KH"), cards("QS JS KS 9C"), ((), ()), 1
    )
    state = state._replace(piles=((), tuple(c for c in DECK if c not in repr(state))))
    view = game.view(game.play(state, Move("5C")).state, 0)
    chances = hidden_cards.chances(view, hidden_cards.odds_by_seat(game, view))
    assert chances["KS"] < 0.1 < 0.4 < chances["6C"]


@pytest.mark.parametrize(
    ("game", "deals", "margin"),
    [
        (Ten(2), 25, 6),
        (Ten(3), 20, 4.5),
        (Ten(4), 16, 2),
        (Jiezhugan(2), 1, 14),
        (Jiezhugan(4), 1, 5),
    ],
    ids=range(5),
)
def test_expert_outscores_hard(game, deals, margin):
    """Each margin is about five sixths of what Expert makes on these deals."""

    def mean(level):
        contest = Contest(game, chooser(level), chooser("hard"))
        return fmean(score for deal in range(deals) for _, score in contest.mirrored(deal))

    assert mean("expert") - mean("hard") > margin


def views_against(opponent, game, deal):
    """Seat 0's views and the true states, with seat 0 playing as Hard."""
    state = game.deal(shuffled(deal)).state
    random = Random(deal)
    while state.turn is not None:
        view = game.view(state, state.turn)
        if not state.turn:
            yield view, state
        state = game.play(state, (opponent if state.turn else hard)(game, view, random)).state


def test_a_passed_capture_says_more_about_a_greedy_player_than_a_careless_one():
    game = Ten(2)
    found = {}
    for opponent in (hard, easy):
        seen = [table.others(game, [*views_against(opponent, game, d)][8][0])[1] for d in range(20)]
        odds = [
            table.holding_odds(habits)[c]
            for habits in seen
            for c in habits.clues
            if habits.clues[c][4]
        ]
        found[opponent] = (sum(habits.greedy for habits in seen), fmean(odds))
    assert (found[hard][0], found[easy][0] <= 2) == (20, True)
    assert 3 * found[hard][1] < found[easy][1]


@pytest.mark.parametrize("rules", [(), ("aces-1", "red-fives-20")])
def test_the_ending_is_the_mean_over_every_way_that_the_cards_can_lie(rules):
    game = Ten(2, rules)

    def played_out(state):
        """Seat 0's score. The other seat picks among Hard's moves, and each has one choice."""
        if state.turn is None:
            return game.scores(state)[0]
        moves = greedy_moves(game, state) if state.turn else game.view(state, 0).moves
        return (fmean if state.turn else max)(played_out(game.play(state, m).state) for m in moves)

    for deal in range(2):
        view, state = [*views_against(hard, game, deal)][-2]
        *_, values = solve(game, view, dict.fromkeys(view.unseen(), 1), greedy=True)
        ways = [
            state._replace(hands=(view.hand, way[:2]), stock=way[2:])
            for way in permutations(view.unseen())
            if way[0] < way[1]
        ]
        for move, value in values.items():
            mean = fmean(played_out(game.play(way, move).state) for way in ways)
            assert view.scores[0] + value == pytest.approx(mean)


@pytest.mark.parametrize("name", ["first-expert", "sampler"])
def test_the_arenas_opponents_take_a_rich_card_that_is_in_danger(name):
    game = Ten(2)
    view = ending(game, ["9S 2C", "9C 4S"], "AH 6C", "AD AS AC 8C")
    assert chooser(name)(game, view, 0) == Move("9S")
