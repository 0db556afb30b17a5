"""The bar above the table: the game's name, its level, and the state of its buttons."""

from game.match.match import Match
from game.match.puzzles.attempt import Attempt
from game.players.levels import LEVELS
from game.storage.settings import CHOICES
from game.text import narration
from game.ui.browser import clock
from game.ui.browser.dom import by_id, document, find
from game.ui.widgets import select
from game.ui.wording import say


def _menu(match: Match, speed: str) -> str:
    """The computer's level; or where there are no levels, the speed."""
    if match.game.blind:
        speeds = {name: say.html(f"choice.{name}") for name in CHOICES["speed"]}
        return select(
            f'data-choose="speed" aria-label="{say.html("settings.speed")}"', speeds, speed
        )
    kinds = {player.kind for player in match.players if player.computer}
    if not kinds or match.mode.fixed_level:
        return ""
    levels = {"": say.html("level.mixed")} if len(kinds) > 1 else {}
    levels |= {level: say.html(f"level.{level}") for level in LEVELS}
    chosen = kinds.pop() if len(kinds) == 1 else ""
    return select(f'data-choose="level" aria-label="{say.html("level.label")}"', levels, chosen)


def show(match: Match, speed: str) -> None:
    date = f" <small>{clock.write_day(match.day)}</small>" if match.day else ""
    by_id("title").innerHTML = narration.title(say.html, match) + date
    game = match.game
    looks = [f"game-{game.name}", f"others-{len(match.scores) - 1}", f"in-{game.unit}"]
    looks += ["blind"] if game.blind else ["puzzle"] if isinstance(match, Attempt) else []
    by_id("hint").hidden = not match.mode.hints
    by_id("game").className = " ".join(looks)
    find("[data-action=auto]").setAttribute("aria-pressed", str(match.automatic).lower())
    holder = by_id("level")
    focused = holder.contains(document.activeElement)
    holder.innerHTML = menu = _menu(match, speed)
    if focused and menu:
        find("select", holder).focus()


def enable_undo(match: Match) -> None:
    undo = find("[data-action=undo]")
    undo.setAttribute("aria-disabled", str(not match.may_undo).lower())
