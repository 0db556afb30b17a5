"""One deal for the whole family."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.boards import markup as board
from game.boards.board import IN_A_LINK, Board
from game.boards.commands import claim, own_game
from game.boards.entries import make_entry
from game.boards.occasion import board_of
from game.rules.cards import DECK
from game.storage import backup
from game.storage.store import PREFIX
from game.text.narration import verdict
from game.text.summary import summarize
from game.ui.markup import captions
from tests.helpers import CASES
from tests.markup import read
from tests.tab import Tab

SOLO = "#/play?game=ten-solo&deal=5"


def plays(link, card=0, seed=0):
    tab = Tab(seed=seed)
    tab.go(link)
    tab.take_turn(card)
    return tab


def shown(tab):
    """Return each line's name, marks and score, as the result has them."""
    lines = read(board.lines(tab.match, board_of(tab.match))).all(data_entry=True)
    return [(line.all("span")[0].text, int(line["data-points"])) for line in lines]


def names(match):
    return {entry.name for entry in board_of(match).entries}


@pytest.mark.parametrize(
    "address",
    [SOLO, "#/daily", "#/play?game=ten&players=medium,human,easy", "#/play?game=jiezhugan"],
)
def test_everyone_meets_the_same_cards_and_opponents_and_the_answer_joins_the_first_game(address):
    mei = plays(address)
    first, link = mei.match, mei.invite("Mei")
    twin, bo = plays(link, seed=1), plays(link, card=1, seed=2)
    assert twin.match.record.moves == first.record.moves
    assert (bo.match.credit.assisted, bo.match.credit.practice) == (False, False)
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
    tab, other, links = Tab(), Tab(), branching_links()
    for place in order:
        tab.go(links[place])
    for place in sorted(set(order)):
        other.go(links[place])
    assert board_of(tab.reload()) == board_of(other.match)
    assert names(tab.match) == set().union(*(names(Tab().go(links[place])) for place in order))


def test_nothing_is_told_before_the_end_but_names_and_the_level_is_fixed():
    mei, bo = plays("#/play?game=ten&deal=3"), Tab(seed=1)
    summary = summarize(match := bo.go(mei.invite("Mei")))
    told = read(
        [captions.table(match, False, summary.caption), board.ask_claim(board_of(match)).body]
    )
    assert ("Mei" in told.text, any(map(str.isdigit, told.text))) == (True, False)
    assert not bo.commands.set_level("easy")


def test_a_second_try_says_so_and_both_phones_show_the_same():
    mei = plays(SOLO)
    mei.commands.replay()
    second = mei.take_turn(card=2).scores[0]
    bo = Tab(seed=1)
    bo.go(mei.invite("Mei"))
    bo.commands.take_hint()
    theirs = bo.take_turn(card=1).scores[0]
    mei.go(bo.invite("Bo"))
    assert set(shown(mei)) == {("You second try", second), ("Bo assisted", theirs)}
    assert set(shown(bo)) == {("Mei second try", second), ("You assisted", theirs)}


def test_a_game_whose_level_was_changed_is_marked():
    tab = Tab()
    tab.start("game=ten&players=human,easy", 4)
    tab.commands.set_level("hard")
    tab.take_turn()
    assert board_of(Tab(seed=1).go(tab.invite("Mei"))).entries[0].assisted


def test_someone_who_played_in_another_browser_can_say_which_line_is_theirs():
    bo = plays(plays("#/daily").invite("Mei"), card=1, seed=1)
    home, link = Tab(seed=2), bo.invite("Bo")
    (line,) = (entry for entry in board_of(home.go(link)).entries if entry.name == "Bo")
    home.commands.run(claim, line.packed)
    assert (shown(home), home.played()) == (shown(bo), 1)
    assert names(Tab().go(home.invite("Another name"))) == {"Mei", "Bo"}


def test_a_new_name_makes_no_second_line():
    mei = plays(SOLO)
    reply = plays(mei.invite("Mei"), card=1).invite("Bo")
    mei.profile.settings["name"] = "梅"
    assert names(Tab().go(mei.invite("梅"))) == {"Mei"}
    mei.go(reply)
    assert len(shown(mei)) == 2


def test_a_board_stays_with_its_game_when_a_series_moves_on():
    mei = plays("#/play?game=ten&series=2")
    score, link = mei.match.scores[0], mei.invite("Mei")
    mei.commands.new_game()
    assert board_of(mei.match) is None
    mei.go(plays(link, card=1, seed=1).invite("Bo"))
    assert (len(shown(mei)), ("You", score) in shown(mei), mei.played("ten")) == (2, True, 1)


def test_any_line_opens_to_where_the_games_parted():
    bo = Tab(seed=1)
    bo.go(plays(SOLO).invite("<i>Mei"))
    bo.play(3)
    bo.play(card=1)
    compared = read(board.lines(bo.match, board_of(bo.match))).one("details")
    assert compared.texts("th")[:3] == ["You", "<i>Mei", "Turn 4"]


