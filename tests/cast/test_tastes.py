import pytest

from game.cast.characters import TASTES
from game.players.coach import appraise
from game.players.greedy import merit
from game.players.levels import LEVELS, suggest, think
from game.rules.jiezhugan import Jiezhugan
from game.rules.ten import Ten
from tests.helpers import random_game


@pytest.mark.parametrize("name", TASTES)
@pytest.mark.parametrize("game", [Ten(2), Jiezhugan(2)])
def test_a_taste_changes_some_moves_but_never_what_one_is_worth(game, name):
    changed = 0
    taste = TASTES[name]
    for step in (step for deal in range(4) for step in random_game(game, deal).replay()[:-1]):
        view = game.view(step.state, step.state.turn)
        for level in LEVELS[:3]:
            plain = suggest(level, game, view, 0)
            (*_, own) = think(level, game, view, 0, taste)
            assert len({merit(game, move.card, view.moves[move]) for move in (plain, own)}) == 1
            assert own == plain or (taste(own.card), taste(plain.card)) == (True, False)
            changed += own != plain
    assert changed


def test_expert_follows_its_taste_only_between_moves_that_it_values_alike():
    game = Ten(2)
    changed = 0
    for step in (step for deal in range(3) for step in random_game(game, deal).replay()[:-1]):
        view = game.view(step.state, step.state.turn)
        *_, own = think("expert", game, view, 0, TASTES["lan"])
        *_, values = filter(None, appraise(game, view))
        assert values[own] > max(values.values()) - 1e-5
        changed += own != suggest("expert", game, view, 0)
    assert changed
