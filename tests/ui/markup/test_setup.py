from game.match.seats import seated, usual_players
from game.match.series import Series
from game.match.table_setup import Setup
from game.rules import GAMES
from game.ui.markup import setup
from tests.markup import read


def usual(name):
    game = GAMES[name].usual()
    return setup.form_for(Setup(game, usual_players(game, "medium")))


def changed(form, **changes):
    """Draw the form, change some of its controls, and read it back."""
    drawn = read(setup.html(form))
    values = {one["id"]: one.attributes.get("value", "") for one in drawn.all("input")}
    values |= {one["id"]: "on" for one in drawn.all("input", checked=True)}
    values |= {one["id"]: one.one(selected=True)["value"] for one in drawn.all("select")}
    return setup.read(values | {id.replace("_", "-"): new for id, new in changes.items()}, "medium")


def test_the_form_is_built_from_each_games_options():
    game = changed(usual("jiezhugan"), option_no_chain="on", seats="3").game
    assert (game.seats, game.rules) == (3, ("no-chain",))
    assert changed(usual("train"), option_turns="40").game.rules == ("turns-40",)


def test_choosing_the_starting_row_gives_the_person_the_lead():
    form = usual("jiezhugan")
    assert form.names[form.first] == "Auntie Mei"
    form = changed(form, option_starter="on")
    assert form.names[form.first] == "You"


def test_taiwans_rules_come_with_a_round_that_follows_the_seats():
    form = changed(usual("ten").with_preset("taiwan"), seats="3")
    assert (form.series, "peek" in form.game.rules) == (Series(3, by_ledger=True), True)


def test_only_a_typed_name_is_refused_as_repeated():
    form = usual("ten")
    for names, seat in ((["Mei Ling", "mei  ling"], 1), (["player 2", ""], 0), (["", ""], None)):
        assert form._replace(players=seated(["human"] * 2, names)).repeated_name() == seat
