import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.packing import (
    DIGITS,
    name_as_number,
    number_as_name,
    pack_moves,
    pack_name,
    unpack_moves,
    unpack_name,
)
from game.rules.cards import DECK
from game.rules.errors import Malformed
from game.rules.moves import Move

card = st.sampled_from(DECK)
moves = st.lists(st.builds(Move, card, st.none() | card), max_size=24).map(tuple)


@given(moves)
def test_moves_survive_in_either_case(made):
    assert unpack_moves(pack_moves(made).upper()) == (made, False)


@given(moves, st.integers(0, 99), st.integers(1, 35))
def test_one_wrong_character_shows(made, place, shift):
    text = list(pack_moves(made))
    place %= len(text)
    text[place] = DIGITS[(DIGITS.index(text[place]) + shift) % 36]
    with pytest.raises(Malformed, match="link_damaged"):
        unpack_moves("".join(text))


@pytest.mark.parametrize("name", ["", "Mei", "梅" * 16, "<b>&#%+=", "👵🏻 阿嬤"])
def test_a_name_travels_as_letters_and_digits(name):
    packed = pack_name(name)
    assert (unpack_name(packed), set(packed) - set(DIGITS)) == (name, set())
    assert number_as_name(name_as_number(name)) == name
