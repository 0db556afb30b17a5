import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.site.sources import PACKAGE
from game.text.html import join, tag
from game.text.wording import say, sentences
from tests.markup import read

TYPED = st.text("<>&\"'{}/ ab=;#梅", min_size=1)


@given(TYPED)
def test_text_stays_text_as_content_and_as_an_attribute(text):
    node = read(tag("p", text, [join(text, text, by=text)], title=text)).one()
    assert (node.text, node["title"]) == (text * 4, text)


@given(TYPED)
def test_a_name_stays_text_beside_a_drawn_card(name):
    told = sentences(say("turn.played", who=name, card="TH"), name)
    assert told == f"{name} laid down 10 of hearts. {name}"
    assert read(told).text == f"{name} laid down 10♥. {name}"


def test_nothing_and_false_are_left_out_but_zero_is_not():
    made = tag("a#x.one..two", None, False, 0, hidden=False, open=True, aria_pressed=False, y=0)
    assert made.source == '<a id="x" class="one two" open="" aria-pressed="false" y="0">0</a>'


def test_markup_cannot_be_put_in_a_string():
    with pytest.raises(TypeError, match="Markup"):
        f"{tag('b')}"


@pytest.mark.parametrize(
    ("pattern", "only"),
    [
        (r"(?<!re\.)\bescape\(", "html.py"),
        (r"innerHTML =|insertAdjacentHTML|outerHTML =", "dom.py"),
    ],
)
def test_text_is_escaped_in_one_place_and_markup_enters_the_page_in_one(pattern, only):
    found = [
        path.name for path in PACKAGE.rglob("*.py") if re.search(pattern, path.read_text("utf-8"))
    ]
    assert found == [only]
