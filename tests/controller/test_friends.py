"""Two devices that share nothing but links."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.controller.friends import link_for_friend
from game.controller.opened import News
from game.controller.sharing import link_to_beat
from game.formats.links import Challenge
from game.match.challenge import partings, turns
from game.rules.cards import LAST_DEAL
from game.storage import backup
from tests.formats.test_links import ENDINGS, ESCAPES, TAILS
from tests.tab import Tab


def move(tab, card=0):
    """Until it is the friend's turn."""
    while tab.match.turn not in (tab.match.friend, None):
        tab.play(1, card)


def send(tab, name="Mei"):
    tab.commands.mark_sent()
    return link_for_friend(tab.match, name)


def begun(query="game=ten&deal=7&players=human,friend"):
    mei, bo = Tab(), Tab(seed=1)
    mei.visit(query)
    move(mei)
    bo.go(first := send(mei))
    return mei, bo, first


def finish(mei, bo, name="Bo"):
    """Gives every link. It is Bo's turn to begin with."""
    links, (one, other) = [], (bo, mei)
    while not (mei.match.over and bo.match.over):
        move(one)
        links.append(send(one, name))
        other.go(links[-1])
        one, other = other, one
    return links


@pytest.mark.parametrize(
    "table",
    [
        "game=ten&rules=aces-1,red-fives-10,peek&players=human,expert,friend,medium",
        "game=jiezhugan&rules=starter,no-chain&players=expert,human,medium,friend,expert",
    ],
)
def test_a_whole_game_counts_once_on_each_and_its_links_are_short(table):
    seats = table.split("players=")[1].count(",") + 1
    mei, bo, _ = begun(f"{table}&deal={LAST_DEAL}&tally={','.join(['10'] * seats)}")
    links = finish(mei, bo, "梅" * 16)
    assert max(map(len, links)) < 300
    for tab in (mei, bo):
        for link in links[-3:]:
            tab.go(link)
        (kept,) = tab.listed()
        total = tab.profile.log.read().by_table(kept.game.name)[kept.game.seats, "friends"]
        assert (total.played, total.points) == (1, mei.match.scores[kept.people[0]])
        assert (kept.credit.assisted, kept.unsent, kept.allows.hints) == (False, False, False)
    assert mei.match.people == [bo.match.friend]


def test_a_link_needs_nothing_stored_and_what_is_new_follows_your_last_move():
    mei, bo, _ = begun("game=ten&deal=7&players=human,hard,friend")
    assert (bo.screen.opened.play_back_from, bo.match.players[0].name) == (0, "Mei")
    move(bo)
    mei.go(send(bo))
    move(mei)
    (new := Tab(seed=2)).go(send(mei))
    assert (new.match.people, new.screen.opened.play_back_from, new.moves) == ([2], 3, 5)


def test_an_old_link_your_own_and_a_contradiction_change_nothing():
    mei, bo, first = begun()
    elsewhere = Tab(seed=2)
    elsewhere.go(first)
    move(bo)
    move(elsewhere, card=1)
    mei.go(reply := send(bo, "Bo"))
    move(mei)
    stored = dict(mei.storage)
    for link, news in (
        (reply, News.NOTHING_NEW),
        (first, News.OWN),
        (send(elsewhere), News.CONTRADICTS),
    ):
        match = mei.go(link)
        assert (mei.screen.notice, mei.moves, match.people) == (news, 3, [0])
    assert (dict(mei.storage), mei.match.players[1].name) == (stored, "Bo")


def test_a_move_can_be_taken_back_only_until_it_is_sent():
    mei, bo, _ = begun()
    move(bo)
    assert (bo.match.unsent, bo.commands.undo(), bo.moves) == (True, True, 1)
    move(bo)
    mei.go(send(bo))
    bo.reload()
    assert (bo.commands.undo(), mei.commands.undo(), bo.moves, mei.moves) == (
        False,
        False,
        2,
        2,
    )
    finish(bo, mei)
    for tab in (mei, bo):
        tab.commands.undo()
        tab.commands.replay()
        assert (tab.match.over, len(tab.listed())) == (True, 1)


