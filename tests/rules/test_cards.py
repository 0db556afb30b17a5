from collections import Counter
from itertools import pairwise

import pytest

from game.rules.cards import DECK, blocks, shuffled


@pytest.mark.parametrize(
    ("deal", "deck"),
    [
        (
            0,
            "QDTS3SJS4D7SQS3H4CAS3D2D9D2CKDTD8DAH8S2S7D2HJD6D5H9H"
            "6S4HTHKS3C6CJH5S7C6HAD7HTCQHQC5CKH8CKCAC9SJC5D8H4S9C",
        ),
        (
            48213,
            "6HKSJS9D5SASQHTDAC2SAD7C4HAH7H2H6SJHTH8S8DJD3CQC4CKH"
            "5HQSTSJC9S6D8CKD5D8H2C9H3SKC9C6C3H2D4DQD4S7STC3D5C7D",
        ),
        (
            9007199254740991,
            "8H8DADJS3S5D5H2C2HQHJDKH4S3CAS9H5STC9S4C7CAH3HTH6D2D"
            "QDAC7D7STSJC8CKD4D5C9C4H8SKS6H3D7H2SJH6S9D6CTDQSQCKC",
        ),
    ],
)
def test_a_deal_number_always_gives_the_same_deck(deal, deck):
    assert "".join(shuffled(deal)) == deck


def chi_squared(counts, cells):
    expected = counts.total() / cells
    missing = (cells - len(counts)) * expected
    return missing + sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_shuffle_is_fair():
    """Each bound is about four standard deviations either side of the statistic's mean."""
    decks = [shuffled(deal) for deal in range(20_000)]
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    assert 2360 < chi_squared(places, 52 * 52) < 2950
    neighbours = Counter(pair for deck in decks for pair in pairwise(deck))
    assert 2310 < chi_squared(neighbours, 52 * 51) < 2900
    next_deal = Counter((deck[0], other[0]) for deck, other in pairwise(decks))
    assert 2410 < chi_squared(next_deal, 52 * 52) < 3000


@pytest.mark.parametrize("sizes", [[26, 26], [18, 17, 17], [13] * 4, [11, 11, 10, 10, 10]])
def test_the_first_seats_get_the_spare_cards(sizes):
    hands = blocks(DECK, len(sizes))
    assert [len(hand) for hand in hands] == sizes
    assert sum(hands, ()) == DECK
