"""The result, the list and shared text tell one story."""

import pytest

from game.coaching.advice import advise
from game.text.plain_views import result_text
from game.ui.markup import games, ledger, result
from game.ui.markup.captions import level_menu
from game.views import ending_of, heading_of
from tests.markup import read
from tests.tab import Tab


def told(tab, match):
    ending = ending_of(match, tab.profile)
    panel = read(result.panel(match, ending))
    entry = read(games.describe(match))
    return panel.text, entry.text, result_text(match, heading_of(match), ending)


def keys(tab):
    return [choice.key for choice in ending_of(tab.match, tab.profile).main]


@pytest.mark.parametrize("series", [1, 2])
def test_a_level_chosen_after_the_end_is_for_the_next_game_only(series):
    tab = Tab()
    match = tab.start(f"game=ten&players=human,easy&series={series}")
    later = tab.start("game=jiezhugan")
    tab.navigation.resume(match.id)
    before = told(tab, match)
    order = [kept.id for kept in tab.listed()]
    tab.commands.set_level("expert")
    assert told(tab, tab.reload()) == before
    assert [kept.id for kept in tab.listed()] == order != [later.id]
    assert read(level_menu(tab.match, "")).one(selected=True).text == "Expert"
    tab.commands.new_game()
    assert {player.kind for player in tab.match.players} == {"human", "expert"}


def test_a_ledger_names_and_links_an_earlier_game_as_it_was_played():
    tab = Tab()
    tab.start("game=ten&players=human,easy,hard&series=3")
    tab.commands.new_game()
    tab.commands.set_level("hard")
    first = read(ledger.table(tab.reload())).one(data_game="1")
    assert "players=human,easy,hard&" in first.one("a")["href"]
    assert {"Little Bao", "Uncle Fu"} <= {*first.texts("small")}


@pytest.mark.parametrize("decide", ["wins", "ledger"])
def test_a_finished_series_is_told_by_its_champion_everywhere(decide):
    for seed in range(30):
        tab = Tab(seed=seed)
        match = tab.start(f"game=ten&players=human,easy&series=3&decide={decide}")
        while not match.settled:
            tab.commands.new_game()
            tab.play()
        (champion, *tied) = match.series_so_far.champions(match.game)
        if not tied and match.progress.outcome.of(champion) == "lost":
            break
    else:
        pytest.fail("No champion lost the last game.")
    verdict = "You are the champion!" if champion in match.people else "Little Bao is the champion"
    standings = match.series_so_far.standings(match.game)
    figure = "★2" if decide == "wins" else f"+{standings[champion].points - 315}"
    for text in told(tab, match):
        assert verdict in text
    assert read(games.describe(match)).one(css_class="scores").texts("b")[champion] == figure


def test_a_best_score_is_celebrated_only_if_it_beats_the_thief():
    seen = set()
    for deal in range(1, 12):
        tab = Tab()
        match = tab.start(f"game=ten-solo&deal={deal}")
        ending = ending_of(match, tab.profile)
        assert bool(ending.banner) == ending.won == (match.scores[0] >= 180)
        seen.add(ending.won)
    assert seen == {True, False}


def test_each_mode_offers_its_own_next_step():
    tab = Tab()
    tab.start("game=ten-solo&deal=5")
    assert keys(tab) == ["result.again"]
    other = Tab(seed=1)
    other.start("game=ten-solo&deal=5")
    tab.start("game=ten&series=2")
    assert keys(tab) == ["result.next", "ledger.stop"]
    tab.commands.stop_series()
    assert keys(tab) == ["result.again", "ledger.more"]
    for address, main in (
        ("#/daily/2026-12-20", ["invite.button", "daily.today"]),
        ("#/daily", ["invite.button", "result.again"]),
        (other.invite("Mei"), ["invite.send_back"]),
        ("#/play?game=ten&deal=7&players=human,friend", ["friend.send_last"]),
    ):
        tab.go(address)
        tab.play()
        assert keys(tab) == main


def test_a_hint_in_the_guided_game_is_the_guides_own_advice():
    tab = Tab()
    match = tab.go("#/learn")
    while not match.over:
        view = match.progress.view(0)
        *_, hint = advise(match, view)
        assert hint == match.mode.advice(match.progress, view)
        tab.commands.play(hint.move)
    assert ending_of(match, tab.profile).notes == ("That is all there is to it",)


def test_jiezhugans_result_offers_the_long_pole_until_it_is_played():
    tab = Tab()
    tab.start("game=jiezhugan&players=hard,human")
    assert keys(tab) == ["result.again", "preset.long_pole"]
    tab.commands.play_preset("long_pole")
    assert (tab.match.game.rules, tab.match.people) == (("starter",), [0])
    tab.play()
    assert keys(tab) == ["result.again"]


def test_the_game_to_continue_gives_a_lone_score_its_unit():
    for query, told in (
        ("ten-solo", "Chinese Ten solo · 0 points"),
        ("ten", "Chinese Ten · 0 : 0"),
    ):
        assert read(games.in_brief(Tab().visit(f"game={query}&deal=1"))).text == told
