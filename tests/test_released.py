"""What phones on different releases must agree on. Every literal here came from a release."""

import json

import pytest

from game.controller.routes import read_route
from game.formats.notation import write_move
from game.formats.record import numbered
from game.match.match import board_of
from game.match.save_format import write_match
from game.rules.cards import DECK
from game.rules.ten import Ten
from tests.helpers import CASES, without_rules
from tests.tab import NOON, Tab, read_match


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("game=ten-solo&deal=5", "76c0d43e"),
        ("game=ten&deal=7&players=human,hard", "ad08f67e"),
        ("game=ten&deal=7&players=human,easy", "ad08f67e"),
        ("game=ten&deal=7&players=easy,human", "8c0b8213"),
        ("game=ten&deal=7&players=human,human", "1ff5e134"),
        ("game=ten&deal=7&players=human,friend", "8323cf0a"),
        ("game=ten&deal=7&players=friend,human", "8323cf0a"),
        ("game=ten&deal=7&rules=peek,aces-1&players=human,easy,friend", "cf02e39a"),
        ("game=ten&deal=7&rules=aces-1,peek&players=human,easy,friend", "cf02e39a"),
        (f"game=jiezhugan&deck={''.join(DECK)}", "c2c5cbfa"),
    ],
)
def test_a_deals_key(query, key):
    assert Tab().visit(query).deal_key == key


@pytest.mark.parametrize(
    ("query", "replies", "past", "rematch"),
    [
        (
            "game=ten&deal=7&players=human,medium,friend,hard",
            "9SQH5DQCJDJSKCADAHTH6HKS",
            "70nmes5utnoft6lj56c2524zy562x",
            "deal=419630310&seats=4&players=friend,medium,human,hard&tally=0,1,0,0",
        ),
        (
            "game=ten&deal=8&players=human,expert,friend",
            "5S9S8C7HTSJHTC7D",
            "6m660vbjnqxaglusym57we2p8xw2j",
            "deal=647084405&seats=3&players=friend,expert,human&tally=0,1,0",
        ),
        (
            "game=jiezhugan&deal=9&players=easy,human,expert,friend",
            "QHQC8C8SAD5D4H3H9S4DAH7C3S6S4C6C8DJDQS3C2D2CQD9HTH9D",
            "cxjsy1gkxiyofw63catc02zsc9dg0cdrox3428h1w4nl4f7atagfxk59lyor",
            "deal=301785697&seats=4&players=easy,friend,expert,human&tally=0,0,1,0",
        ),
    ],
)
def test_a_friends_game_its_computer_moves_its_link_and_its_rematch(query, replies, past, rematch):
    tab = Tab()
    made = ""
    match = tab.visit(query)
    tab.take_the_links_seat()
    while not match.over:
        if match.players[match.turn].computer:
            *_, move = match.thoughts(match.turn)
            tab.commands.play(move)
            made += write_move(move)
        else:
            tab.play(1)
    assert made == replies
    tab.profile.settings["name"] = "梅"
    assert f"&past={past}&by=42rik&" in tab.send()
    tab.commands.new_game()
    assert set(rematch.split("&")) < set(tab.address.split("&"))


def holds(written, saved):
    """A later release may add fields, but it changes none."""
    if isinstance(saved, dict):
        return all(holds(written[name], saved[name]) for name in saved)
    if isinstance(saved, list):
        return len(written) == len(saved) and all(map(holds, written, saved))
    return written == saved


@pytest.mark.parametrize("sample", ["v2", "v2-every-field", "v3", "v4", "v4-people", "v4-pails"])
def test_every_field_of_a_saved_match_is_read_and_written_back(sample):
    games = json.loads((CASES / f"export-{sample}.json").read_text("utf-8"))["games"]
    assert len(games) >= 4
    for saved in games:
        match = read_match(saved)
        challenge = saved.pop("challenge", None)
        entries = saved.pop("board", [])  # They are packed another way now.
        saved.pop("strangers", None)  # answers to a question that is no longer asked
        for game in (saved, *saved.get("earlier", [])):
            if "result" in game:
                game["result"] = without_rules(game["result"])
        unused = {"day": "", "late": False, "sent": -1, "wins": []}  # in every match of format 2
        assert holds(unused | write_match(match), saved), saved["id"]
        is_sent_back = bool(challenge) and match.over  # Then its own game has joined the board.
        assert len(board_of(match).lines) == (len(entries) or bool(challenge) + is_sent_back)
        assert board_of(read_match(write_match(match))) == board_of(match)


def test_a_save_or_a_sent_link_with_two_turn_limits_keeps_the_lower():
    tab = Tab()
    query = "game=train&deal=1&rules=turns-30,jack-hook,turns-7"
    match = tab.go(f"#/play?begin=1&{query}&end=1")
    saved = write_match(match) | {"rules": ["turns-30", "jack-hook", "turns-7"]}
    assert match.game.rules == read_match(saved).game.rules == ("jack-hook", "turns-7")
    assert (tab.visit(query), tab.screen.notice) == (None, "error.rule_twice")


def released_links(version):
    return json.loads((CASES / f"links-v{version}.json").read_text("utf-8"))


def test_format_3s_links_for_several_friends_play_a_whole_game():
    released = released_links(3)
    tab = Tab()
    for link in released["turns"]:
        match = tab.go(link)
    assert [player.name for player in match.players] == ["Mei", "奶奶", "", ""]
    assert (list(match.scores), len(tab.listed())) == (released["scores"], 1)


@pytest.mark.parametrize("kind", ["table", "jiezhugan", "daily"])
def test_format_3s_boards_keep_every_name_and_score(kind):
    released = released_links(3)[kind]
    board = board_of(Tab().go(released["link"]))
    assert {line.person.name: line.total(board.seat) for line in board.lines} == released["scores"]


def test_format_4s_links_keep_their_people_scores_and_cards():
    links = released_links(4)
    tab = Tab()
    for kind, score in (("cup", 70), ("board", 187)):
        board = board_of(tab.go(links[kind]))
        (line,) = (line for line in board.lines if line.person.name == "阿嬤")
        assert (line.person.animal, line.total(board.seat)) == ("rooster", score)
    assert tab.go(links["turn"]).players[0].person[:2] == ("阿嬤", "rooster")
    hands = read_route(links["hand"]).hands
    assert (len(hands), hands[0].cards) == (8, numbered(Ten(3), 9).deck[:8])


@pytest.mark.parametrize("kind", ["cup", "daily"])
def test_the_code_on_a_posted_picture_opens_with_its_senders_score(kind):
    links = released_links("4-pictures")
    tab = Tab(at=NOON._replace(ms=NOON.ms + 7 * 86_400_000))
    board = board_of(tab.go(links[kind][links[kind].index("#") :]))
    assert [line.total(board.seat) for line in board.others] == [links[f"{kind}_score"]]
