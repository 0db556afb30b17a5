"""One deal for the whole family."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.record import numbered
from game.invitations import markup as board
from game.invitations.commands import first_try, lacks_name, own_game
from game.leaderboard.entries import EntryFlag, make_entry, read_entry
from game.leaderboard.leaderboard import IN_A_LINK, Leaderboard
from game.leaderboard.lines import Line
from game.match.match import board_of
from game.people import Person
from game.rules.cards import DECK
from game.storage import backup
from game.storage.store import PREFIX
from game.text.narration import verdict
from game.ui.markup import captions
from game.views import ending_of, heading_of, table_text_of
from tests.helpers import CASES, WITH_CHOICES
from tests.markup import read
from tests.tab import SOLO, Tab, plays


def shown(tab):
    """Return each line's name, marks and score, as the result has them."""
    lines = read(board.lines(tab.match.board)).all(data_entry=True)
    return [(line.one(css_class="name").text, int(line["data-points"])) for line in lines]


def names(match):
    return {line.person.name for line in board_of(match).lines}


@pytest.mark.parametrize(
    "address",
    [SOLO, "#/daily", "#/play?game=ten&players=medium,human,easy", "#/play?game=jiezhugan"],
)
def test_everyone_meets_the_same_cards_and_opponents_and_the_answer_joins_the_first_game(address):
    mei = plays(address)
    first = mei.match
    link = mei.invite("Mei")
    twin = plays(link, seed=1)
    bo = plays(link, card=1, seed=2)
    assert twin.match.record.moves == first.record.moves
    assert (bo.match.flags.assisted, bo.match.flags.practice) == (False, False)
    for tab, name in ((twin, "Twin"), (bo, "Bo")):
        assert mei.go(tab.invite(name)).id == first.id
    scores = [tab.match.scores[first.first_person] for tab in (mei, twin, bo)]
    assert set(shown(mei)) == set(zip(("You", "Twin", "Bo"), scores, strict=True))
    assert [score for _, score in shown(mei)] == sorted(scores, reverse=True)
    assert (mei.played(first.game.name), len(mei.listed())) == (1, 1)


@cache
def branching_links():
    """Each person answers one of the earlier links."""
    links = [plays(SOLO).invite("0")]
    for person, answered in enumerate((0, 0, 1, 2, 1), 1):
        links.append(plays(links[answered], card=person).invite(str(person)))
    return links


@settings(max_examples=15)
@given(st.lists(st.integers(0, 5), min_size=1, max_size=8))
def test_the_board_is_the_union_of_the_links_seen_in_any_order(order):
    tab = Tab(seed=50)
    other = Tab(seed=51)
    links = branching_links()
    for place in order:
        tab.go(links[place])
    for place in sorted(set(order)):
        other.go(links[place])
    assert board_of(tab.reload()).lines == board_of(other.match).lines
    assert names(tab.match) == set().union(
        *(names(Tab(seed=99).go(links[place])) for place in order)
    )


def test_nothing_is_told_before_the_end_but_names_and_the_level_is_fixed():
    mei = plays("#/play?game=ten&deal=3")
    bo = Tab(seed=1)
    text = table_text_of(match := bo.go(mei.invite("Mei")))
    told = read(captions.table(match, False, text.caption))
    assert ("Mei" in told.text, any(map(str.isdigit, told.text))) == (True, False)
    assert not bo.commands.set_level("easy")


def test_a_second_try_says_so_and_both_phones_show_the_same():
    mei = plays(SOLO)
    mei.games.delete([mei.match.id])
    mei.go(SOLO)
    second = mei.take_turn(card=2).scores[0]
    bo = Tab(seed=1)
    bo.go(mei.invite("Mei"))
    bo.commands.take_hint()
    theirs = bo.take_turn(card=1).scores[0]
    mei.go(bo.invite("Bo"))
    assert set(shown(mei)) == {("You second try", second), ("Bo assisted", theirs)}
    assert set(shown(bo)) == {("Mei second try", second), ("You assisted", theirs)}


def test_inviting_from_a_replay_sends_the_real_game_and_everyone_else():
    mei = plays(SOLO)
    real = mei.go(plays(mei.invite("Mei"), card=1).invite("Bo"))
    before = shown(mei)
    mei.commands.replay()
    mei.take_turn(card=3)
    mei.commands.run(first_try)
    assert names(Tab(seed=99).go(link := mei.invite("Mei"))) == {"Mei", "Bo"}
    assert (mei.go(link).id, shown(mei)) == (real.id, before)


