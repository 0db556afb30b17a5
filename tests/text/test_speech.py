import pytest

from game.rules.moves import Move
from game.text import speech
from tests.tab import Tab


@pytest.mark.parametrize("game", ["ten-solo", "ten", "jiezhugan"])
def test_the_choices_are_every_rank_that_captures_the_richest_first_and_one_other(game):
    match = Tab().start(f"game={game}&deal=3")
    for moves in match.decisions():
        view = match.progress.view(match.first_person, moves)
        choices = speech.choices(match.game, view)
        able = {card[0] for card in view.hand if view.moves[Move(card)]}
        gains = [match.game.gain((m.card, *view.moves[m])) for m in choices if view.moves[m]]
        assert {move.card[0] for move in choices[: len(gains)]} == able
        assert gains == sorted(gains, reverse=True)
        assert 1 <= len(choices) <= len(able) + 1


def test_the_last_moves_begin_with_the_players_own():
    match = Tab().start("game=ten&deal=3&seats=3", 6)
    told = speech.read_out(match, match.progress.view(0), "moves")
    assert (told[:3], told.count("The flip")) == ("You", 3)
