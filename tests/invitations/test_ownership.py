"""A line is written only by the person whose id it has."""

import json

import pytest

from game.cups.commands import next_deal
from game.match.match import board_of
from game.people import Person
from game.storage import backup
from game.views import ending_of
from tests.helpers import CASES
from tests.tab import SOLO, Tab, enters, plays
from tools.memory_storage import MemoryStorage

CUP = "#/cup?game=ten&players=human,easy,easy,easy&deal=500&deals=3"
JOINED = json.loads((CASES / "storage-v4-joined.json").read_text("utf-8"))


def scores(match):
    """Return each line's name and scores."""
    return sorted(
        (line.person.name, [entry.scores[0] for entry in line.entries])
        for line in board_of(match).lines
    )


def play_out(tab, card):
    """Return the score of each deal that was left in the cup."""
    made = []
    while tab.commands.run(next_deal) or not tab.match.over:
        made.append(tab.take_turn(card).scores[0])
    return made


def imports(tab, other):
    backup.merge(tab.profile, backup.export(other.profile).encode())
    return tab


def upgraded(sample):
    return Tab(MemoryStorage(JOINED[sample]["storage"]), seed=7)


@pytest.mark.parametrize("name", ["", "Grandma"])
def test_two_guests_with_one_name_and_face_stay_two(name):
    host, _ = enters(CUP, 0, seed=1)
    link = host.invite("Mei")
    expected = [("Mei", [])]
    for seed in (2, 3):
        guest, made = enters(link, 3, seed)
        expected.append((name, made))
        host.go(guest.invite(name))
        guest.go(host.invite("Mei"))
    assert scores(host.match) == scores(guest.match) == sorted(expected)


@pytest.mark.parametrize("moves", [0, 4, 24])
@pytest.mark.parametrize("opened_by", ["link", "list"])
def test_a_child_who_imports_mums_export_plays_a_line_of_their_own(moves, opened_by):
    mum, hers = enters(CUP, 1, seed=1)
    link = mum.invite("Mum")
    mum.commands.run(next_deal)
    if mum.play(moves).over:
        hers.append(mum.match.scores[0])
    child = Tab(seed=2)
    child.profile.settings["name"] = "Bao"
    imports(child, mum)
    if opened_by == "list":
        child.navigation.resume(mum.match.id)
        child.play(1 if bool(child.match.board) else 24)
    child.go(link)
    own = play_out(child, card=2)
    imports(child, mum)
    child.go(link)
    expected = [("Bao", own), ("Mum", hers)]
    assert scores(Tab(seed=9).go(child.invite("Bao"))) == expected
    assert (len(own), child.store.names("aside:")) == (3, [])


@pytest.mark.parametrize("deals", [1, 2, 3])
def test_an_import_leaves_the_importers_own_cup_as_it_is(deals):
    (mum, hers) = enters(CUP, deals, seed=1)
    (child, own) = enters(CUP, 2, seed=2)
    mum.invite("Mum")
    child.invite("Bao")
    assert scores(imports(child, mum).go(CUP)) == [("Bao", own), ("Mum", hers)]


@pytest.mark.parametrize("address", ["#/daily", "#/play?game=ten&deal=5"])
def test_an_imported_board_is_its_owners_and_its_link_deals_the_importers_own(address):
    mum = plays(address, card=1)
    child = Tab(seed=2)
    link = mum.invite("Mum")
    child.profile.settings["name"] = "Bao"
    imports(child, mum).navigation.resume(mum.match.id)
    assert "Played by Mum" in ending_of(child.match, child.profile).shared_notes
    own = child.go(link)
    assert (own.decisions(), child.go(link).id) == ([], own.id)
    child.take_turn(card=2)
    mum.go(child.invite("Bao"))
    assert scores(mum.match) == [("Bao", [child.match.scores[0]]), ("Mum", [mum.match.scores[0]])]


