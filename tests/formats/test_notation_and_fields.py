import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.fields import MAX_DEPTH, MAX_SIZE, read_json, typed
from game.formats.notation import read_cards, read_move, write_move
from game.rules.errors import Malformed
from game.rules.moves import Move


@pytest.mark.parametrize(
    "text",
    ["TH AS", "thas", " 10h,  a s ", "♥10♠A", "10♥️ A♠️", "%E2%99%A510%20AS", "\ufeffTH\r\n\r\nAS"],
)
def test_cards_as_people_write_them(text):
    assert read_cards(text) == ("TH", "AS")


@pytest.mark.parametrize("text", ["3Hx7S", " 3h X 7s", "♥3×♠7", "3H%787S"])
def test_moves_as_people_write_them(text):
    assert read_move(text) == Move("3H", "7S")


@pytest.mark.parametrize("text", ["", "3Hx", "3H7S", "3Hx7Sx7D", "1H", "3"])
def test_what_is_no_move(text):
    with pytest.raises(Malformed):
        read_move(text)


def test_json_may_be_percent_encoded():
    assert read_json("%7B%22v%22:1%7D") == {"v": 1}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (" " * MAX_SIZE + "1", "error.too_big"),
        ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "error.too_deep"),
        ('{"a":' * 100_000, "error.too_deep"),
        ('{"moves": ["3H', "error.cut_off"),
        ("{'v': 1}", "error.json"),
        ("9" * 5000, "error.json"),
        ("[" + "[]," * 300_000 + "[]]", "error.too_many"),
    ],
    ids=range(7),
)
def test_json_that_is_refused(text, key):
    with pytest.raises(Malformed) as refusal:
        read_json(text)
    assert refusal.value.key == key


def test_input_right_at_the_limits_is_read():
    assert read_json(" " * (MAX_SIZE - 1) + "1") == 1
    assert read_json("[" * MAX_DEPTH + '"\\"[[["' + "]" * MAX_DEPTH)
    assert len(read_json("[" + "[]," * 50 + "[]]")) == 51


@given(st.text("0123456789ATJQKSHDCx♥%, \ud800") | st.text())
def test_any_text_is_a_move_or_our_own_error(text):
    try:
        move = read_move(text)
    except Malformed:
        return
    assert read_move(write_move(move)) == move


def test_the_limits_are_the_documented_ones():
    assert (MAX_SIZE, MAX_DEPTH) == (2_000_000, 20)


@pytest.mark.parametrize(("kind", "key"), [(dict, "object"), (bool, "flag")])
def test_a_wrong_type_names_the_right_one(kind, key):
    with pytest.raises(Malformed) as refusal:
        typed("♥", kind, "x")
    assert refusal.value.key == f"error.type.{key}"
    assert refusal.value.facts == {"field": "x", "found": '"♥"'}


def test_broken_percent_encoding():
    with pytest.raises(Malformed, match=r"error\.card"):
        read_cards("%E2%99")


def test_closed_brackets_do_not_hide_deep_ones():
    with pytest.raises(Malformed, match="too_deep"):
        read_json("[" + "[]," * 50 + "[" * MAX_DEPTH + "]" * (MAX_DEPTH + 1))
