from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.links import read_link, split, write_link
from game.rules.cards import DECK
from game.rules.errors import Refusal
from game.sources import messages
from game.words import Voice

CLEAN = f"#/play?game=ten&deck={''.join(DECK)}&seats=2&players=human,hard&moves=3Hx7S,4S"
say = Voice(messages("en"))


def rewritten(address):
    route, query = split(address)
    link = read_link(query)
    assert route == "play"
    return write_link(link.record, link.players)


@pytest.mark.parametrize(
    "address",
    [
        CLEAN,
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("TH", "♥10").replace("TS", "10s"),
        CLEAN.replace(",", " , ").replace("=", " = ") + " \r\n",
        CLEAN.replace(",", "+"),
        "\ufeff" + quote(CLEAN, safe=""),
        CLEAN.replace("&", "&amp;") + "&rules=&utm_source=chat&",
    ],
    ids=range(8),
)
def test_links_as_people_bring_them(address):
    assert rewritten(address) == CLEAN


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", "'game' is missing"),
        ("game=ten&deck=AS2S", "2 cards"),
        ("game=ten&dea", "cut off, after 'dea'"),
        ("game=ten&deal=", "'deal' must be a whole number"),
        ("game=ten&moves=AS", "'deck' is missing"),
        ("game=ten&v=2", "version 2"),
        ("game=ten&players=human,robot", "'robot'"),
        ("game=ten&seats=3&players=human,easy", "2 players are named for 3 seats"),
        ("game=ten&speed=warp", "'warp'"),
        ("game=ten&series=0", "series of 0"),
        (split(CLEAN)[1][:-1], "move 2 (4)"),
        ("game=ten&x=" + "a" * 2_000_000, "too large"),
    ],
    ids=range(12),
)
def test_a_bad_link_names_its_cause(query, cause):
    with pytest.raises(Refusal) as refusal:
        read_link(query)
    assert cause in say.explain(refusal.value)


@settings(max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 200), st.text(max_size=5))
def test_any_damage_gives_a_link_or_our_own_error(start, length, text):
    try:
        outcome = read_link(split(CLEAN[:start] + text + CLEAN[start + length :])[1])
    except Refusal as refusal:
        outcome = say.explain(refusal)
    assert outcome


@pytest.mark.parametrize(
    ("query", "rules"),
    [("", ("turns-80",)), ("&rules=", ()), ("&deal=1", ()), ("&rules=TURNS-9", ("turns-9",))],
)
def test_the_blind_game_is_short_unless_the_link_says_more(query, rules):
    assert read_link("game=train" + query).game.rules == rules