def test_a_game_whose_level_was_changed_is_marked():
    tab = Tab()
    tab.start("game=ten&players=human,easy", 4)
    tab.commands.set_level("hard")
    tab.take_turn()
    assert board_of(Tab(seed=1).go(tab.invite("Mei"))).lines[0].has(EntryFlag.ASSISTED)


def test_a_new_name_replaces_the_old_whichever_link_comes_last():
    mei = plays(SOLO)
    reply = plays(mei.invite("梅"), card=1).invite("Bo")
    (other := Tab(seed=99)).go(mei.invite("Mei"))
    assert names(other.go(reply)) == names(mei.go(reply)) == {"Mei", "Bo"}


def test_a_board_stays_with_its_game_when_a_series_moves_on():
    mei = plays("#/play?game=ten&series=2")
    score = mei.match.scores[0]
    link = mei.invite("Mei")
    mei.commands.new_game()
    assert not bool(mei.match.board)
    mei.go(plays(link, card=1, seed=1).invite("Bo"))
    assert (len(shown(mei)), ("You", score) in shown(mei), mei.played("ten")) == (2, True, 1)


@pytest.mark.parametrize("game", ["ten-solo", "jiezhugan&players=easy,human"])
def test_twelve_entries_with_the_longest_names_fit_in_a_message(game):
    link = f"#/play?game={game}&deck={''.join(DECK)}"
    for person in range(12):
        link = plays(link, card=person).invite(chr(0x6885 + person) * 16)
    assert (len(board_of(Tab(seed=99).go(link)).lines), len(link) < 1500) == (12, True)


def test_beyond_its_limit_a_link_has_the_sender_and_the_best():
    host = plays(SOLO)
    link = branching_links()[0]
    for person in range(1, IN_A_LINK + 2):
        host.go(plays(link, card=person).invite(f"P{person}"))
    sent = board_of(Tab(seed=99).go(host.invite("0"))).lines
    known = board_of(host.match)
    assert len(sent) == IN_A_LINK < len(known.lines)
    assert {known.lines[0], known.own_line} < {*sent}


def test_a_board_survives_export_and_a_merge_is_its_union():
    links = branching_links()
    one = Tab(seed=50)
    two = Tab(seed=51)
    id = one.go(links[1]).id
    backup.merge(two.profile, backup.export(one.profile).encode())
    two.go(links[2])
    backup.merge(one.profile, backup.export(two.profile).encode())
    assert names(one.games.get(id)) == {"0", "1", "2"}


def test_a_challenge_that_format_2_wrote_is_a_board_of_one():
    link = json.loads((CASES / "links-v2.json").read_text("utf-8"))["solo"]
    tab = plays(link, card=1)
    assert set(shown(tab)) == {("梅 & <b>", 187), ("You", tab.match.scores[0])}
    moved = link.replace("deal=5", "deal=6")
    assert (tab.go(moved), tab.screen.notice) == (None, "error.not_held")


def test_an_entry_that_was_changed_or_moved_to_another_deal_is_refused():
    tab = Tab()
    link = branching_links()[0]
    place = link.index("board=") + 12
    for damaged in (link.replace("deal=5", "deal=6"), link[:place] + link[place + 1 :]):
        assert (tab.go(damaged), tab.screen.notice) == (None, "error.link_damaged")


@pytest.mark.parametrize("index", ["as written", "from format 3"])
def test_a_match_with_other_people_outlasts_a_hundred_later_games(index):
    mei = plays(SOLO)
    link = mei.invite("Mei")
    for card, name in ((1, "Bo"), (2, "Lan")):
        mei.go(plays(link, card=card, seed=card).invite(name))
    kept = {mei.match.id, mei.start("game=ten&players=human,human").id}
    kept.add(mei.start("game=ten&deal=7&players=human,friend").id)
    mei.send()
    if index == "from format 3":
        mei.storage[PREFIX + "index"] = mei.storage[PREFIX + "index"].replace(" with-others", "")
    for _ in range(103):
        mei.start("game=train&rules=turns-2")
    assert kept < {match.id for match in mei.listed()}
    assert len(mei.listed()) <= 104
    mei.go(plays(link, card=3, seed=3).invite("Late"))
    assert {name for name, _ in shown(mei)} == {"You", "Bo", "Lan", "Late"}


