"""The table as markup, saved for meanwhile.js to show at the next visit, before Python is up."""

from game.play.link import write_link
from game.play.sitting import Sitting
from game.play.store import Store
from game.ui.dom import by_id, document, page, window

PARTS = (
    "#title #level #board #table-caption #stock [data-zone=table] #message #hand-caption "
    "[data-zone=hand]"
)


def position(sitting: Sitting) -> str:
    return write_link(sitting.record, sitting.players)


def save(store: Store, sitting: Sitting, offer: str) -> None:
    # The page's policy refuses a style attribute in markup, so it travels under another name.
    parts = {
        part: document.querySelector(part).innerHTML.replace(' style="left:', ' data-style="left:')
        for part in PARTS.split()
    }
    links = [window.location.hash]
    if sitting.begun:
        parts["#waiting"] = offer
        links += [f"#/play?game={sitting.game.name}"] * (sitting.slot == "own")
    saved = {"fits": page.screen(), "links": links, "position": position(sitting)}
    store.save("table", saved | {"look": by_id("game").className, "parts": parts})


def forget(store: Store) -> None:
    store.remove("table")
