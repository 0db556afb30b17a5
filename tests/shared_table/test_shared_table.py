"""One screen for the table, and a phone for each hand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.controller.routes import read_route
from game.match.series import Series
from game.match.table_setup import Draft, Setup, Way
from game.match.turns import Turns
from game.rules import GAMES
from game.rules.cards import DECK, FACE_DOWN
from game.rules.moves import Move
from game.rules.ten import Ten
from game.seats import at_edges, seated
from game.shared_table import hand_out, markup
from game.shared_table.edges import move_at, turn_hand_over
from game.shared_table.hands import Showing, hands_of, sign_of, write_hands
from game.storage import backup
from game.ui.markup import games, seats
from game.views import heading_of, table_text_of
from tests.mangling import ENDINGS, ESCAPES, TAILS
from tests.markup import read
from tests.phones import Phones
from tests.tab import Tab

TAIWAN = "game=ten&seats=4&rules=red-fives-10,peek&deal=987654321&shared=1"


def scanned(match, seat):
    return read_route(write_hands(hands_of(match, seat)))


def sides(match):
    """Return where each player sits, by their number."""
    bottom = Turns(match, bool).bottom
    by_seat = {bottom: "bottom", **seats.others(match, bottom)}
    return {
        (player.human, player.number): by_seat[seat] for seat, player in enumerate(match.players)
    }


def dealt(players="human,human,human,human", games=10, seed=0):
    """Return a tab at a shared table, as the setup sheet deals it."""
    tab = Tab(seed=seed)
    kinds = players.split(",")
    seats = at_edges(seated(kinds), shared=True)
    tab.commands.deal(Setup(GAMES["ten"](len(kinds), ("peek",)), seats, Series(games)))
    return tab


def play_series(tab, phones):
    """Return the games that began with a hand-out. In each, every phone must hold its cards."""
    scans = []
    for game in range(1, tab.match.series.length + 1):
        if tab.screen.hand_out is not None:
            scans.append(game)
        phones.follow(tab)
        phones.check(tab.match)
        tab.play()
        tab.commands.new_game()
        tab.reload()
    return scans


@pytest.mark.parametrize("players", ["human,human", "easy,human,human", "human,hard,human,human"])
def test_one_scan_lasts_eight_games_and_nobodys_edge_moves(players):
    tab = dealt(players)
    first_sides = sides(tab.match)
    assert (play_series(tab, Phones()), tab.played("ten")) == ([1, 9], 10)
    tab = dealt(players)
    for _ in range(4):
        tab.play()
        tab.commands.new_game()
        assert sides(tab.match) == first_sides


def test_a_typed_deal_is_ready_and_is_handed_out_again_where_a_sign_comes_twice():
    clashes = 0
    for deal in range(6):
        tab = Tab()
        phones = Phones()
        match = tab.visit(f"game=ten&seats=4&series=8&shared=1&deal={deal}")
        signs = [hand.sign for hand in hands_of(match, 0).hands]
        repeats = [game for game, sign in enumerate(signs, 1) if sign in signs[: game - 1]]
        phones.scan(match)
        assert play_series(tab, phones)[:1] == repeats[:1]
        clashes += bool(repeats)
    assert clashes


def test_a_phone_opens_the_nearest_other_hand_with_a_sign_or_else_none():
    hands = hands_of(Tab().visit(f"{TAIWAN}&series=4"), 0)
    signs = zip(hands.hands, "福春福吉春安喜旺", strict=True)
    hands = hands._replace(hands=tuple(hand._replace(sign=sign) for hand, sign in signs), shown=2)
    assert [hands.with_sign(sign).shown for sign in "福春吉"] == [0, 1, 3]
    assert hands._replace(shown=3).with_sign("吉").shown == 3
    for hidden in (hands.with_sign("年"), hands._replace(showing=Showing.SIGNS)):
        assert not read(markup.phone_page(hidden)).all(data_card=True)


def test_a_deal_that_was_handed_out_is_kept_and_its_hand_out_survives_a_reload():
    tab = dealt()
    match = tab.match
    tab.commands.run(hand_out.note_sent, 0)
    tab.go("#/")
    assert (tab.visit("game=ten").id, tab.screen.hand_out) == (match.id, 1)
    assert (tab.reload().id, tab.screen.hand_out, len(tab.listed())) == (match.id, 1, 1)
    tab.play(1)
    assert (tab.reload().id, tab.screen.hand_out) == (match.id, None)


def test_the_tile_begins_with_a_hand_out_after_a_series():
    tab = dealt(games=1)
    finished = tab.play()
    assert (tab.visit("game=ten").id != finished.id, tab.screen.hand_out) == (True, 0)


@pytest.mark.parametrize("moves", [0, 5])
def test_another_round_after_a_stop_deals_new_cards_and_hands_them_out(moves):
    tab = dealt(games=4)
    tab.play()
    tab.commands.new_game()
    seen = tab.play(moves).record.deck
    tab.commands.stop_series()
    tab.commands.another_round()
    assert (tab.match.record.deck != seen, tab.screen.hand_out is None) == (True, False)


def test_a_replay_shows_its_sign_and_no_games_number():
    tab = dealt()
    tab.play()
    tab.commands.new_game()
    sign = sign_of(tab.play(2).record)
    assert read(markup.table_sign(tab.match)).text == f"{sign} Game 2"
    tab.commands.replay()
    assert (read(markup.table_sign(tab.match)).text, tab.screen.hand_out) == (sign, None)


def test_a_last_seat_that_is_face_up_is_told_that_it_has_no_peek():
    tab = Tab()
    tab.visit(TAIWAN)
    assert "bottom card" in read(markup.ask_face_up(tab.match, 3)).text
    assert table_text_of(tab.match).caption == ""
    tab.commands.run(turn_hand_over, 3)
    assert "bottom card" in table_text_of(tab.match).caption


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
    view = match.progress.view(0)
    card = match.record.deck[place - 1]
    aim = view.table[aimed]
    move = move_at(match, 0, place, aim)
    assert (move.card, aim in view.moves[move]) == (card, Move(card, aim) in view.moves)
    assert move_at(match, 1, place, aim) is None


def test_someone_with_no_phone_stays_face_up_through_a_series_a_replay_and_an_export():
    def face_up(match):
        turns = Turns(match, bool)
        return [FACE_DOWN not in turns.edge(seat, 0) for seat in range(4)]

    tab = Tab()
    other = Tab(seed=1)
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
    tab = Tab()
    table = "game=ten&players=human,human&deal=3"
    assert [tab.visit(table + tail).is_shared for tail in ("", "&shared=1", "")] == [
        False,
        True,
        False,
    ]


@given(*map(st.sampled_from, (ENDINGS, TAILS, [*ESCAPES, str.upper])))
def test_a_mangled_hand_opens_the_same_and_keeps_what_was_dimmed(ending, tail, escape):
    hands = hands_of(Tab().visit(f"{TAIWAN}&series=4"), 3).toggled(2)._replace(shown=1).toggled(6)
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


def test_a_phone_finds_its_way_back_to_its_hand_for_the_evening():
    table = Tab()
    match = table.visit("game=ten&seats=2&shared=1&deal=3")
    assert "Tablet as the table" in heading_of(match).tags
    phone = Tab(seed=1)
    phone.go(write_hands(hands_of(match, 1)))
    phone.navigation.show_hands(shown := phone.screen.hands.toggled(2))
    phone.go("#/")
    phone.go(read(games.way_back_to_hand(phone.profile)).one("a")["href"])
    assert phone.screen.hands == shown
    phone.clock = phone.clock._replace(ms=phone.clock.ms + 86_400_000)
    assert not games.way_back_to_hand(phone.profile)


def test_the_sheet_deals_a_shared_table_with_its_hand_out():
    tab = Tab()
    draft = Draft.of(Setup(Ten(2), seated(["human", "human"]))).with_way(Way.SHARED)
    tab.commands.deal(draft.with_people(4).finished())
    assert (tab.match.is_shared, tab.match.series.length, tab.screen.hand_out) == (True, 4, 0)
    assert draft.seat_counts == [2, 3, 4] == draft.with_game(GAMES["train"](2), "").seat_counts
