from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.jiezhugan import Jiezhugan
from game.rules.ten import Ten
from game.text.pictures import coins
from game.ui.table import layout
from tests.helpers import cards
from tests.tab import Tab

zones = given(count=st.integers(1, 26), width=st.integers(280, 1200), height=st.integers(176, 500))


def inside(spots, width, height):
    right = max(spot.x + spot.width for spot in spots)
    bottom = max(spot.y + spot.width * layout.TALL for spot in spots)
    top_left = min(min(spot.x, spot.y) for spot in spots)
    return top_left >= -0.1 and right <= width + 0.1 and bottom <= height + 0.1


def centres_show(spots):
    return not any(
        0 <= x - over.x <= over.width and 0 <= y - over.y <= over.width * layout.TALL
        for under, over in combinations(spots, 2)
        for x, y in [under.centre]
    )


@zones
def test_a_hand_fits_and_every_card_can_be_tapped(count, width, height):
    spots = layout.hand(count, width, height)
    assert (len(spots), inside(spots, width, height), centres_show(spots)) == (count, True, True)
    assert spots[0].width >= layout.FINGERTIP


@zones
def test_table_cards_fit_in_reading_order(count, width, height):
    spots = layout.table(count, width, height)
    assert spots == sorted(spots, key=lambda spot: (spot.y, spot.x))
    assert (inside(spots, width, height), centres_show(spots)) == (True, True)


def test_a_hand_with_too_little_room_scrolls_rather_than_shrinks():
    spots = layout.hand(24, 300, 74)
    assert (spots[0].width >= layout.FINGERTIP, inside(spots, 300, 74)) == (True, False)


def test_each_way_to_sort_a_hand():
    hand = cards("AH 2S 8D 9C KH")
    assert layout.sorted_hand(Ten(2), hand, "pairing") == cards("AH 9C 2S 8D KH")
    assert layout.sorted_hand(Ten(2), hand, "points") == cards("AH KH 8D 2S 9C")
    assert layout.sorted_hand(Jiezhugan(2), hand, "pairing") == hand


@zones
def test_a_hand_is_centred_overlapped_and_arced(count, width, height):
    spots = layout.hand(count, width, height)
    turns = (n for n, (a, b) in enumerate(pairwise(spots), 1) if b.x <= a.x)
    row = spots[: next(turns, count)]
    first = row[0]
    last = row[-1]
    assert abs(first.x + last.x + last.width - width) < 0.5
    assert (first.y, first.angle) == (last.y, -last.angle)
    assert first.y >= row[len(row) // 2].y
    assert all(24 <= b.x - a.x < a.width for a, b in pairwise(row))


@pytest.mark.parametrize(("count", "rows"), [(6, 1), (9, 1), (24, 2), (26, 2)])
def test_a_phone_holds_many_cards_in_two_rows(count, rows):
    spots = layout.hand(count, 378, 174)
    assert 1 + sum(b.x < a.x for a, b in pairwise(spots)) == rows


@given(width=st.integers(280, 1200), height=st.integers(100, 500))
def test_no_card_gets_narrower_as_the_hand_thins(width, height):
    sizes = [layout.hand(count, width, height)[0].width for count in range(26, 0, -1)]
    assert sizes == sorted(sizes)


def test_two_rows_of_six_do_not_become_one_of_eleven():
    assert 1 + sum(b.x < a.x for a, b in pairwise(layout.hand(11, 378, 174))) == 2


def test_a_new_table_card_fills_the_first_gap():
    places = layout.TablePlaces()
    places.of(cards("AH 2H 3H 4H 5H 6H"))
    assert places.of(cards("AH 4H 6H 7H 8H")) == {"AH": 0, "7H": 1, "8H": 2, "4H": 3, "6H": 5}
    assert places.count == 6


def test_a_coin_shows_only_what_the_rank_does_not_say_and_only_where_it_fits():
    assert coins(Ten(2), cards("9D TD 5H AH KS QD")) == {"9D": "10", "AH": "20", "QD": "10"}
    assert [layout.has_room_for_coins(layout.hand(n, 378, 174)) for n in (12, 24)] == [True, False]


@pytest.mark.parametrize("query", ["game=ten-solo&deal=1", "game=ten&seats=4&deal=6720"])
def test_no_table_card_changes_its_place_in_a_whole_game(query):
    progress = Tab().start(query).progress
    before = {}
    for moves in range(len(progress.record.moves) + 1):
        table = progress.view(0, moves).table
        now = layout.places_after(progress, moves).of(table)
        assert len({*now.values()}) == len(table)
        assert all(now[card] == before[card] for card in now.keys() & before.keys())
        before = now
