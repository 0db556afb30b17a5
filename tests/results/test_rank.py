"""Points dropped, and the rank that follows from them."""

import pytest

from game.coaching import grade
from game.match.counting import counts_for_rank, is_graded
from game.players import coach
from game.players.levels import LEVELS, suggest
from game.results.rank import LEVELS_DROP, RANKS, Grade, is_promotion, rank_of, rank_of_level
from game.storage import backup, ungraded
from tests.markup import read
from tests.tab import Tab


def plays(tab, level, query):
    """Play a game at a level, and grade it as the page does."""
    match = tab.visit(query)
    while (seat := match.turn) is not None:
        kind = level if seat in match.people else match.players[seat].kind
        tab.commands.play(suggest(kind, match.game, match.progress.view(seat), query))
    decisions = coach.judge_moves(match.game, match.progress.turns_of(0))
    if is_graded(match):
        tab.profile.log.set_dropped(match.flags.result, coach.points_dropped(decisions))
    return decisions


def grades(tab):
    return tab.profile.log.figures().grades


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_a_level_has_one_rank_at_every_size_of_table(seats):
    ranks = [rank_of([Grade(0, seats, LEVELS_DROP[level][seats])]) for level in LEVELS]
    assert ranks == list(map(rank_of_level, LEVELS))
    assert [rank.name for rank in ranks] == ["beginner", "pupil", "graduate", "laureate"]


@pytest.mark.parametrize(
    ("level", "names"),
    [("medium", {"scholar", "pupil", "beginner"}), ("hard", {"graduate", "master"})],
)
def test_twenty_games_rank_a_player_beside_the_character_who_plays_so(level, names):
    tab = Tab()
    for deal in range(22):
        plays(tab, level, f"game=ten&seats={2 + deal % 3}&deal={deal}")
    assert (len(grades(tab)), rank_of(grades(tab)).name in names) == (20, True)


def test_a_grade_survives_a_lost_cache_an_export_and_a_merge_with_an_ungraded_copy():
    tab = Tab()
    other = Tab(seed=1)
    tab.start("game=ten&seats=4&deal=1")
    backup.merge(other.profile, backup.export(tab.profile).encode())
    tab.profile.log.set_dropped(tab.match.flags.result, 8.5)
    graded = grades(tab)
    backup.merge(tab.profile, backup.export(other.profile).encode())
    backup.merge(other.profile, backup.export(tab.profile).encode())
    tab.store.remove("figures")
    assert grades(tab) == grades(other) == graded
    assert [grade.dropped for grade in graded] == [8.5]


def test_only_an_unassisted_game_of_chinese_ten_is_graded():
    tab = Tab()
    assert is_graded(tab.start("game=ten-solo&deal=1"))
    tab.commands.replay()
    assert not is_graded(tab.play())
    tab.visit("game=ten&deal=2")
    tab.commands.take_hint()
    assert not is_graded(tab.play())
    assert not is_graded(tab.start("game=jiezhugan&deal=3"))


def test_perfect_play_is_called_well_played_and_its_score_is_put_down_to_luck():
    tab = Tab()
    said = {}
    for deal in range(10, 20):
        decisions = plays(tab, "expert", f"game=ten&seats=4&deal={deal}")
        line = read(grade.verdict(tab.match, 0, decisions))
        assert "dropped" not in line.text
        said[tab.match.scores[0]] = line.one("b").text
    assert said[min(said)] == "Well played, but unlucky"
    assert said[max(said)] == "Well played, and lucky too"


def test_a_weak_opponents_mistakes_are_not_called_luck():
    tab = Tab()
    said = []
    for deal in range(30):
        decisions = plays(tab, "hard", f"game=ten&players=human,easy&deal={deal}")
        said.append(read(grade.verdict(tab.match, 0, decisions)).one("b").text.lower())
    lucky = sum("lucky" in words and "unlucky" not in words for words in said)
    assert 3 <= lucky <= 12  # By the cards alone, about three games in ten are.


def test_no_rank_is_shown_before_ten_games_have_earned_it():
    played = [Grade(n, 2, 9) for n in range(9)]
    assert grade.in_brief(played) == "Rank in 1 game"
    assert not read(grade.ladder(played)).all(aria_current=True)
    played.append(Grade(9, 2, 9))
    assert grade.in_brief(played) == "Graduate"
    assert "6 more points a game would make you Master" in read(grade.ladder(played)).text
    assert read(grade.ladder(played)).one(aria_current=True).text.endswith("GraduateYouUncle Fu")
    assert rank_of([Grade(0, 2, 4)]).name == "graduate"
    assert rank_of([Grade(0, 2, 3)]).name == "master"


def test_only_a_first_rank_or_a_higher_one_is_a_promotion():
    middle = RANKS[3]
    told = [is_promotion(before, middle) for before in (None, RANKS[4], middle, RANKS[2])]
    assert told == [True, True, False, False]


def test_a_game_with_another_person_at_the_device_counts_for_no_rank():
    tab = Tab()
    assert not counts_for_rank(tab.start("game=ten&deal=1&players=human,human"))
    assert ungraded.oldest(tab.store) is None
    assert counts_for_rank(tab.start("game=ten&deal=2&players=human,easy"))
    assert ungraded.oldest(tab.store)
