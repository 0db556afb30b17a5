from collections import deque
from random import Random
from statistics import fmean

import pytest

from game.cli.arena import Contest, chooser
from game.players.expert import hidden_cards
from game.players.expert.ten import solo
from game.players.levels import suggest, think
from game.rules.cards import DECK, shuffled
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.state import State
from game.rules.ten import Ten, TenSolo
from tests.helpers import WITH_CHOICES, cards, table_name
from tests.rules.test_conformance import legal, random_game, redealt


def ending(game, hands, table, stock=""):
    """A position in which every other card has been taken already."""
    hands, table, stock = tuple(map(cards, hands)), cards(table), cards(stock)
    gone = tuple(card for card in DECK if card not in sum(hands, table + stock))
    piles = (*[()] * (max(game.seats, 2) - 1), gone)
    return game.view(State(hands, table, stock, piles, 0), 0)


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
    game, solver = TenSolo(1), solo.Solver([0] * 25)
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
    chances = hidden_cards.held(game, game.view(game.play(state, Move("5C")).state, 0))
    assert chances["KS"] < 0.1 < 0.4 < chances["6C"]


@pytest.mark.parametrize(
    ("game", "deals", "score"),
    [
        (Ten(2), 25, 106),
        (Ten(3), 20, 81),
        (Ten(4), 16, 71),
        (Jiezhugan(2), 1, 32),
        (Jiezhugan(4), 1, 13),
    ],
    ids=range(5),
)
def test_expert_outscores_hard(game, deals, score):
    match = Contest(game, chooser("expert"), chooser("hard"))
    assert fmean(made for deal in range(deals) for _, made in match.mirrored(deal)) > score