@pytest.mark.parametrize(
    ("chosen", "is_taken"),
    [({}, True), ({"animal": "ox"}, True), ({"name": "Bao"}, False), ({"id": "5"}, False)],
)
def test_only_a_device_with_no_name_and_no_id_takes_an_exports_owner(chosen, is_taken):
    mum = Tab()
    other = Tab(seed=1)
    mum.profile.settings.introduce(Person("Mum", "goat"))
    owner = mum.profile.identify("tiger")
    for name, value in chosen.items():
        other.profile.settings[name] = value
    before = other.profile.settings.person
    assert imports(other, mum).profile.settings.person == (owner if is_taken else before)


@pytest.mark.parametrize("moves", [4, 24])
@pytest.mark.parametrize("card", [0, 2, 3])
def test_no_link_changes_a_game_that_was_played_here(moves, card):
    mei, _ = enters(CUP, 1, seed=1)
    twin = imports(Tab(seed=2), mei)  # It has her id.
    twin.go(CUP)
    play_out(twin, card)
    mei.commands.run(next_deal)
    record = mei.play(moves, card=1).record
    before = scores(mei.match)
    mei.go(twin.invite(""))
    assert scores(mei.match) == before
    assert mei.match.record == record or moves == 24


def test_the_owners_other_device_can_carry_their_line_on():
    mei, first = enters(CUP, 1, seed=1)
    twin = imports(Tab(seed=2), mei)
    twin.go(CUP)
    rest = play_out(twin, card=2)
    assert scores(mei.go(twin.invite(""))) == [("", first + rest)]
    assert mei.match.over


@pytest.mark.parametrize("opened_by", ["link", "list"])
def test_a_finished_line_that_format_4_joined_is_shown(opened_by):
    tab = upgraded("joined, finished")
    if opened_by == "link":
        tab.go(JOINED["joined, finished"]["link"])
    else:
        tab.navigation.resume(tab.listed()[0].id)
    assert (tab.reload().over, scores(tab.match)) == (True, [("Mei", [85, 85, 27])])
    assert len(tab.listed()) == 1


def test_a_joined_line_is_never_extended_and_its_game_under_way_is_kept():
    tab = upgraded("joined, in its second deal")
    tab.navigation.resume(tab.listed()[0].id)
    assert (tab.moves, bool(tab.play().board)) == (4, False)
    tab.go(CUP)
    own = play_out(tab, card=3)
    assert scores(Tab(seed=9).go(tab.invite("Bo"))) == [("Bo", own), ("Mei", [85])]


def test_a_joined_line_in_a_link_is_neither_of_its_peoples():
    mei, own = enters(CUP, 1, seed=1)
    mei.go(JOINED["joined, finished"]["link"])
    assert mei.profile.settings.person.id in board_of(mei.match).others[0].joined_ids
    assert scores(mei.reload()) == [("", own), ("Mei", [85, 85, 27])]


def test_after_a_claim_under_format_4_further_play_goes_on_the_owners_line():
    tab = upgraded("claimed, and played on")
    (before,) = scores(tab.listed()[0])
    tab.navigation.resume(tab.listed()[0].id)
    own = play_out(tab, card=3)
    assert (scores(tab.match), len(own)) == ([("Bo", own), before], 3)


def test_a_claimed_result_is_shown_until_a_real_game_replaces_it():
    tab = upgraded("claimed daily deal")
    assert (tab.go("#/daily").scores[0], tab.profile.total("ten-solo").points) == (136, 136)
    tab.go(JOINED["claimed daily deal"]["link"])
    real = tab.take_turn(card=3).scores[0]
    assert scores(tab.match) == [("Bo", [real]), ("Mei", [136])]
    assert (tab.played(), tab.profile.daily_scores().scores) == (1, {"2026-12-25": real})


def test_a_forwarded_address_of_a_finished_game_goes_on_nobody_elses_line():
    mei = plays(SOLO, card=1)
    bo = Tab(seed=2)
    link = mei.invite("Mei")
    mei.navigation.update_address()
    assert scores(bo.go(mei.address)) == scores(mei.match)
    assert bo.go(link).decisions() == []
