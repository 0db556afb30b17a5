import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.record import read_record
from game.rules.cards import DECK, shuffled
from game.rules.errors import Refusal
from game.site.sources import messages
from game.text.messages import Messages
from tests.mangling import anything

GOOD = {"v": 1, "game": "ten", "seats": 2, "rules": [], "deck": " ".join(DECK), "moves": ["AS"]}
say = Messages(messages("en"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"v": 2}, "unknown version 2"),
        ({"v": "1"}, "'v' must be a whole number, not \"1\""),
        ({"game": "poker"}, "unknown game 'poker'; the games are ten-solo, ten, jiezhugan, train"),
        ({"game": "x" * 99}, f"unknown game '{'x' * 40}…'"),
        ({"game": "a\nb"}, "unknown game 'a?b'"),
        ({"seats": 5}, "ten can't have 5 seats, only 2, 3, 4"),
        ({"seats": True}, "'seats' must be a whole number, not true"),
        ({"rules": ["starter"]}, "ten has no rule 'starter'"),
        ({"rules": [1]}, "'rules[]' must be text, not 1"),
        ({"deck": " ".join(DECK[:51])}, "the deck has 51 cards"),
        ({"deck": " ".join(("KC", *DECK[1:]))}, "the deck repeats KC"),
        ({"deck": "AS 1H 2S"}, "'1H' is not a card"),
        ({"deal": 7}, "the deck is not that of deal 7"),
        ({"deal": -1}, "deal -1 is not between 0 and 9007199254740991"),
        ({"deal": 2**53}, "deal 9007199254740992 is not between"),
        ({"moves": "AS"}, "'moves' must be a list"),
        ({"moves": ["AS", 3]}, "move 2 (3): 'moves[]' must be text"),
        ({"moves": ["AS AH"]}, "move 1 (AS AH): 'AS AH' is not a move"),
        ({"moves": ["AS", "AH"]}, "move 2 (AH): AH is not in the hand of seat 1"),
        ({"moves": ["ASx7S"]}, "move 1 (ASx7S): AS can't take 7S"),
    ],
)
def test_a_refusal_names_its_cause(change, cause):
    with pytest.raises(Refusal) as refusal:
        read_record(GOOD | change).replay()
    assert say.explain(refusal.value).startswith(cause)


def test_a_record_needs_cards():
    with pytest.raises(Refusal) as refusal:
        read_record({"game": "ten"})
    assert say.explain(refusal.value) == "'deck' is missing"


@pytest.mark.parametrize("deal", [0, 48213, 2**53 - 1])
def test_a_deal_number_stands_for_a_deck_and_saves_hold_both(deal):
    record = read_record({"game": " TEN ", "deal": deal, "note": "ignored"})
    deck = " ".join(shuffled(deal))
    assert record.to_data() == GOOD | {"deal": deal, "deck": deck, "moves": []}


@settings(max_examples=300)
@given(st.sampled_from([*GOOD, "deal"]), anything)
def test_any_value_gives_a_record_or_our_own_error(name, value):
    for data in (value, GOOD | {name: value}):
        try:
            outcome = read_record(data).replay()
        except Refusal as refusal:
            outcome = say.explain(refusal).encode()
        assert outcome
