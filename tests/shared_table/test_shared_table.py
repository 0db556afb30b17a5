"""One screen for the table, and a phone for each hand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.controller.routes import read_route
from game.match.table_setup import Draft, Setup, Way
from game.match.turns import Turns
from game.rules import GAMES
from game.rules.cards import DECK, FACE_DOWN
from game.rules.moves import Move
from game.seats import seated
from game.shared_table import markup
from game.shared_table.edges import move_at, turn_hand_over
from game.shared_table.hands import hands_of, needs_scanning, sign_of, write_hands
from game.storage import backup
from game.ui.markup import seats
from tests.formats.test_links import ENDINGS, ESCAPES, TAILS
from tests.markup import read
from tests.tab import Tab

TAIWAN = "game=ten&seats=4&rules=red-fives-10,peek&deal=987654321&shared=1"


def scanned(match, seat):
    return read_route(write_hands(hands_of(match, seat)))


def sides(match):
    """Return where each player sits, by their number."""
    bottom = Turns(match, bool).bottom
    by_seat = {bottom: "bottom", **seats.others(match, bottom)}
    return {(one.human, one.number): by_seat[seat] for seat, one in enumerate(match.players)}


@pytest.mark.parametrize("players", ["human,human", "easy,human,human", "human,hard,human,human"])
def test_one_scan_lasts_eight_games_and_nobodys_edge_moves(players):
    tab = Tab()
    match = tab.visit(f"game=ten&rules=peek&players={players}&series=10&shared=1&deal=5")
    first_sides, scans = sides(match), []
    for game in range(10):
        if needs_scanning(match):
            scans.append(game)
            phones = {match.players[seat].number: scanned(match, seat) for seat in match.people}
        for seat in match.people:
            phone = phones[match.players[seat].number]
            hand = phone.hands[game + 1 - phone.first]
            assert hand.cards == match.progress.steps[0].state.hands[seat]
            assert (hand.bottom, hand.sign) == (
                match.progress.view(seat).bottom,
                sign_of(match.record),
            )
        assert sides(match) == first_sides
        tab.play()
        tab.commands.new_game()
        match = tab.reload()
    assert (scans, tab.played("ten"), match.is_shared) == ([0, 8], 10, True)


def test_a_hands_link_holds_no_deal_and_only_the_last_seats_holds_the_bottom_card():
    match = Tab().visit(TAIWAN)
    for seat in range(4):
        assert "987654321" not in write_hands(hands_of(match, seat))
        page = markup.phone_page(scanned(match, seat)).body.source
        shown = {card for card in DECK if f'{card}"' in page}
        assert shown == {*match.record.deck[6 * seat :][:6]}
        assert ("Bottom" in page) == (seat == 3)


def test_the_backs_are_the_same_whatever_the_cards():
    def edges(deal):
        tab = Tab()
        match = tab.visit(f"game=ten&seats=4&deal={deal}&shared=1")
        for place in (3, 1, 6, 3, 2):
            tab.commands.play(move_at(match, match.turn, place, None))
        turns = Turns(match, bool)
        assert (turns.view().hand, turns.view().moves, match.allows.hints) == ((), {}, False)
        return [markup.backs(match, turns.edge(seat), True) for seat in range(4)]

    assert edges(1) == edges(2)
    assert [back["data-place"] for back in read(edges(1)[0]).all("button")] == ["1", "4", "5", "6"]


@given(st.integers(0, 99), st.integers(1, 6), st.integers(0, 3))
def test_a_place_plays_its_card_and_takes_the_one_aimed_at_if_it_can(deal, place, aimed):
    match = Tab().visit(f"game=ten&seats=4&deal={deal}&shared=1")
    view, card = match.progress.view(0), match.record.deck[place - 1]
    aim = view.table[aimed]
    move = move_at(match, 0, place, aim)
    assert (move.card, aim in view.moves[move]) == (card, Move(card, aim) in view.moves)
    assert move_at(match, 1, place, aim) is None


def test_someone_with_no_phone_stays_face_up_through_a_series_a_replay_and_an_export():
    def face_up(match):
        turns = Turns(match, bool)
        return [FACE_DOWN not in turns.edge(seat, 0) for seat in range(4)]

    tab, other = Tab(), Tab(seed=1)
    tab.visit(f"{TAIWAN}&series=2")
    tab.commands.run(turn_hand_over, 2)
    assert (
        face_up(tab.play(3)) == face_up(Tab(seed=2).go(tab.address)) == [False, False, True, False]
    )
    tab.play()
    tab.commands.new_game()
    tab.play(2)
    backup.merge(other.profile, backup.export(tab.profile).encode())
    tab.commands.replay()
    assert face_up(tab.match) == face_up(other.listed()[0]) == [False, True, False, False]


def test_a_link_says_whether_a_kept_game_is_shared():
    tab, table = Tab(), "game=ten&players=human,human&deal=3"
    assert [tab.visit(table + tail).is_shared for tail in ("", "&shared=1", "")] == [
        False,
        True,
        False,
    ]


@given(*map(st.sampled_from, (ENDINGS, TAILS, [*ESCAPES, str.upper])))
def test_a_mangled_hand_opens_the_same_and_keeps_what_was_dimmed(ending, tail, escape):
    hands = hands_of(Tab().visit(f"{TAIWAN}&series=4"), 3).toggled(2).showing(1).toggled(6)
    assert read_route(escape(write_hands(hands)) + ending + tail) == hands


def test_a_hand_with_one_character_changed_is_refused_or_the_same():
    link = write_hands(hands := hands_of(Tab().visit(f"{TAIWAN}&series=4"), 3))
    for place in range(link.index("?"), len(link)):
        (tab := Tab()).go(link[:place] + "x" + link[place + 1 :])
        assert tab.screen.notice or tab.screen.hands == hands


@pytest.mark.parametrize(
    "table", ["ten-solo", "jiezhugan", "train&seats=5", "ten&players=human,friend"]
)
def test_tables_that_cant_be_shared(table):
    tab = Tab()
    assert (tab.visit(f"game={table}&shared=1"), tab.screen.notice) == (None, "error.shared")


def test_the_sheet_shares_the_table_only_while_the_game_can_be():
    draft = Draft.of(Setup(GAMES["ten"](3), seated(["human"] * 3))).with_way(Way.SHARED)
    assert draft.series.length == 3
    for name, shared in (("jiezhugan", False), ("train", True)):
        draft, tab = draft.with_game(GAMES[name](3), ""), Tab()
        tab.commands.deal(draft.finished())
        assert (tab.match.is_shared, needs_scanning(tab.match)) == (shared, False)
