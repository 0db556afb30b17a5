"""The bar over the table: the game's name, its level, and the state of its buttons."""

from game.play.settings import CHOICES
from game.play.sitting import Sitting
from game.players.levels import LEVELS
from game.ui import narration
from game.ui.dom import by_id, document, say, select


def _menu(sitting: Sitting, speed: str) -> str:
    """The computer's level; or where there are no levels, the speed."""
    if sitting.game.blind:
        speeds = {name: say.html(f"choice.{name}") for name in CHOICES["speed"]}
        return select(
            f'data-change="speed" aria-label="{say.html("settings.speed")}"', speeds, speed
        )
    kinds = {player.kind for player in sitting.players if not player.human}
    if not kinds:
        return ""
    levels = {"": say.html("level.mixed")} if len(kinds) > 1 else {}
    levels |= {level: say.html(f"level.{level}") for level in LEVELS}
    chosen = kinds.pop() if len(kinds) == 1 else ""
    return select(f'data-change="level" aria-label="{say.html("level.label")}"', levels, chosen)


def show(sitting: Sitting, speed: str, automatic: bool) -> None:
    by_id("title").textContent = narration.title(say.text, sitting)
    by_id("game").classList.toggle("blind", sitting.game.blind)
    document.querySelector("[data-action=auto]").setAttribute(
        "aria-pressed", str(automatic).lower()
    )
    holder = by_id("level")
    focused = holder.contains(document.activeElement)
    holder.innerHTML = menu = _menu(sitting, speed)
    if focused and menu:
        holder.querySelector("select").focus()


def enable_undo(sitting: Sitting) -> None:
    undo = document.querySelector("[data-action=undo]")
    undo.setAttribute("aria-disabled", str(not sitting.decisions()).lower())
