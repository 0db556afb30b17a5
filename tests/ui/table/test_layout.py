from itertools import combinations, pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.rules.jiezhugan import Jiezhugan
from game.rules.ten import Ten, TenSolo
from game.ui.table import layout
from tests.helpers import cards
from tests.rules.test_conformance import random_game

zones = given(count=st.integers(1, 26), width=st.integers(280, 1200), height=st.integers(192, 500))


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
    spots = layout.hand(24, 300, 70)
    assert (spots[0].width >= layout.FINGERTIP, inside(spots, 300, 70)) == (True, False)


def test_each_way_to_sort_a_hand():
    hand = cards("AH 2S 8D 9C KH")
    assert layout.sorted_hand(Ten(2), hand, "pairing") == cards("AH 9C 2S 8D KH")
    assert layout.sorted_hand(Ten(2), hand, "points") == cards("AH KH 8D 2S 9C")
    assert layout.sorted_hand(Jiezhugan(2), hand, "pairing") == hand


@zones
def test_pips_are_shown_only_on_large_cards_that_lie_apart(count, width, height):
    spots = layout.hand(count, width, height)
    covered = any(a.y == b.y and b.x - a.x < a.width * 0.85 for a, b in combinations(spots, 2))
    assert spots[0].face != "full" or (spots[0].width >= layout.FULL_FACE and not covered)
    assert not covered or spots[0].face == "left"


@given(deal=st.integers(0, 999), order=st.sampled_from(["rank", "pairing", "points"]))
def test_a_solo_hand_keeps_its_places_and_closes_up_three_times(deal, order):
    game = TenSolo(1)
    views = [game.view(step.state, 0) for step in random_game(game, deal).replay()[:-1]]
    places = [layout.hand_places(game, view, order) for view in views]
    for view, hand in zip(views, places, strict=True):
        assert tuple(filter(None, hand)) == layout.sorted_hand(game, view.hand, order)
    closed_up = [
        len(after)
        for before, after in pairwise(places)
        if len(before) != len(after)
        or any(now not in (None, was) for was, now in zip(before, after, strict=True))
    ]
    assert closed_up == [16, 8, 4]
