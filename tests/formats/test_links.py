from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.controller.routes import read_route, split
from game.formats.links import read_link, write_link
from game.rules.cards import DECK
from game.rules.errors import Refusal
from game.site.sources import messages
from game.text.messages import Messages
from tests.helpers import cases
from tests.mangling import ENDINGS, ESCAPES, TAILS

CLEAN = f"#/play?game=ten&deck={''.join(DECK)}&seats=2&players=human,hard&moves=3Hx7S,4S"
WRITTEN = CLEAN.replace("?", "?begin=1&") + "&end=1"
say = Messages(messages("en"))


def meaning(address):
    route, query = split(address)
    if route != "play":
        return route
    link = read_link(query)
    return link.game.name, link.game.rules, link.record and link.record.to_data(), link[2:-1]


def rewritten(address):
    route, query = split(address)
    link = read_link(query)
    assert route == "play"
    return write_link(link.record, link.kinds)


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
    assert rewritten(address) == WRITTEN


@pytest.mark.parametrize("case", cases("links"), ids=lambda case: ascii(case["link"][-30:]))
def test_links_as_chat_apps_deliver_them(case):
    assert meaning(case["link"]) == meaning(quote(case["link"], "#&=?")) == meaning(case["same_as"])


@settings(max_examples=500)
@given(
    st.sampled_from([CLEAN, WRITTEN, "#/daily", "#/games", "#/play?game=train&rules=turns-200"]),
    st.integers(1, 200),
    st.sampled_from(["", "\u200b", "\u00ad", "\u200e", "\ufe0f", "\ufeff", "\r\n", " "]),
    *map(st.sampled_from, (ENDINGS, TAILS, ESCAPES)),
)
def test_any_mix_of_such_damage_opens_the_same(clean, place, unseen, ending, tail, escape):
    damaged = escape(clean[:place] + unseen + clean[place:]) + ending + tail
    assert meaning(damaged) == meaning(clean)


@pytest.mark.parametrize(
    "query",
    [
        "game=ten-solo&deal=305455990",
        "game=train&deal=1&rules=turns-200",
        "game=jiezhugan&deal=398&rules=starter,no-chain&players=human,hard&moves=TC,KC",
        split(CLEAN)[1],
    ],
)
@pytest.mark.parametrize("tail", ["", "…", "?from=singlemessage"])
def test_a_link_that_we_wrote_says_so_wherever_it_is_cut(query, tail):
    link = read_link(query)
    whole = write_link(link.record, link.kinds or ["human"] * link.game.seats, "fast")
    for length in range(len("#/p"), len(whole)):
        with pytest.raises(Refusal, match="link_cut"):
            meaning(whole[:length] + tail * ("=" in whole[:length]))


@pytest.mark.parametrize("address", ["", "#", "#/", "#_=_", "#wechat_redirect", "#/。", "#/?a=b"])
def test_the_front_page_with_a_tail(address):
    assert split(address)[0] == ""


UNKNOWN = "name=Mei ref=x share=1 date=3 deals=2 x seed=4 sped=fast desk=work movie=up seat=2"


@pytest.mark.parametrize("extra", [*UNKNOWN.split(), "rule=none", "post=1", "best=9", "dealer"])
def test_other_fields_are_ignored(extra):
    assert meaning(f"#/play?game=ten&deal=5&{extra}") == meaning("#/play?game=ten&deal=5")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=1", "'game' is missing"),
        ("game=ten&dael=5", "no field 'dael'; did you mean 'deal'"),
        ("game=ten&deal5", "did you mean 'deal'"),
        ("game=ten&deal=5&move=AS", "did you mean 'moves'"),
        ("game=ten&deal=5&seat=3", "did you mean 'seats'"),
        ("game=ten&deal=5&rule=peek", "did you mean 'rules'"),
        ("gmae=ten", "did you mean 'game'"),
        ("game=ten&deck=AS2S", "2 cards"),
        ("game=ten&dea", "cut off"),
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
    ids=range(18),
)
def test_a_bad_link_names_its_cause(query, cause):
    with pytest.raises(Refusal) as refusal:
        meaning(f"#/play?{query}")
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
    [
        ("", ("turns-40",)),
        ("&tile=1", ("turns-40",)),
        ("&rules=", ()),
        ("&deal=1", ()),
        ("&rules=TURNS-9", ("turns-9",)),
    ],
)
def test_the_blind_game_is_short_unless_the_link_says_more(query, rules):
    assert read_link("game=train" + query).game.rules == rules


@pytest.mark.parametrize("tail", ["&x=1" * 240_000, "&moves=" + "AS," * 200_000], ids=range(2))
def test_a_link_with_far_too_many_items_is_refused(tail):
    with pytest.raises(Refusal, match="too_many"):
        read_route(f"#/play?game=ten&deal=1{tail}")


def test_wide_and_small_signs_are_plain_but_a_circled_number_is_only_a_tail():
    assert read_route("＃／play﹖game﹦ten＆deal＝５②").link.record.deal == 5
