"""Keeps the address on the position reached, so that a reload resumes it even without storage."""

import json
from contextlib import suppress

from game.formats.links import write_link
from game.formats.reading import read_json
from game.match.match import Match, read_match
from game.rules.errors import Refusal
from game.ui.dom import page, window


def follow(match: Match, speed: str | None, push: bool = False) -> None:
    link = write_link(match.record, match.players, speed)
    state = json.dumps(match.to_data())
    if not push and (window.history.state, window.location.hash) == (state, link):
        return
    with suppress(Exception):  # Safari refuses more than 100 of these in 10 seconds
        (window.history.pushState if push else window.history.replaceState)(state, "", link)


def remembered() -> Match | None:
    """The match that this page of the history was showing."""
    with suppress(Refusal):
        if isinstance(state := window.history.state, str):
            return read_match(read_json(state))
    return None


def public(link: str) -> str:
    return str(page.ROOT.href) + link
