"""What chat apps and people do to a link or a value on its way."""

import html
import string
from urllib.parse import quote

from hypothesis import strategies as st

from game.rules.cards import DECK

ENDINGS = [
    *string.punctuation,
    *"。，、；：！？）】」』》”’…～\u200b\u2060\u00a0",
    "👍",
    "，快来玩",
    ").",
]


ESCAPES = [
    str,
    lambda text: quote(quote(text, "#"), "#"),
    lambda text: html.escape(html.escape(text)),
    lambda text: text.replace("&", "&#38;"),
    lambda text: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text),
    lambda text: text + " https://example.org/" + text,
]


TAILS = ["", "#", "#/", "#_=_", "?from=groupmessage&isappinstalled=0", "&utm_medium=a", "&amp;s=09"]


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(DECK),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
