from itertools import product

import pytest

from game.match.series import Series
from game.match.table_setup import Draft, Setup, Way
from game.people import Person
from game.players.levels import LEVELS
from game.rules import GAMES
from game.seats import kinds_of, seated, usual_players
from game.ui.markup import setup, setup_rules
from tests.markup import read


def usual(name):
    game = GAMES[name].usual()
    return Draft.of(Setup(game, usual_players(game, "medium")))


def changed(draft, **changes):
    """Draw the folded rules, change some of their controls, and read them back."""
    drawn = read(setup_rules.folded(draft, False))
    values = {one["id"]: "on" * ("checked" in one.attributes) for one in drawn.all("input")}
    values |= {one["id"]: one.one(selected=True)["value"] for one in drawn.all("select")}
    return setup_rules.read(draft, values | {k.replace("_", "-"): v for k, v in changes.items()})


def test_the_folded_rules_are_built_from_each_games_options():
    assert changed(usual("jiezhugan"), option_no_chain="on").game.rules == ("no-chain",)
    assert changed(usual("train"), option_turns="40").game.rules == ("turns-40",)
    assert changed(usual("ten"), length="5", decide="ledger").series == Series(5, by_ledger=True)


def test_choosing_the_starting_row_gives_the_person_the_lead():
    draft = usual("jiezhugan")
    assert kinds_of(draft.finished().players) == ("medium", "human")
    assert kinds_of(draft.with_preset("long_pole", "").finished().players) == ("human", "medium")


def test_taiwans_rules_come_with_a_round_that_follows_the_seats():
    draft = usual("ten").with_preset("taiwan", "").with_another_seat("easy")
    assert (draft.series, "peek" in draft.game.rules) == (Series(3, by_ledger=True), True)


def test_a_seat_is_added_filled_and_taken_away_and_the_starter_keeps_their_place():
    draft = usual("ten").with_another_seat("easy").with_another_seat("hard")._replace(first=3)
    assert read(setup.table(draft)).texts("b") == ["You", "Auntie Mei", "Little Bao", "Uncle Fu"]
    assert not read(setup.table(draft)).all(id="add-seat")
    draft = draft._replace(selected=1).without_the_seat("").with_player("human", Person("Bo"))
    assert kinds_of(draft.finished().players) == ("hard", "human", "human")


def test_on_their_own_phones_one_person_is_here_and_there_is_no_series():
    draft = usual("ten").with_preset("taiwan", "").with_player("human").with_way(Way.BY_LINK)
    draft = draft.with_another_seat("easy")
    assert (kinds_of(draft.players), draft.finished().series.length) == (
        ("human", "friend", "friend"),
        1,
    )
    watching = draft._replace(selected=0).with_player("easy")
    assert kinds_of(watching.players) == ("easy", "human", "friend")


def test_only_a_typed_name_is_refused_as_repeated():
    draft = usual("ten")
    for names, seat in ((["Mei Ling", "mei ling"], 1), (["the rabbit", ""], 0), (["", ""], None)):
        assert (
            setup.repeated_name(draft._replace(players=seated(["human"] * 2, map(Person, names))))
            == seat
        )


def test_each_of_five_seats_has_its_own_name_and_the_next_is_on_the_right():
    draft = usual("jiezhugan")
    for _ in range(3):
        draft = draft.with_another_seat("easy")
    sheets = [read(setup.html(draft._replace(selected=seat), "en")) for seat in range(5)]
    assert len({sheet.one("legend").text for sheet in sheets}) == 5
    assert sheets[1].one("legend").text == "Who plays after you?"
    assert sheets[1].one(id="sit-1")["data-side"] == "right"


@pytest.mark.parametrize("others", [*product(LEVELS, repeat=2)])
def test_every_level_is_offered_and_each_character_once_as_who_would_sit_there(others):
    draft = Draft.of(Setup(GAMES["ten"](4), seated(["human", *others, "easy"])))._replace(
        selected=3
    )
    sheet = read(setup.html(draft, "en"))
    offered = {kind: sheet.one(id=f"kind-{kind}").one("b").text for kind in LEVELS}
    assert len({*offered.values()}) == len(LEVELS)
    for kind, name in offered.items():
        sitting = read(setup.table(draft.with_player(kind))).texts("b")[3]
        assert name in (sitting, kind.title())


@pytest.mark.parametrize("way", [*Way])
def test_nothing_on_offer_changes_the_way_of_playing(way):
    for name in setup.AT_A_TABLE:
        if not way.suits(GAMES[name].usual()):
            continue
        draft = usual(name).with_player("human").with_way(way)
        while (sheet := read(setup.html(draft, "en", asks_way=False))).all(id="add-seat"):
            draft = draft.with_another_seat("easy")
        games = [name for name in setup.AT_A_TABLE if sheet.all(id=f"game-{name}")]
        assert all(way.suits(GAMES[game].usual()) for game in games)
        assert Draft.of(draft.finished()).way == way
        assert not sheet.all(id=f"way-{way}")


@pytest.mark.parametrize(("language", "first"), [("zh-Hant", "taiwan"), ("zh-Hans", "standard")])
def test_the_local_rules_are_offered_first(language, first):
    ids = [one["id"] for one in read(setup.html(usual("ten"), language)).all("button", id=True)]
    assert next(id for id in ids if id.startswith("preset-")) == f"preset-{first}"


def test_a_seat_that_is_taken_away_is_no_longer_the_selected_one():
    assert usual("ten").with_another_seat("easy").without_the_seat("easy").selected == 1


def test_everyone_is_dealt_in_with_the_face_that_the_sheet_showed():
    draft = usual("ten").with_player("human")._replace(first=1)
    assert read(setup.table(draft)).texts("b") == ["the Tiger", "the Rabbit"]
    assert [player.person.animal for player in draft.finished().players] == ["rabbit", "tiger"]


def test_pails_take_the_place_of_a_length():
    with_pails = changed(usual("train"), option_pail="on")
    assert with_pails.game.rules == ("pail",)
    assert not read(setup_rules.folded(with_pails, False)).all(id="option-turns")
    assert changed(with_pails, option_pail="").game.rules == ()


def test_a_series_is_not_carried_over_to_the_childrens_game():
    draft = usual("ten").with_preset("taiwan", "").with_game(GAMES["train"].suggested(), "easy")
    assert draft.finished().series == Series()
    assert not read(setup_rules.folded(draft, False)).all(id="length")
