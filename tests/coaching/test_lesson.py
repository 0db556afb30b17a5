import pytest

from game.coaching.lesson import FIRST, LESSONS
from game.text.wording import say
from tests.tab import Tab

GAMES = [name for name in LESSONS if name != FIRST]
TURNS = {"ten-solo": 5, "ten": 4, "jiezhugan": 4}


def lesson(game, choose):
    match = (tab := Tab()).go(f"#/learn/{game}")
    taught = []
    while not match.over:
        if match.players[match.turn].computer:
            *_, move = match.thoughts(match.turn)
        else:
            view = match.progress.view(match.turn)
            move, (key, facts) = match.mode.advice(match.progress, view)
            assert say(key, **facts).count(".") == 1
            taught.append((key, bool(view.moves[move])))
            move = choose(move, [*view.moves])
        tab.commands.play(move)
    tab.navigation.update_address()
    return tab, tuple(taught)


@pytest.mark.parametrize("game", GAMES)
def test_following_the_guide_is_told_what_each_move_does_and_wins(game):
    tab, taught = lesson(game, lambda move, moves: move)
    assert all(takes == (key not in ("lesson.idle", "lesson.lay")) for key, takes in taught)
    assert (tab.match.progress.outcome.of(tab.match.first_person), tab.listed()) == ("won", [])
    assert (tab.reload().over, tab.match.mode.name) == (True, game)


@pytest.mark.parametrize("place", [0, -1])
@pytest.mark.parametrize("game", GAMES)
def test_someone_who_strays_is_still_guided_to_the_end(game, place):
    assert len(lesson(game, lambda move, moves: moves[place])[1]) == TURNS[game]


def test_a_game_with_no_lesson_says_so():
    tab = Tab()
    tab.go("#/learn/train")
    assert tab.screen.notice == "error.route"
