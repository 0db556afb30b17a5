"""Devices that share nothing but links."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.friends import words
from game.friends.markup import away, who_are_you
from game.friends.seating import ask_who, has_moved_here
from game.friends.sending import call_off, mark_sent
from game.invitations.commands import invite
from game.match.match import board_of
from game.match.table_setup import Setup
from game.match.turns import Turns
from game.people import Person
from game.rules.cards import LAST_DEAL
from game.rules.errors import Refusal
from game.rules.ten import Ten
from game.seats import kinds_of, seated, with_faces
from game.storage import backup
from game.text.narration import seat_name
from game.text.wording import named, say
from game.views import ending_of, heading_of, table_text_of
from tests.helpers import CASES
from tests.mangling import ENDINGS, ESCAPES, TAILS
from tests.markup import read
from tests.tab import Tab


def turn_text_of(match):
    return words.turn_text(match, match.mode)


def joins(link, seat, seed=1):
    tab = Tab(seed=seed)
    tab.go(link)
    tab.take_seat(seat)
    return tab


def was_told(tab, news):
    return say(f"friend.{news}") in (tab.screen.notice or "")


def begun(query="game=ten&deal=7&players=human,friend"):
    mei = Tab()
    mei.profile.settings["name"] = "Mei"
    mei.visit(query)
    friend = mei.take_turn().turn
    return mei, joins(first := mei.send(), friend), first


def finish(*tabs):
    """Return every link. Each is opened on every phone."""
    links = []
    while not tabs[0].match.over:
        (mover,) = (tab for tab in tabs if tab.match.turn in tab.match.people)
        mover.take_turn()
        links.append(mover.send())
        for tab in tabs:
            tab.go(links[-1])
    return links


def family(table, names):
    """Return a phone for each person, after the first has moved."""
    first = Tab()
    match = first.visit(table)
    match.players = with_faces(seated(kinds_of(match.players), map(Person, names)))
    first.take_turn()
    link = first.send()
    return [first, *(joins(link, seat, seed=seat + 1) for seat in match.friends)]


@pytest.mark.parametrize(
    ("name", "limit"), [("阿嬤", 400), ("梅" * 16, 650), ("W" * 16, 500), ("😀" * 8, 650)]
)
@pytest.mark.parametrize(
    ("table", "seats"),
    [
        ("game=ten&rules=aces-1,red-fives-10,peek&players=human,hard,friend,medium", 4),
        ("game=jiezhugan&rules=starter,no-chain&players=human,friend,friend,friend,friend", 5),
    ],
)
def test_a_whole_game_counts_once_on_each_phone_and_its_links_are_short(table, seats, name, limit):
    tabs = family(f"{table}&deal={LAST_DEAL}&tally={','.join(['10'] * seats)}", [name] * seats)
    links = finish(*tabs)
    assert max(map(len, links)) + len("?openExternalBrowser=1") < limit
    for tab in tabs:
        for link in links[-3:]:
            tab.go(link)
        (kept,) = tab.listed()
        (result,) = tab.profile.log.read().results
        assert (result.level, result.score) == ("friends", tabs[0].match.scores[kept.people[0]])
        assert (kept.flags.assisted, kept.is_unsent, kept.allows.hints) == (False, False, False)
        assert kept.players[0].name == name
    assert len({tab.match.first_person for tab in tabs}) == len(tabs)


def test_an_empty_browser_asks_who_you_are_and_then_shows_what_follows_your_last_move():
    mei, bo, _ = begun("game=ten&deal=7&players=human,hard,friend")
    assert (bo.screen.opened.play_back_from, bo.match.players[0].name) == (0, "Mei")
    bo.take_turn()
    mei.go(bo.send())
    mei.take_turn()
    (new := Tab(seed=2)).go(mei.send())
    assert (new.reload().people, new.match.may_undo) == ([], False)
    new.take_seat(1)
    assert not bool(new.match.people)
    new.take_seat(2)
    assert (new.screen.opened.play_back_from, new.moves, bool(new.reload().people)) == (3, 5, True)


@pytest.mark.parametrize("moved", [False, True])
def test_a_wrong_answer_is_asked_again_when_a_link_contradicts_it(moved):
    _, bo, first = begun()
    chat = joins(first, 1, seed=2)  # Mei opens her own link, and takes Bo's seat.
    if moved:
        chat.take_turn(card=1)
    bo.take_turn()
    match = chat.go(bo.send())
    assert (match.people, match.mode.link_seat, match.record.moves) == (
        [],
        0,
        bo.match.record.moves,
    )


def test_before_a_move_the_answer_can_be_changed_freely():
    chat = joins(begun()[2], 0)
    assert not has_moved_here(chat.match)
    chat.commands.run(ask_who)
    chat.take_seat(1)
    assert (chat.match.people, table_text_of(chat.take_turn()).caption) == ([1], "")


def test_a_change_of_seat_after_a_move_drops_what_was_unsent_and_is_told_to_the_others():
    mei, bo, _ = begun()
    bo.profile.settings["name"] = "Bo"
    assert has_moved_here(bo.take_turn())
    for seat in (0, 1):
        bo.commands.run(ask_who)
        assert bo.reload().people == []
        bo.take_seat(seat)
        assert (bo.match.people, bo.moves, bo.match.progress.undone) == ([seat], 1, ())
    bo.take_turn(card=1)
    link = bo.send()
    told = "Took a move back: Bo · One phone has been in the seats of Mei, Bo"
    assert told in turn_text_of(bo.match)
    assert table_text_of(mei.go(link)).caption == told.replace("Mei", "You")


def test_giving_the_same_answer_again_loses_and_tells_nothing():
    _, bo, _ = begun()
    bo.take_turn()
    bo.commands.run(ask_who)
    bo.take_seat(1)
    assert (bo.moves, table_text_of(bo.match).caption, bo.match.is_unsent) == (2, "", True)


@pytest.mark.parametrize("over", [False, True])
def test_until_the_seat_is_known_there_is_no_hand_and_no_command_takes_one(over):
    mei, bo, link = begun("game=ten&deal=7&rules=peek&players=human,friend")
    (new := Tab(seed=2)).go(finish(mei, bo)[-1] if over else link)
    match = new.match
    stored = dict(new.storage)
    turns = Turns(match, bool)
    assert {(view.hand, view.bottom) for view in (turns.view(), turns.latest_view())} == {
        ((), None)
    }
    assert (new.commands.run(mark_sent), new.commands.run(invite)) == (None, None)
    assert not any(map(new.commands.play, match.progress.view(1).moves))
    for command in ("new_game", "undo", "redo", "replay"):
        getattr(new.commands, command)()
    assert (new.match, match.people, new.storage) == (match, [], stored)


def test_the_end_counts_once_the_player_has_said_who_they_are_and_a_change_corrects_it():
    mei, bo, _ = begun()
    (new := Tab(seed=2)).go(finish(mei, bo)[-1])
    assert (new.played("ten"), ending_of(new.reload(), new.profile).won) == (0, False)
    new.take_seat(0)
    wrong = backup.export(new.profile).encode()
    new.commands.run(ask_who)
    new.take_seat(1)
    backup.merge(new.profile, wrong)
    assert (new.played("ten"), new.profile.total("ten").points) == (1, bo.match.scores[1])
    assert not new.reload().flags.practice


def test_an_old_link_and_your_own_change_nothing():
    mei, bo, first = begun()
    bo.take_turn()
    mei.go(reply := bo.send())
    mei.take_turn()
    stored = dict(mei.storage)
    for link in (reply, first):
        assert (mei.go(link).people, was_told(mei, "nothing_new"), mei.moves) == ([0], True, 3)
    assert mei.storage == stored


def test_a_move_that_was_never_sent_gives_way():
    mei, bo, first = begun()
    bo.take_turn(card=1)
    unsent = bo.address
    elsewhere = joins(first, 1, seed=2)
    elsewhere.take_turn()
    mei.go(elsewhere.send())
    line = mei.take_turn().record.moves
    match = bo.go(mei.send())
    assert (was_told(bo, "gave_way"), match.record.moves, bool(match.people)) == (True, line, True)
    assert (bo.go(unsent).record.moves, len(bo.listed())) == (line, 1)


def test_two_lines_that_were_both_sent_are_both_kept_and_count_once():
    mei, bo, first = begun()
    elsewhere = joins(first, 1, seed=2)
    bo.take_turn()
    elsewhere.take_turn(card=1)
    one = mei.go(bo.send())
    other = mei.go(elsewhere.send())
    ways = read(mei.screen.opened.notice.buttons)
    assert (was_told(mei, "two_ways"), ways.one(data_action="resume")["data-arg"]) == (True, one.id)
    assert other.record.moves == elsewhere.match.record.moves != one.record.moves
    answers = ways.texts("button")
    for answer, match in zip(answers, (other, mei.games.get(one.id)), strict=True):
        card = match.record.moves[1].card
        assert answer.startswith("The Rabbit ")
        assert read(named(card)).text in answer
        assert read(heading_of(match).tags).text == f"Version: {answer}"
    finish(mei, elsewhere)
    assert not was_told(mei, "two_ways")
    mei.navigation.resume(one.id)
    finish(mei, bo)
    assert ([match.over for match in mei.listed()], mei.played("ten")) == ([True, True], 1)


@pytest.mark.parametrize(("game", "told"), [("ten", "Took a move back: Bo"), ("jiezhugan", "")])
def test_a_move_can_be_taken_back_until_it_is_sent_and_a_seen_flip_is_disclosed(game, told):
    mei, bo, _ = begun(f"game={game}&deal=7&players=human,friend")
    bo.profile.settings["name"] = "Bo"
    bo.take_turn()
    assert (bo.match.is_unsent, bo.commands.undo(), bo.moves) == (True, True, 1)
    bo.take_turn()
    assert table_text_of(mei.go(bo.send())).caption == told
    assert ("Took a move back" in turn_text_of(bo.reload())) == bool(told)
    assert (bo.commands.undo(), mei.commands.undo(), bo.moves, mei.moves) == (False, False, 2, 2)
    finish(mei, bo)
    for tab in (mei, bo):
        tab.commands.undo()
        tab.commands.replay()
        assert (tab.match.over, len(tab.listed())) == (True, 1)


def test_there_is_no_rematch_until_the_last_move_is_sent():
    tab = Tab()
    match = tab.start("game=ten&deal=7&players=human,friend")
    assert [choice.key for choice in ending_of(match, tab.profile).main] == ["friend.send_last"]
    tab.commands.new_game()
    assert (tab.match.mode.wins, tab.listed()[0].is_unsent) == ((), True)


@pytest.mark.parametrize("everyone_asks", [False, True])
def test_a_rematch_moves_the_lead_round_and_each_phone_knows_its_seat(everyone_asks):
    tabs = family("game=ten&deal=7&players=human,easy,friend,friend", ["A", "", "B", "C"])
    finish(*tabs)
    wins = tabs[0].match.mode.wins_after(tabs[0].match.progress)
    for tab in tabs if everyone_asks else tabs[:1]:
        tab.commands.new_game()
    link = tabs[0].send()
    for tab, seat in zip(tabs, (3, 0, 2), strict=True):
        match = tab.go(link)
        assert (match.people, bool(match.people), len(tab.listed())) == ([seat], True, 2)
        assert [player.name for player in match.players] == ["B", "", "C", "A"]
        assert match.mode.wins == tuple(wins[n] for n in (2, 1, 3, 0))


def test_the_message_says_what_happened_and_whose_turn_it_is():
    tab = Tab()
    tab.commands.deal(
        Setup(Ten(3), seated(["human", "friend", "friend"], map(Person, ["Mei", "奶奶"])))
    )
    opening, ask = turn_text_of(tab.take_turn()).split("\n")
    assert opening.startswith("Come and play Chinese Ten with me! Mei ")
    assert ask == "奶奶, it's your turn:"
    assert turn_text_of(tab.play()).split("\n")[1].count(" : ") == 2


def test_a_game_survives_export():
    (_, bo, _) = begun()
    other = Tab(seed=2)
    bo.take_turn()
    bo.commands.undo()
    backup.merge(other.profile, backup.export(bo.profile).encode())
    assert (other.listed()[0].mode, other.listed()[0].players) == (
        bo.match.mode,
        bo.match.players,
    )


def test_links_that_format_2_wrote_play_a_whole_game():
    released = json.loads((CASES / "links-v2.json").read_text("utf-8"))
    tab = Tab()
    first, *later = released["turns"]
    assert [player.name for player in tab.go(first).players] == ["Mei", "", ""]
    for link in later:
        tab.go(link)
    assert (list(tab.match.scores), len(tab.listed())) == (released["scores"], 1)


def links():
    tab = Tab()
    table = "game=ten&deal=7&players=human,friend,friend"
    tab.start("game=ten-solo&deal=5")
    solo = tab.invite("梅 & <b>")
    tab.go("#/daily")
    tab.play()
    released = json.loads((CASES / "links-v2.json").read_text("utf-8"))
    written = family(table, ["Mei", "奶奶", ""])[0].send(), solo, tab.invite("梅")
    return *written, released["turns"][0], released["solo"], released["daily"]


LINKS = links()


def opened(address, how=Tab.go):
    tab = Tab()
    how(tab, address)
    return tab.match.record[1:], tab.match.players, board_of(tab.match), tab.match.mode


@given(*map(st.sampled_from, (LINKS, ENDINGS, TAILS, [*ESCAPES, str.upper])))
def test_a_mangled_link_opens_the_same(link, ending, tail, escape):
    assert opened(escape(link) + ending + tail) == opened(link)


@pytest.mark.parametrize("link", [*LINKS, "#/play?game=ten&deal=5", "#/daily/2026-12-24"])
def test_a_link_is_found_in_a_pasted_message(link):
    def paste(tab, message):
        tab.navigation.open_pasted(message)

    whole = f"https://example.org/cards/?openExternalBrowser=1{link}"
    messages = [whole, f"#1 Mei: it's your turn:\n{whole} come & play #cards", f"快来{whole}，好吗"]
    messages += [f"{whole} and see https://shop.example/#/sale", f"{whole}我得了200分？快来"]
    messages += [whole[:80] + "\n" + whole[80:]] * ("begin=" in link)
    for message in messages:
        assert opened(message, paste) == opened(link)


@pytest.mark.parametrize(("text", "key"), [("hello #1", "no_link"), (LINKS[0][:-20], "link_cut")])
def test_a_pasted_message_with_no_whole_link_changes_nothing(text, key):
    tab = Tab()
    tab.go("#/games")
    with pytest.raises(Refusal, match=key):
        tab.navigation.open_pasted(text)
    assert (tab.address, tab.screen.page) == ("#/games", "games")


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("lost", range(4))
def test_packed_moves_whose_field_has_lost_a_letter_are_not_ignored(link, lost):
    tab = Tab()
    name = next(name for name in ("past", "beat", "board") if f"&{name}=" in link)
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


def test_a_cancelled_share_gives_back_the_chance_to_undo_unless_the_game_has_moved_on():
    _, bo, _ = begun()
    assert bo.commands.run(mark_sent) is None
    bo.take_turn()
    assert (
        bo.commands.run(call_off, bo.commands.run(mark_sent)),
        bo.reload().is_unsent,
        bo.match.may_undo,
    ) == (True, True, True)
    sent = bo.commands.run(mark_sent)
    bo.play(1)
    assert (bo.commands.run(call_off, sent), bo.match.mode.sent) == (False, 2)


def test_a_game_that_an_older_release_set_aside_comes_back():
    (tab, *_) = family("game=ten&deal=7&players=human,friend,friend", ["A", "B", "C"])

    def refuse(data):
        raise Refusal("error.friend")

    tab.store.load(f"match:{tab.match.id}", refuse)
    later = Tab(tab.storage, seed=9)
    assert ([match.id for match in later.listed()], later.store.names("aside")) == (
        [tab.match.id],
        [],
    )


def test_a_game_is_urgent_only_while_it_waits_for_this_phone():
    mei, bo, _ = begun()
    assert [heading_of(tab.match).urgent for tab in (mei, bo)] == [False, True]


@pytest.mark.parametrize("link", [*LINKS[:3], begun()[0].address])
def test_one_changed_character_is_refused_or_changes_nothing(link):
    whole = opened(link)
    for place in range(link.index("?"), len(link)):
        for sign in "1x&":
            changed = link[:place] + sign + link[place + 1 :]
            assert not Tab().go(changed) or opened(changed) == whole, changed


def test_a_link_with_no_check_is_refused_if_it_has_lost_its_players():
    tab = Tab()
    assert (tab.go(LINKS[3].replace("players=", "playersx")), tab.screen.notice) == (
        None,
        "error.link_damaged",
    )


def test_people_with_no_name_keep_their_faces_in_a_rematch():
    tabs = family("game=ten&deal=7&players=human,friend", ["", ""])
    finish(*tabs)
    before = [player.person for player in tabs[0].match.players]
    tabs[1].commands.new_game()
    tabs[1].take_turn()
    asked = Tab(seed=9).go(tabs[1].send())
    assert [player.person for player in asked.players] == before[::-1]
    assert read(who_are_you(asked)).texts("button") == ["the Rabbit", "the Tigerto play"]


def test_a_guest_brings_their_own_face_and_the_second_tiger_gets_another_colour():
    mei, bo, _ = begun()
    bo.profile.settings["animal"] = "tiger"
    bo.take_turn()
    assert seat_name(mei.go(bo.send()), 1) == "the Blue Tiger"
    assert mei.match.players[0].person.colour == "red"


def test_a_new_deal_for_the_same_people_asks_nobody_who_they_are():
    mei, bo, _ = begun()
    bo.take_turn()
    mei.go(bo.send())
    mei.commands.new_game()
    mei.take_turn()
    assert (bo.go(mei.send()).people, len(bo.listed())) == ([1], 2)


@pytest.mark.parametrize("has_game", [False, True])
def test_the_movers_own_address_brings_a_friend_the_move(has_game):
    mei, bo, _ = begun()
    bo.take_turn()
    friend = mei if has_game else Tab(seed=5)
    assert "unsent=1" in bo.address
    friend.go(bo.address)
    friend.take_seat(0)
    assert (friend.moves, friend.match.people, friend.match.mode.sent) == (2, [0], 2)
    friend.take_turn()
    assert bo.go(friend.send()).record.moves == friend.match.record.moves


@pytest.mark.parametrize(
    "table", ["ten&players=human,friend,friend", "jiezhugan&players=human,friend"]
)
def test_a_rematch_finishes_the_game_whose_last_link_was_never_opened(table):
    absent, *rest = tabs = family(f"game={table}&deal=7", ["A", "B", "C"])
    link = absent.send()
    while not rest[-1].match.over:
        for tab in tabs:
            tab.go(link)
        (mover,) = (tab for tab in tabs if tab.match.turn in tab.match.people)
        mover.take_turn()
        link = mover.send()
    ended = rest[-1].match
    rest[-1].commands.new_game()
    rest[-1].take_turn()
    assert absent.played(ended.game.name) == 0
    assert absent.go(rest[-1].send()).people == [len(tabs) - 1]
    assert (absent.listed()[-1].scores, absent.played(ended.game.name)) == (ended.scores, 1)


def test_the_page_says_who_sent_the_link_and_what_to_do():
    _, bo, link = begun()
    words = "Mei invites you. After your move, send a link to the chat."
    assert words in read(who_are_you(Tab(seed=5).go(link))).text
    assert table_text_of(bo.match).caption == words


def test_nobody_is_invited_to_their_own_rematch_or_told_to_move_out_of_turn():
    mei, bo, _ = begun()
    while not bo.match.over:
        bo.take_turn()
        mei.go(bo.send())
        mei.take_turn()
        bo.go(mei.send())
    for tab in (mei, bo):
        tab.commands.new_game()
    assert [table_text_of(tab.match).caption for tab in (mei, bo)] == ["", say("friend.about")]
    host = Tab(seed=7)
    third = Tab(seed=8)
    host.start("game=ten&deal=3&players=human,friend,friend", 1)
    host.profile.settings["name"] = "Mei"
    third.go(host.send())
    third.take_seat(2)
    assert table_text_of(third.match).caption == "Mei invites you."


def test_a_blank_name_is_asked_for_again_in_the_next_game():
    tab = Tab()
    tab.profile.settings["has_sent"] = "yes"
    tab.visit("game=ten&players=human,friend")
    assert read(away(tab.take_turn(), tab.profile.settings)).all(id="own-name")
    tab.profile.settings["animal"] = "pig"
    assert not read(away(tab.match, tab.profile.settings)).all(id="own-name")
