"""The bar above the table: the title, the level, and which tools are offered."""

from game.friends.markup import who_are_you
from game.match.match import Match
from game.match.turns import Turns
from game.storage.profile import Profile
from game.text.html import tag
from game.text.summary import Summary
from game.ui.browser import clock
from game.ui.browser.dom import by_id, document, fill, find
from game.ui.markup.captions import level_menu
from game.visits.tables import LOOKS


def show(turns: Turns, summary: Summary, profile: Profile) -> None:
    match, game, holder = turns.match, turns.match.game, by_id("level")
    fill("title", summary.title, summary.day and (" ", tag("small", clock.write_day(summary.day))))
    looks = [f"game-{game.name}", f"others-{len(match.scores) - 1}", f"in-{game.unit}"]
    looks += (f"{part}-{profile.look(part)}" for part in LOOKS)
    by_id("game").className = " ".join(
        looks
        + ["blind"] * game.blind
        + ["puzzle"] * match.allows.open_cards
        + ["shared"] * (len(match.people) > 1)
    )
    cover_hand(match)
    by_id("hint").hidden = not match.allows.hints
    find("[data-action=auto]").setAttribute("aria-pressed", str(turns.automatic).lower())
    focused = holder.contains(document.activeElement)
    fill(holder, menu := level_menu(match, profile.settings["speed"]))
    if focused and menu:
        find("select", holder).focus()
    enable_undo(match)


def cover_hand(match: Match) -> None:
    """Until the player says who they are, the hand is kept from sight and screen readers."""
    asking = not match.seat_known
    by_id("game").classList.toggle("asking", asking)
    for part in document.querySelectorAll("[data-zone=hand], #choices"):
        part.toggleAttribute("inert", asking)
    fill("who", asking and not match.over and who_are_you(match))


def enable_undo(match: Match) -> None:
    find("[data-action=undo]").setAttribute("aria-disabled", str(not match.may_undo).lower())
