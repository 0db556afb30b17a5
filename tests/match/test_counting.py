"""What counts."""

import pytest

from game.match.table_setup import Setup
from game.people import Person
from game.rules.cards import DECK
from game.rules.ten import Ten
from game.seats import seated, with_faces
from game.storage.saved_games import FINISHED, KEPT
from tests.tab import Tab


def test_play_continues_your_own_latest_game_whatever_links_were_opened():
    tab = Tab()
    own = [tab.start(f"game={game}", 2) for game in ("ten", "jiezhugan")]
    tab.start("game=ten&deal=1", 2)
    later = Tab(tab.storage, seed=1)
    assert [later.visit(f"game={match.game.name}").id for match in own] == [m.id for m in own]
    assert later.visit("game=ten&seats=3").id != own[0].id


@pytest.mark.parametrize("how", ["undo", "replay", "retry", "link"])
def test_the_first_result_stands_and_the_rest_is_practice(how):
    tab = Tab()
    tab.go("#/daily")
    first = tab.play()
    totals = tab.profile.log.read()
    daily = tab.profile.daily_scores()
    if how == "undo":
        tab.commands.undo()
        assert (tab.moves, tab.match.progress.undone) == (23, first.record.moves[-1:])
    elif how == "link":
        tab.visit(f"game=ten-solo&deal={first.record.deal}")
    else:
        tab.commands.replay(0 if how == "replay" else 12)
    assert tab.match.flags.practice
    tab.play(card=-1)
    assert (tab.profile.log.read(), tab.profile.daily_scores()) == (totals, daily)
    assert tab.go("#/daily").record.moves == first.record.moves
    assert daily.scores == {first.mode.day: first.scores[0]}


def test_undo_after_a_game_of_a_series_leaves_the_series_as_it_was():
    tab = Tab()
    series = tab.start("game=ten&series=2")
    tab.commands.undo()
    assert (tab.play().flags.copy_of, tab.match.series.length) == (series.id, 1)
    assert tab.games.get(series.id).series_so_far == series.series_so_far


def test_of_two_games_on_one_deal_the_first_to_end_counts():
    tab = Tab()
    first = tab.start("game=ten-solo&deal=1", 3)
    second = tab.start("game=ten-solo&deal=1")
    tab.navigation.resume(first.id)
    assert (second.flags.practice, tab.match.flags.practice) == (False, True)
    tab.play(card=-1)
    assert (tab.played(), tab.profile.total("ten-solo").points) == (1, second.scores[0])


def test_a_deleted_daily_deal_is_practice_if_played_again():
    tab = Tab()
    tab.go("#/daily")
    tab.games.delete([tab.play().id])
    assert tab.go("#/daily").flags.practice


@pytest.mark.parametrize("how", ["undo", "seen", "spelled", "position", "rehearsed"])
def test_what_sets_no_best(how):
    tab = Tab()
    match = tab.start("game=ten-solo&deal=1", 1)
    if how == "undo":
        tab.commands.undo()
    elif how == "rehearsed":
        tab.commands.replay()
        tab.play()
        tab.navigation.resume(match.id)
    else:
        cards = {"seen": "deal=1", "spelled": f"deck={''.join(DECK)}"}
        tab.visit(f"game=ten-solo&{cards.get(how, 'deal=562&moves=QH')}")
    assert tab.play().scores[0] > 0
    assert (tab.played(), tab.profile.total("ten-solo").best) == (1, 0)


def test_a_game_that_ended_elsewhere_or_has_no_person_is_not_counted():
    tab = Tab()
    link = tab.start("game=ten&deal=1&players=easy,hard").link()
    assert tab.go(link.replace("easy", "human")).over
    assert tab.played("ten") == 0


def test_totals_are_kept_apart_by_seats():
    tab = Tab()
    scores = [tab.start(f"game=ten&seats={seats}").scores[0] for seats in (2, 3, 4)]
    assert [tab.profile.log.read().by_table("ten")[n, "medium"].points for n in (2, 3, 4)] == scores


def test_totals_stay_exact_when_old_games_are_dropped():
    tab = Tab()
    games = [tab.start("game=jiezhugan&players=human,easy") for _ in range(KEPT[FINISHED] + 3)]
    outcomes = "".join(match.progress.outcome.of(0)[0] for match in games)
    scores = [match.scores[0] for match in games]
    runs = [len(run) for run in outcomes.replace("d", "l").split("l")]
    total = tab.profile.total("jiezhugan")
    assert (total.won, total.drawn, total.lost) == tuple(map(outcomes.count, "wdl"))
    assert (total.best, total.mean) == (max(scores), sum(scores) / len(scores))
    assert (total.streak, total.longest) == (runs[-1], max(runs))
    assert total.bars[5] == sum(20 <= score < 24 for score in scores)


def test_a_tile_deals_the_table_that_was_last_used():
    tab = Tab()
    family = seated(["human", "easy", "human"], map(Person, ["阿公", "", "小美"]))
    tab.commands.deal(Setup(Ten(3, ("peek",)), family))
    finished = tab.play()
    tab.start("game=ten&deal=5&seats=4")
    again = Tab(tab.storage, seed=1).visit("game=ten")
    assert (again.players, again.game.rules, again.record.moves) == (
        with_faces(family),
        ("peek",),
        (),
    )
    assert again.id != finished.id


@pytest.mark.parametrize("moves", [22, 23])
def test_a_win_after_a_change_of_level_is_against_the_easiest_character_met(moves):
    tab = Tab()
    tab.start("game=ten&players=easy,human", moves)
    tab.commands.set_level("expert")
    tab.play()
    assert set(tab.profile.log.read().by_character("ten")) == {"bao"}


@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.parametrize("moves", [0, 2])
def test_a_hint_in_a_practice_copy_assists_the_original_even_if_the_copy_is_deleted(moves, deleted):
    tab = Tab()
    original = tab.start("game=ten-solo", 1)
    tab.commands.replay()
    tab.play(moves)
    tab.commands.take_hint()
    if deleted:
        tab.games.delete([tab.match.id])
    tab.navigation.resume(original.id)
    assert (tab.play().flags.result.assisted, tab.profile.total("ten-solo").best) == (True, 0)
