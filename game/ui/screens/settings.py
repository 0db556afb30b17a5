"""The settings sheet."""

from game.storage.settings import CHOICES, Settings
from game.ui import sheet
from game.ui.browser.dom import attribute, document, find, language
from game.ui.widgets import labelled, name_field, note, select
from game.ui.wording import say

THEMES = ("auto", "light", "dark")
SHOWN = ("speed", "sound", "sort", "marks", "odds")


def show(settings: Settings, focus: str = "") -> None:
    def row(name: str, options: dict[str, str], chosen: str) -> str:
        control = select(f'name="{name}" data-choose="{name}"', options, chosen)
        return labelled(say.html(f"settings.{name}"), control)

    def named(values: tuple[str, ...]) -> dict[str, str]:
        return {value: say.html(f"choice.{value}") for value in values}

    offered = document.querySelectorAll("#menu [data-choose=language] option")
    rows = [
        row("language", {attribute(one, "value"): one.textContent for one in offered}, language()),
        row("theme", named(THEMES), attribute(document.documentElement, "data-theme")),
        *(row(name, named(CHOICES[name]), settings[name]) for name in SHOWN),
        name_field(settings["name"], attributes='data-choose="name"'),
    ]
    sheet.show(say.html("settings.title"), "".join(rows) + note(say.html("settings.keys")))
    if focus:
        find(f"#sheet [name={focus}]").focus()
