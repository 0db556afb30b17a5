"""The table as markup, saved for placeholder.js to show at the next visit, before Python is up."""

from game.match.match import Match
from game.storage.store import Store
from game.ui.browser.dom import by_id, find, page, window
from game.ui.screens import games

KEY = "table"
PARTS = (
    "#title #level #others #goals #table-caption #stock #scenery [data-zone=table] #message "
    "#hand-caption [data-zone=hand] #you #counters"
)


def save(store: Store, match: Match) -> None:
    # With several people it would show a hand to whoever came next.
    if len(match.people) != 1 or not match.mode.saved or not store.all_saved:
        return
    # The page's policy refuses a style attribute in markup, so it is stored under another name.
    parts = {
        part: find(part).innerHTML.replace(' style="left:', ' data-style="left:')
        for part in PARTS.split()
    }
    links = [window.location.hash]
    if match.begun:
        parts["#waiting"] = games.offer(match)
        if match.mode.own:
            links.append(f"#/play?game={match.game.name}")
    saved = {"fits": page.screen(), "links": links, "position": match.link()}
    store.save(KEY, saved | {"look": by_id("game").className, "parts": parts})


def forget(store: Store) -> None:
    store.remove(KEY)