@pytest.mark.parametrize("game", ["ten-solo", "jiezhugan&players=easy,human"])
def test_twelve_entries_with_the_longest_names_fit_in_a_message(game):
    link = f"#/play?game={game}&deck={''.join(DECK)}"
    for person in range(12):
        link = plays(link, card=person).invite(chr(0x6885 + person) * 16)
    assert (len(board_of(Tab().go(link)).entries), len(link) < 1400) == (12, True)


def test_beyond_its_limit_a_link_has_the_sender_and_the_best():
    host, link = plays(SOLO), branching_links()[0]
    for person in range(IN_A_LINK + 2):
        host.go(plays(link, card=person).invite(f"P{person}"))
    own, lines = board_of(host.match).standings(host.match)
    sent = board_of(Tab().go(host.invite("0"))).entries
    assert len(sent) == IN_A_LINK < len(lines)
    assert sent[0].scores[0] == lines[0].scores[0]
    assert own.moves in [entry.moves for entry in sent]


def test_a_board_survives_export_and_a_merge_is_its_union():
    links, one, two = branching_links(), Tab(), Tab(seed=1)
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
    tab, link = Tab(), branching_links()[0]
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


def claims(link, name, seed=2):
    tab = Tab(seed=seed)
    (line,) = (entry for entry in board_of(tab.go(link)).entries if entry.name == name)
    tab.commands.run(claim, line.packed)
    return tab


def test_a_name_only_leads_to_the_question():
    match = Tab().go(plays("#/daily").invite("Mei"))
    assert read(board.ask_claim(board_of(match))).actions == ["invite.confirm_claim"]
    assert read(board.confirm_claim(board_of(match).entries[0])).actions == [
        "invite.claim",
        "close",
    ]


@pytest.mark.parametrize("address", ["#/daily", SOLO])
@pytest.mark.parametrize("where", ["here", "on another phone"])
def test_a_claim_sets_no_best_and_a_game_really_played_replaces_it(address, where):
    mei = plays(address)
    tab = claims(mei.invite("Mei"), "Mei")
    total = tab.profile.total("ten-solo")
    assert (total.points, total.best) == (mei.match.scores[0], 0)
    if where == "here":
        tab.commands.replay()
        real = tab.reload() and tab.take_turn(card=2)
        assert {name for name, _ in shown(tab)} == {"Mei", "You assisted"}
    else:
        phone = Tab(seed=3, at=tab.clock._replace(ms=tab.clock.ms + 60_000))
        phone.go(address)
        real = phone.take_turn(card=2)
        backup.merge(tab.profile, backup.export(phone.profile).encode())
    total = tab.profile.total("ten-solo")
    assert (total.played, total.points) == (1, real.scores[0]) != (1, mei.match.scores[0])
    assert [one.scores for one in tab.listed() if not one.credit.practice] == [real.scores]
    if address == "#/daily":
        assert tab.profile.daily_scores().scores == {"2026-12-25": real.scores[0]}


def test_a_claimed_line_keeps_its_marks():
    mei = Tab()
    mei.go(SOLO)
    mei.commands.take_hint()
    mei.take_turn()
    tab = claims(mei.invite("Mei"), "Mei")
    assert (tab.match.credit.assisted, tab.profile.log.read().results[0].assisted) == (True, True)


@pytest.mark.parametrize("order", [1, -1])
def test_a_line_keeps_a_mark_that_any_copy_of_it_has(order):
    record = plays(SOLO).match.record
    copies = [make_entry(record, "Mei", assisted, not assisted) for assisted in (True, False)]
    (line,) = Board().merged(copies[::order], record, 0).entries
    assert (line.assisted, line.second_try) == (True, True)


def test_a_board_offers_a_claim_before_play_and_sending_back_after():
    link = plays("#/daily/2026-12-20").invite("Mei")
    summary = summarize((tab := Tab(seed=1)).go(link))
    assert (summary.day, len(summary.tags) > 0) == ("2026-12-20", True)
    assert "invite.played" in [choice.key for choice in summary.more]
    summary = summarize(tab.play(card=3), tab.profile)
    assert (summary.main[0].key, summary.notes[0]) == ("invite.send_back", verdict(tab.match))
    claimant = Tab(seed=2)
    claimant.go(link)
    claimant.commands.run(claim, board_of(claimant.match).entries[0].packed)
    assert summarize(claimant.match, claimant.profile).main[1].key == "invite.play_own"


def test_a_board_does_not_continue_a_game_of_other_cards_at_the_same_table():
    link, tab = plays(SOLO).invite("Mei"), Tab(seed=1)
    other = tab.start("game=ten-solo&deal=6", 2)
    players = other.players
    assert own_game(tab.profile, [other], other.record.up_to(0), players) is other
    assert own_game(tab.profile, [other], tab.go(link).record, players) is None


def test_a_board_is_ignored_where_two_people_share_the_phone():
    link = plays("#/play?game=ten&deal=2&players=human,easy").invite("Mei")
    link = link.replace("check=", "x=")
    assert board_of(Tab().go(link.replace("human,easy", "human,human"))) is None
