"""The New Year cup: a board of several deals."""

import pytest

from game.cups import markup as cup_markup
from game.cups.commands import next_deal
from game.cups.cup import Cup, cup_deals
from game.match.match import board_of
from game.rules.ten import Ten
from game.storage import backup
from game.ui.markup import games, result
from game.views import ending_of
from tests.markup import read
from tests.tab import CUP, Tab, enters, plays


def panel(tab):
    return read(result.panel(tab.match, ending_of(tab.match, tab.profile)))


def test_a_cups_deals_never_change():
    assert [deal.deal for deal in cup_deals(Cup(500, 3), Ten(4))] == [500, 620830530, 753306104]


def test_everyone_plays_the_same_deals_and_the_totals_are_found_by_replaying():
    host, _ = enters(CUP, 0, seed=1)
    link = host.invite("Mei")
    (bo, theirs) = enters(link, 3, seed=2)
    (lan, part) = enters(link, 1, seed=3)
    host.go(lan.invite("Lan"))
    bo.go(host.invite("Mei"))
    lines = panel(bo).all(data_standing=True)
    assert [int(line["data-points"]) for line in lines] == [sum(theirs), sum(part), 0]
    assert [line.one(css_class="name").text for line in lines] == [
        "You",
        "Lan 1 of 3 played",
        "Mei 0 of 3 played",
    ]
    assert (bo.played("ten"), len(bo.listed()), bo.match.flags.assisted) == (3, 1, False)


@pytest.mark.parametrize("deals", [0, 1, 2])
def test_no_score_shows_for_a_deal_that_the_player_has_yet_to_play(deals):
    def seen(seed):
        """Mei plays differently only in the deals that Bo hasn't played."""
        mei, _ = enters(CUP, deals, seed=1)
        while mei.commands.run(next_deal) or not mei.match.over:
            mei.take_turn(card=seed)
        bo, _ = enters(mei.invite("Mei"), deals, seed=5)
        board = bo.match.board
        match = bo.match
        parts = [cup_markup.standings(board, on_result=True), games.cup_under_way(bo.profile)]
        parts.append(result.panel(match, ending_of(match, bo.profile)) if deals else None)
        assert not read(parts).all(data_points=True)
        return board.others[0].total(0), read(parts).text

    (total, text) = seen(2)
    (other_total, other_text) = seen(3)
    assert (total != other_total, text) == (True, other_text)


def test_there_is_no_hint_undo_or_second_go():
    tab = Tab()
    tab.go(CUP)
    before = tab.address
    match = tab.play(5)
    assert (match.allows.hints, match.allows.odds, tab.commands.undo()) == (False, False, False)
    tab.commands.replay()
    tab.commands.new_game()
    assert (tab.go(before).id, tab.moves, tab.commands.run(next_deal)) == (match.id, 5, None)


def test_a_reload_keeps_a_result_and_a_link_goes_on_to_the_next_deal_or_the_standings():
    tab, _ = enters(CUP, 1, seed=1)
    assert (tab.reload().over, panel(tab).actions[0]) == (True, "cup.next")
    for place in (1, 2):
        assert (tab.go(CUP).board.deal_index, tab.moves) == (place, 0)
        tab.take_turn()
    assert (tab.go(CUP).over, len(panel(tab).all(data_standing=True))) == (True, 1)
    assert "cup.next" not in panel(tab).actions


def test_the_front_page_has_the_cup_and_ones_place_until_a_fortnight_after_the_end():
    mei, _ = enters(CUP, 3, seed=1)
    bo, _ = enters(mei.invite("Mei"), 1, seed=2)
    assert read(games.cup_under_way(bo.profile)).texts("small") == [
        "Deal 2 of 3 · Place 1 so far, of these 2"
    ]
    assert read(games.cup_under_way(mei.profile)).texts("small") == ["All deals played"]
    for tab in (mei, bo):
        tab.clock = tab.clock._replace(ms=tab.clock.ms + 15 * 86_400_000)
    assert [len(read(games.cup_under_way(tab.profile)).actions) for tab in (mei, bo)] == [0, 1]


