"""The bar above the table: the title, the level, and which tools are offered."""

from game.coaching.lesson import Lesson
from game.match.match import Match
from game.match.turns import Turns
from game.puzzles.mode import PuzzleTry
from game.storage.profile import Profile
from game.text.html import tag
from game.text.views import TableText
from game.text.widgets import button
from game.text.wording import say
from game.ui.browser import clock
from game.ui.browser.dom import by_id, document, fill, find
from game.ui.markup.captions import level_menu, wall
from game.views import heading_of
from game.visits.looks import LOOKS, look

# the most cards that a phone's hand holds well in so many rows
ONE_ROW = 8
TWO_ROWS = 18


def show(turns: Turns, text: TableText, profile: Profile) -> None:
    match = turns.match
    game = turns.match.game
    holder = by_id("level")
    heading = heading_of(match)
    fill("title", heading.title, heading.day and (" ", tag("small", clock.write_day(heading.day))))
    css_classes = [f"game-{game.name}", f"others-{len(match.scores) - 1}", f"in-{game.unit}"]
    css_classes.append(f"wall-{text.room.wall}")
    css_classes += (f"{part}-{look(profile, part)}" for part in LOOKS)
    dealt = 0 if game.blind else max(match.progress.view(0, match.preset_moves).hand_sizes)
    classes = {
        "blind": game.blind,
        "puzzle": isinstance(match.mode, PuzzleTry),
        "several-people": len(match.people) > 1,
        "hand-of-a-dozen": ONE_ROW < dealt <= TWO_ROWS,
        "hand-of-two-dozen": dealt > TWO_ROWS,
        "at-edges": match.is_shared,
        "in-room": not (match.is_shared or game.blind),
        "teaching": isinstance(match.mode, Lesson),
        "asking": match.asking,
        "no-undo": not match.allows.undo,
    }
    by_id("game").className = " ".join([*css_classes, *(name for name in classes if classes[name])])
    fill("wall", wall(text.room))
    by_id("notices").classList.toggle("over-table", match.is_shared)
    find("[data-action=new]").setAttribute("aria-disabled", str(not match.allows.new_deal).lower())
    fill(
        "own-tools",
        (
            button(tool.action, say(tool.key), icon=tool.icon, css_class="tool")
            for tool in text.tools
        ),
    )
    by_id("hint").hidden = not match.allows.hints
    find("[data-action=auto]").setAttribute("aria-pressed", str(turns.automatic).lower())
    focused = holder.contains(document.activeElement)
    fill(holder, menu := level_menu(match, profile.settings["speed"]))
    if focused and menu:
        find("select", holder).focus()
    enable_undo(match)


def enable_undo(match: Match) -> None:
    find("[data-action=undo]").setAttribute("aria-disabled", str(not match.may_undo).lower())
