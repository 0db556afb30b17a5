"""Keeps the address on the position reached, so that a reload resumes it even without storage."""

import json
from contextlib import suppress

from game.play.link import write_link
from game.play.sitting import Sitting, read_sitting
from game.rules.errors import Refusal
from game.rules.reading import read_json
from game.ui.dom import page, window


def follow(sitting: Sitting, speed: str | None, push: bool = False) -> None:
    link = write_link(sitting.record, sitting.players, speed)
    state = json.dumps(sitting.to_data())
    if not push and (window.history.state, window.location.hash) == (state, link):
        return
    with suppress(Exception):  # Safari refuses more than 100 of these in 10 seconds
        (window.history.pushState if push else window.history.replaceState)(state, "", link)


def remembered() -> Sitting | None:
    """The sitting that this page of the history was showing."""
    with suppress(Refusal):
        if isinstance(state := window.history.state, str):
            return read_sitting(read_json(state))
    return None


def public(link: str) -> str:
    return str(page.ROOT.href) + link
