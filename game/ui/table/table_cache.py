"""The table as markup, saved for placeholder.js to show at the next visit, before Python is up."""

from game.cast.characters import table_link
from game.formats.links import tile_address
from game.match.match import Match
from game.storage.dealing import is_own
from game.storage.store import Store
from game.ui.browser.dom import by_id, find, page

KEY = "table"
PARTS = (
    "#title #level #wall #others #table-caption #stock #scenery [data-zone=table] #message "
    "#talk #hand-caption #packets [data-zone=hand] #you #counters #own-tools"
)


def _markup(selector: str) -> str:
    """Return a part of the table as markup.

    The page's policy refuses a style attribute in markup, so it is stored under another name.
    """
    part = find(selector).cloneNode(True)
    for styled in part.querySelectorAll("[style]"):
        styled.setAttribute("data-style", styled.style.cssText)
        styled.removeAttribute("style")
    return part.innerHTML


def save(store: Store, match: Match, address: str) -> None:
    # With several people it would show a hand to whoever came next.
    if len(match.people) != 1 or match.is_shared or match.script or not store.all_saved:
        return
    parts = {part: _markup(part) for part in PARTS.split()}
    links = [address]
    if match.flags.begun and is_own(match):
        links.append(tile_address(match.game.name))
    saved = {"fits": page.screen(), "id": match.id, "links": links, "position": position_of(match)}
    store.save(KEY, saved | {"look": by_id("game").className, "parts": parts})


def forget(store: Store) -> None:
    store.remove(KEY)


def position_of(match: Match) -> str:
    return table_link(match.record, match.players)