@pytest.mark.parametrize("order", [1, -1])
def test_a_cup_played_on_two_devices_merges_into_one(order):
    behind, _ = enters(CUP, 1, seed=1)
    ahead = Tab(seed=2)
    ahead.profile.settings.merge(behind.profile.settings.stored())
    ahead.go(behind.invite("Bo"))
    ahead.take_turn()
    behind.go(enters(CUP, 1, seed=3)[0].invite("Lan"))
    ours, theirs = (behind, ahead)[::order]
    backup.merge(ours.profile, backup.export(theirs.profile).encode())
    (match,) = ours.listed()
    board = match.board
    assert (len(board.own_line.entries), len(board.others)) == (2, 1)


def test_a_board_on_a_cups_deal_stays_apart_from_the_cup():
    tab = Tab(seed=1)
    cup = tab.go(CUP)
    match = tab.go(plays("#/play?game=ten&players=human,hard,hard,hard&deal=500").invite("Mei"))
    assert (bool(match.board), match.id != cup.id) == (True, True)
    assert board_of(tab.games.get(cup.id)).lines == ()


@pytest.mark.parametrize(
    ("table", "name"),
    [("ten-solo", "小阿姨"), ("ten&players=human,easy", "三年二班欧阳子轩妈")],
)
def test_ten_people_and_six_deals_fit_in_a_message(table, name):
    (host := Tab()).go(link := f"#/cup?game={table}&deal=999999999&deals=6")
    for person in range(1, 11):
        tab, _ = enters(link, 6, seed=person)
        if person < 10:
            host.go(tab.invite(name + "一二三四五六七八九"[person - 1]))
    tab.go(host.address)
    whole = "https://someone.github.io/redspots/?openExternalBrowser=1" + tab.invite(name)
    assert (len(board_of(tab.match).lines), len(whole) <= 1500) == (10, True), len(whole)


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("game=jiezhugan&deal=1", "cup"),
        ("game=ten&players=human,human&deal=1", "cup"),
        ("game=ten&deal=1&deals=8", "cup_length"),
        ("game=ten&deal=1&deals=x", "cup_length"),
        ("game=ten&deal=1&dales=5", "field"),
    ],
)
def test_a_cup_that_cant_be_is_refused(query, key):
    tab = Tab()
    assert (tab.go(f"#/cup?{query}"), tab.screen.notice) == (None, f"error.{key}")


def test_the_hosts_choices_make_the_cup():
    chosen = {"seats": "3", "length": "7", "level": "easy", "preset": "taiwan"}
    match = Tab().go(cup_markup.chosen_address(chosen))
    assert (match.game.rules, match.mode.length) == (("red-fives-10", "peek"), 7)
    assert [player.kind for player in match.players] == ["human", "easy", "easy"]
    assert Tab().go(cup_markup.chosen_address(chosen | {"seats": "1"})).game.name == "ten-solo"


@pytest.mark.parametrize(
    ("played", "verdict", "is_celebrated", "on_podium"),
    [
        ([0], "All deals played", False, 1),
        ([1], "All deals played", False, 1),
        ([3], "Ahead so far, of these 2", True, 2),
        ([3, 1], "Ahead so far, of these 2", False, 2),
    ],
)
def test_a_lead_is_only_over_those_who_have_played_as_much(
    played, verdict, is_celebrated, on_podium
):
    host, _ = enters(CUP, 3, seed=2)
    for seed, deals in enumerate(played, 3):
        host.go(enters(CUP, deals, seed)[0].invite(f"Guest {seed}"))
    ending = ending_of(host.match, host.profile)
    assert (ending.verdict, ending.won) == (verdict, is_celebrated)
    assert len(ending.podium.placings) == on_podium
    assert "Open each reply" in panel(host).text