@pytest.mark.parametrize("both", [False, True])
def test_a_rematch_swaps_the_lead_and_keeps_the_tally_even_if_both_ask(both):
    mei, bo, _ = begun()
    finish(mei, bo)
    wins = mei.match.occasion.wins_after(mei.match.progress)
    bo.commands.new_game()
    if both:
        mei.commands.new_game()
    move(bo)
    match = mei.go(send(bo))
    assert (match.people, match.occasion.wins, mei.moves, len(mei.listed())) == (
        [1],
        wins[::-1],
        1,
        2,
    )
    assert sum(wins) == 1


def test_a_game_and_a_challenge_survive_export():
    mei, bo, _ = begun()
    mei.start("game=ten-solo&deal=5")
    bo.go(link_to_beat(mei.match, "Mei"))
    bo.play(2)
    other = Tab(seed=2)
    backup.merge(other.profile, backup.export(bo.profile).encode())
    solo, game = other.listed()
    assert (solo.challenge, game.occasion.sent, game.friend) == (bo.match.challenge, 1, 0)


def links():
    mei, _, first = begun()
    solo = link_to_beat(mei.start("game=ten-solo&deal=5"), "梅 & <b>")
    mei.go("#/daily")
    return first, solo, link_to_beat(mei.play(), "梅")


LINKS = links()


@given(*map(st.sampled_from, (LINKS, ENDINGS, TAILS, [*ESCAPES, str.upper])))
def test_a_mangled_link_opens_the_same(link, ending, tail, escape):
    def opened(address):
        match = Tab().go(address)
        return match.record[1:], match.players, match.challenge, match.occasion

    assert opened(escape(link) + ending + tail) == opened(link)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("lost", range(4))
def test_packed_moves_whose_field_has_lost_a_letter_are_not_ignored(link, lost):
    name, tab = "past" if "&past=" in link else "beat", Tab()
    damaged = link.replace(f"&{name}=", f"&{name[:lost]}{name[lost + 1 :]}=")
    assert (tab.go(damaged), tab.screen.notice) == (None, "error.field")


@pytest.mark.parametrize("link", LINKS)
def test_a_cut_link_says_so(link):
    tab = Tab()
    for length in range(link.index("begin=") + 6, len(link)):
        assert (tab.go(link[:length]), tab.screen.notice) == (None, "error.link_cut")


@pytest.mark.parametrize(
    "query",
    [
        "game=train&players=human,friend",
        "game=ten&players=friend,friend",
        "game=ten&players=human,human,friend",
        "game=ten-solo&players=friend",
    ],
)
def test_tables_that_cant_have_a_friend(query):
    tab = Tab()
    assert (tab.visit(query), tab.screen.notice) == (None, "error.friend")


@pytest.mark.parametrize("address", ["#/play?game=ten-solo&deal=5", "#/daily"])
def test_a_challenge_is_replayed_and_the_answer_lands_on_the_first_game(address):
    mei, bo = Tab(), Tab(seed=1)
    first = mei.go(address)
    mei.commands.take_hint()
    mei.profile.settings["name"] = "Mei"
    match = bo.go(challenge := link_to_beat(mei.play(), "Mei"))
    assert (match.challenge, bo.moves) == (Challenge("Mei", first.record.moves, True), 0)
    assert (turns(match, match.challenge)[-1].score, match.occasion) == (
        first.scores[0],
        first.occasion,
    )
    bo.play(3)
    bo.play(card=1)
    assert partings(turns(match), turns(match, match.challenge))[0] == 3
    mei.go(link_to_beat(match, "Bo"))
    again = mei.go(challenge)
    assert (again.id, again.challenge.name, again.challenge.assisted) == (first.id, "Bo", False)
    assert (mei.played(), bo.played(), len(mei.listed())) == (1, 1, 1)


def test_a_challenge_that_is_unfinished_or_from_another_deal_is_refused():
    tab = Tab()
    unfinished = link_to_beat(tab.start("game=ten-solo&deal=5", 23), "")
    moved = link_to_beat(tab.play(), "").replace("deal=5", "deal=6")
    for link, notice in ((unfinished, "error.challenge"), (moved, "error.not_held")):
        assert (tab.go(link), tab.screen.notice) == (None, notice)


def test_a_cancelled_share_gives_back_the_chance_to_undo_unless_the_game_has_moved_on():
    _, bo, _ = begun()
    assert bo.commands.mark_sent() is None
    move(bo)
    assert (bo.commands.mark_sent()(), bo.reload().unsent, bo.match.may_undo) == (True, True, True)
    take_back = bo.commands.mark_sent()
    bo.play(1)
    assert (take_back(), bo.match.occasion.sent) == (False, 2)
