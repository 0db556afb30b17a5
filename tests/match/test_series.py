import pytest

from game.cast.characters import TASTES, characters
from game.formats.notation import read_move
from game.match.series import Series, nets
from game.rules.ten import Ten
from game.storage import backup
from game.text.narration import signed
from game.ui.markup import ledger
from game.views import ending_of
from tests.helpers import cases
from tests.markup import read
from tests.tab import Tab


def test_wins_decide_then_points_and_a_draw_is_half():
    series = Series(3, ((90, 90, 60), (70, 60, 110), (85, 85, 70)))
    assert series.standings(Ten(3)) == [(1, 245), (1, 235), (1, 240)]
    assert series.champions(Ten(3)) == [0]
    assert Series(3, ((106, 104), (106, 104), (0, 210))).champions(Ten(2)) == [0]


def test_the_deal_moves_round_and_the_tally_follows_each_player():
    tab = Tab()
    match = tab.visit("game=ten&seats=3&series=3")
    mine = []
    for seat in (0, 2, 1):
        assert match.people == [seat]
        mine.append(tab.play().scores[seat])
        assert (match.players[seat].number, match.settled) == (1, seat == 1)
        tab.commands.new_game()
    assert match.series_so_far.standings(match.game)[1].points == sum(mine)
    assert [kept.id for kept in tab.listed()] == [match.id]
    assert [players[0].number for _, players, _ in match.games()] == [1, 1, 2]
    assert (tab.match.people, tab.match.series) == ([0], Series(3))


def test_the_ledger_can_crown_someone_who_won_fewer_games():
    series = Series(3, ((106, 104), (106, 104), (0, 210)), by_ledger=True)
    assert series.champions(Ten(2)) == [1]


def test_nets_are_exact_and_add_up_to_nothing():
    shown = [signed(net, 3) for net in nets((94, 93, 93))]
    assert (shown, sum(nets((94, 93, 93)))) == (["+⅔", "−⅓", "−⅓"], 0)
    assert [signed(net, 4) for net in nets((-3, 116, 45, 52))] == ["−55½", "+63½", "−7½", "−½"]
    assert signed(0, 4) == "0"


def test_another_round_goes_on_with_the_account_and_counts_each_game_once():
    tab = Tab()
    tab.start("game=ten&series=2&decide=ledger")
    for step in (tab.commands.new_game, tab.commands.another_round, tab.commands.new_game):
        step()
        tab.play()
    match = tab.reload()
    assert (match.settled, len(match.series_so_far.scores), tab.played("ten")) == (True, 4, 4)
    tab.commands.new_game()
    assert tab.match.series == Series(2, by_ledger=True)


@pytest.mark.parametrize(("moves", "kept"), [(None, 1), (0, 1), (5, 2)])
def test_stopping_ends_with_the_last_finished_game_and_loses_nothing(moves, kept):
    tab = Tab()
    tab.start("game=ten&seats=3&series=6")
    tab.commands.new_game()
    second = tab.play()
    tally = second.series_so_far.scores
    players = second.players
    if moves is not None:
        tab.commands.new_game()
        tab.play(moves)
    tab.commands.stop_series()
    match = tab.reload()
    assert (match.settled, match.series_so_far.scores, match.players) == (True, tally, players)
    assert (len(tab.listed()), tab.played("ten")) == (kept, 2)


def test_the_game_that_a_stopped_series_leaves_keeps_its_levels_and_marks():
    tab = Tab()
    series = tab.start("game=ten&players=human,easy&series=3")
    tab.commands.new_game()
    tab.play(4)
    tab.commands.undo()
    tab.commands.set_level("hard")
    tab.commands.stop_series()
    (left,) = (match.id for match in tab.listed() if match.id != series.id)
    tab.navigation.resume(left)
    tab.play()
    assert [result.level for result in tab.profile.log.read().results] == ["easy", "easy"]
    assert tab.saved(left)["assisted"]


def test_a_negative_score_is_stored_exported_and_sets_no_best():
    case = cases("house-rules")[-1]
    tab = Tab()
    other = Tab(seed=1)
    tab.visit(f"game=ten&seats=4&rules={','.join(case['rules'])}&deck={case['deck']}")
    for move in case["moves"]:
        tab.commands.play(read_move(move))
    backup.merge(other.profile, backup.export(tab.profile).encode())
    total = other.profile.total("ten")
    assert (total.points, total.bars[0], other.listed()[0].scores[0]) == (-3, 1, -3)
    assert tab.warnings == other.warnings == []
    bests = []
    for rules in ("red-fives-5", "aces-1", "peek"):
        tab.start(f"game=ten&rules={rules}")
        bests.append(tab.profile.total("ten").best)
    assert bests == [0, 0, tab.match.scores[0]]


def test_the_ledgers_link_shows_an_earlier_game_as_it_was_with_a_way_back():
    tab = Tab()
    first = tab.start("game=ten&series=3").scores
    tab.commands.new_game()
    series = tab.play(3)
    shown = tab.go(read(ledger.table(series)).one("a")["href"])
    ending = ending_of(shown, tab.profile)
    assert (shown.scores, ending.shared_notes, len(tab.listed())) == (first, (), 1)
    told = tab.screen.notice, read(tab.screen.opened.notice.buttons).text
    assert told == ("This is game 1 of your series.", "Back to the series")


def test_stopping_asks_first():
    tab = Tab()
    match = tab.start("game=ten&series=3")
    offered = [choice.action for choice in ending_of(match, tab.profile).main]
    assert "series.stop" not in offered + read(ledger.sheet(match, None)).actions
    assert read(ledger.ask_stop(match)).actions == ["series.stop", "close"]


def test_characters_keep_their_tastes_round_a_series_and_a_link_seats_them_alike(monkeypatch):
    tab = Tab()
    asked = []
    monkeypatch.setattr("game.match.match.think", lambda *given: asked.append(given[-1]))
    match = tab.visit("game=ten&players=human,medium,medium,medium&series=4")
    for _ in range(4):
        cast = characters(match.players)
        assert characters(Tab().go(match.link()).players) == cast
        for seat, name in cast.items():
            match.thoughts(seat)
            assert asked[-1] is TASTES[name]
        tab.play()
        assert characters(Tab().go(tab.invite("Mei")).players) == cast
        tab.commands.new_game()
