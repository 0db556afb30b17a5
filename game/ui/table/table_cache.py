"""The table as markup, saved for placeholder.js to show at the next visit, before Python is up."""

from game.formats.links import write_link
from game.match.match import Match
from game.match.seats import kinds_of
from game.storage.store import Store
from game.ui.browser.dom import by_id, document, page, window

PARTS = (
    "#title #level #board #table-caption #stock [data-zone=table] #message #hand-caption "
    "[data-zone=hand]"
)


def position(match: Match) -> str:
    return write_link(match.record, kinds_of(match.players))


def save(store: Store, match: Match, offer: str) -> None:
    if not store.all_saved:  # there is no room to spare
        return
    # The page's policy refuses a style attribute in markup, so it travels under another name.
    parts = {
        part: document.querySelector(part).innerHTML.replace(' style="left:', ' data-style="left:')
        for part in PARTS.split()
    }
    links = [window.location.hash]
    if match.begun:
        parts["#waiting"] = offer
        if match.origin == "dealt" and not match.practice:
            links.append(f"#/play?game={match.game.name}")
    saved = {"fits": page.screen(), "links": links, "position": position(match)}
    store.save("table", saved | {"look": by_id("game").className, "parts": parts})


def forget(store: Store) -> None:
    store.remove("table")
