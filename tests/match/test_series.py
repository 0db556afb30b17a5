from game.match.series import Series
from game.rules.ten import Ten
from tests.tab import Tab


def test_wins_decide_then_points_and_a_draw_is_half():
    series = Series(3, ((90, 90, 60), (70, 60, 110), (85, 85, 70)))
    assert series.standings(Ten(3)) == [(1, 245), (1, 235), (1, 240)]
    assert series.champions(Ten(3)) == [0]
    assert Series(3, ((106, 104), (106, 104), (0, 210))).champions(Ten(2)) == [0]


def test_the_deal_moves_round_and_the_tally_follows_each_player():
    tab = Tab()
    match, mine = tab.visit("game=ten&seats=3&series=3"), []
    for seat in (0, 2, 1):
        assert match.people == [seat]
        mine.append(tab.play().scores[seat])
        assert (match.players[seat].number, match.settled) == (1, seat == 1)
        tab.navigation.new_game()
    assert match.tally.standings(match.game)[1].points == sum(mine)
    assert [kept.id for kept in tab.listed()] == [match.id]
    assert [players[0].number for _, players in match.games()] == [1, 1, 2]
    assert (tab.match.people, tab.match.series) == ([0], Series(3))