def test_a_series_that_moves_on_leaves_its_board_whole():
    mei = plays("#/play?game=ten&series=2")
    link = mei.invite("Mei")
    mei.go(plays(link, card=1, seed=1).invite("Bo"))
    mei.commands.new_game()
    mei.go(plays(link, card=2, seed=2).invite("Lan"))
    assert ({name for name, _ in shown(mei)}, mei.played("ten")) == ({"You", "Bo", "Lan"}, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_a_board_outlasts_an_import_of_its_series_from_further_on(order):
    mei = plays("#/play?game=ten&series=2")
    other = Tab(seed=5)
    backup.merge(other.profile, backup.export(mei.profile).encode())
    other.navigation.resume(mei.match.id)
    other.commands.new_game()
    mei.go(plays(mei.invite("Mei"), card=1, seed=1).invite("Bo"))
    ours, theirs = (mei, other)[::order]
    for _ in range(2):
        backup.merge(ours.profile, backup.export(theirs.profile).encode())
    assert sorted(map(names, ours.listed()), key=len) == [set(), {"Mei", "Bo"}]


@pytest.mark.parametrize("moves", [0, 4])
@pytest.mark.parametrize("seed", range(3))
def test_stopping_a_series_gives_the_board_to_the_game_that_is_split_off(seed, moves):
    mei = plays("#/play?game=ten&series=3", seed=seed)
    mei.commands.new_game()
    second = mei.play(moves)
    deck = second.record.deck
    reply = plays(second.link(0), card=1, seed=50).invite("Bo")
    mei.go(reply)
    mei.commands.stop_series()
    assert (mei.reload().settled, bool(mei.match.board), mei.warnings) == (True, False, [])
    (split_off,) = (match for match in mei.listed() if match.record.deck == deck)
    assert (names(split_off), len(split_off.record.moves)) == ({"Bo"}, moves)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_games_on_one_deal_a_first_try_stands_and_then_the_lower(order):
    low, high = sorted((plays(SOLO, card).match for card in (0, 3)), key=lambda match: match.scores)

    def stands(*games):
        entries = [make_entry(match.record, flags) for match, flags in games]
        lines = [Line(Person("Mei", "ox", id=1), (entry,)) for entry in entries]
        (line,) = Leaderboard(0).merged(lines[::order]).lines
        return entries.index(line.entries[0])

    assert stands((low, EntryFlag(0)), (high, EntryFlag(0))) == 0
    assert stands((low, EntryFlag.SECOND_TRY), (high, EntryFlag(0))) == 1
    assert stands((low, EntryFlag(0)), (low, EntryFlag.ASSISTED)) == 1


@given(st.sampled_from(WITH_CHOICES), st.integers(0, 2**300))
def test_any_number_is_a_legal_game_that_packs_to_the_same(game, number):
    entry = read_entry(deal := numbered(game, 5), number)
    assert make_entry(deal._replace(moves=entry.moves), entry.flags) == entry


def test_a_board_offers_sending_back_after_play():
    link = plays("#/daily/2026-12-20").invite("Mei")
    heading = heading_of((tab := Tab(seed=1)).go(link))
    assert (heading.day, len(heading.tags) > 0) == ("2026-12-20", True)
    ending = ending_of(tab.play(card=3), tab.profile)
    assert (ending.main[0].key, ending.notes[0]) == ("invite.send_back", verdict(tab.match))


def test_a_board_does_not_continue_a_game_of_other_cards_at_the_same_table():
    link = plays(SOLO).invite("Mei")
    tab = Tab(seed=1)
    other = tab.start("game=ten-solo&deal=6", 2)
    players = other.players
    assert own_game(tab.profile, [other], other.record.up_to(0), players) is other
    assert own_game(tab.profile, [other], tab.go(link).record, players) is None


def test_a_board_is_ignored_where_two_people_share_the_phone():
    link = plays("#/play?game=ten&deal=2&players=human,easy").invite("Mei")
    link = link.replace("check=", "x=")
    assert not bool(Tab(seed=99).go(link.replace("human,easy", "human,human")).board)


def test_a_link_brings_back_the_players_own_game_after_it_was_deleted():
    mei = plays(SOLO, card=2)
    link = mei.invite("Mei")
    scores = mei.match.scores
    mei.games.delete([mei.match.id])
    assert (mei.go(link).scores, shown(mei), mei.played()) == (scores, [("You", scores[0])], 1)


def test_each_board_asks_once_for_a_name_that_was_left_blank():
    tab = plays(SOLO)
    assert tab.commands.run(lacks_name)
    tab.invite("")
    assert not tab.commands.run(lacks_name)
    tab.start("game=ten-solo&deal=6")
    assert tab.commands.run(lacks_name)
