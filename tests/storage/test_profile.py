import pytest

from game.rules.cards import DECK
from game.storage.saved_games import LEFT, RECENT
from tests.helpers import Tab


def played(tab, game="ten-solo"):
    return tab.totals().total(game).played


def test_each_game_keeps_its_own_and_a_link_displaces_none():
    tab = Tab()
    own = [tab.play(tab.visit(f"game={game}"), 2) for game in ("ten", "jiezhugan")]
    for deal in (1, 2, 3):
        tab.play(tab.new_game(tab.play(tab.visit(f"game=ten&deal={deal}"), 2)), 2)
    later = Tab(tab.storage, seed=1)
    for match in own:
        assert later.visit(f"game={match.game.name}").to_data() == match.to_data()


def test_the_game_just_left_can_be_brought_back_even_after_a_double_click():
    tab = Tab()
    first = tab.play(tab.visit("game=ten-solo"), 3)
    second = tab.play(tab.new_game(tab.new_game(first)), 1)
    back = tab.games.get("ten-solo", LEFT)
    assert back.record.moves == first.record.moves
    tab.keep(back)
    assert [tab.games.get("ten-solo", slot).id for slot in ("own", LEFT)] == [first.id, second.id]


def test_a_result_counts_once_whatever_is_undone_or_reopened():
    tab = Tab()
    match = tab.play(tab.visit("game=ten-solo"), 23)
    stale = tab.games.get("ten-solo", "own")
    tab.play(match).undo()
    tab.keep(match)
    tab.play(match)
    tab.play(tab.resume(stale))
    assert (played(tab), len(tab.games.recent()), tab.games.waiting()) == (1, 1, [])


def test_two_tabs_that_each_finish_the_same_link_both_count():
    one = Tab()
    two = Tab(one.storage, seed=1)
    matchs = [tab.visit("game=ten-solo&deal=1") for tab in (one, two)]
    for _ in range(24):
        one.play(matchs[0], 1)
        two.play(matchs[1], 1)
    assert played(one) == played(two) == 2


@pytest.mark.parametrize("how", ["undo", "seen", "spelled", "position", "again"])
def test_what_sets_no_best(how):
    tab = Tab()
    match = tab.play(tab.visit("game=ten-solo&deal=1"), 1)
    if how == "undo":
        match.undo()
    elif how == "again":
        match = tab.try_again(match)
    else:
        cards = {
            "seen": "deal=1",
            "spelled": f"deck={''.join(DECK)}",
            "position": "deal=562&moves=QH",
        }
        match = tab.visit(f"game=ten-solo&{cards[how]}")
    assert tab.play(match).scores[0] > 0
    assert (played(tab), tab.totals().total("ten-solo").best) == (1, 0)


def test_a_game_that_ended_elsewhere_or_has_no_person_is_not_counted():
    tab = Tab()
    moves = ",".join(tab.play(tab.visit("game=ten&deal=1&players=easy,hard")).record.moves)
    tab.keep(tab.visit(f"game=ten&deal=1&moves={moves}"))
    assert played(tab, "ten") == 0


def test_totals_are_exact_and_only_recent_games_are_kept():
    tab = Tab()
    games = [tab.play(tab.visit("game=jiezhugan&players=human,easy")) for _ in range(RECENT + 9)]
    outcomes = "".join(match.outcome(0)[0] for match in games)
    scores = [match.scores[0] for match in games]
    runs = [len(run) for run in outcomes.replace("d", "l").split("l")]
    total = tab.totals().total("jiezhugan", "easy")
    assert (total.won, total.drawn, total.lost) == tuple(map(outcomes.count, "wdl"))
    assert (total.best, total.mean) == (max(scores), sum(scores) / len(scores))
    assert (total.streak, total.longest) == (runs[-1], max(runs))
    assert total.bars[5] == sum(20 <= score < 24 for score in scores)
    assert [kept.id for kept in tab.games.recent()] == [game.id for game in games[::-1][:RECENT]]
