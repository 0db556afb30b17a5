from game.results.log import Log
from game.rules import GAMES
from game.storage.backup import Added
from game.ui.markup import backup, statistics
from tests.helpers import made_up_results
from tests.markup import read
from tests.tab import Tab


def test_every_game_shows_its_figures_even_before_it_is_played():
    for count in (0, 1, 200):
        log = Log(tuple(made_up_results(count, seed=3)))
        page = read(statistics.page(log))
        for game in GAMES:
            section = page.one(data_statistics=game)
            total = log.total(game)
            for name in ("played", "won", "streak", "longest"):
                assert section.one(data_figure=name).text == str(getattr(total, name))
            assert len(section.all(css_class="chart")) == bool(total.played and game != "train")


def test_the_record_against_a_character_and_the_spread_are_in_words_too():
    win = made_up_results(1, seed=0)[0]._replace(
        game="ten", seats=2, level="hard", against=4, may_be_best=True
    )
    results = win._replace(ending="won", score=110), win._replace(ending="lost", score=100)
    section = read(statistics.page(Log(results))).one(data_statistics="ten")
    assert section.one(css_class="opponents").texts("li") == ["Uncle Fu you won 1 of 2"]
    assert section.one(css_class="chart")["aria-label"] == "100 to 119: 2 games"
    assert section.one("details").texts("td")[1:] == ["2", "1", "0", "110", "105"]


def test_an_import_says_what_it_added():
    assert backup.what_was_added(Added(12, 1, 0, True)) == "Imported 12 results, 1 saved game."
    assert backup.what_was_added(Added(0, 0, 0, True)).startswith("Nothing new")
    assert "storage is full" in backup.what_was_added(Added(12, 1, 0, False))


def test_games_that_can_set_no_best_show_none():
    tab = Tab()
    tab.start("game=ten&rules=red-fives-10,peek&deal=1")
    details = read(statistics.page(tab.profile.log.read())).one("details")
    assert details.texts("td")[-2:] == ["–", str(tab.match.scores[0])]
