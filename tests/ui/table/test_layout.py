from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.jiezhugan import Jiezhugan
from game.rules.ten import Ten
from game.text.pictures import coins
from game.ui.table import layout
from tests.helpers import cards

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


@pytest.mark.parametrize("room", [(318, 220), (250, 140), (700, 90), (640, 260)])
def test_each_row_of_a_group_is_centred_and_has_no_gap(room):
    for count in range(1, 14):
        spots = layout.group(count, *room)
        assert len(spots) == count
        for y in {spot.y for spot in spots}:
            row = [spot for spot in spots if spot.y == y]
            assert row[0].x == pytest.approx(room[0] - row[-1].x - row[-1].width, abs=0.3)
            assert all(0 < b.x - a.x < a.width * 1.1 for a, b in pairwise(row))


def test_a_coin_shows_only_what_the_rank_does_not_say_and_only_where_it_fits():
    assert coins(Ten(2), cards("9D TD 5H AH KS QD")) == {"9D": "10", "AH": "20", "QD": "10"}
    assert [layout.has_room_for_coins(layout.hand(n, 378, 174)) for n in (12, 24)] == [True, False]


def test_a_new_card_fills_a_gap_before_it_widens_the_group():
    assert layout.filling_gaps(cards("2S 3S 4S"), cards("2S 4S 5S 6S")) == cards("2S 5S 4S 6S")


def test_a_capturing_card_lands_within_the_table():
    for under in layout.group(4, 300, 200):
        landed = layout.on_top_of(under, 300)
        assert under != landed
        assert landed.x + landed.width <= 300


@pytest.mark.parametrize("count", range(1, 15))
def test_the_longest_row_of_fish_hangs_in_one_piece_on_a_phone(count):
    spots = layout.line(count, 374, 200)
    assert (len(spots), {spot.y for spot in spots}) == (count, {layout.line(1, 374, 200)[0].y})
    assert spots[0].width >= layout.FINGERTIP
    assert 0 <= spots[0].x <= spots[-1].x <= 374 - spots[-1].width + 0.1
