"""The settings sheet."""

from game.storage.settings import CHOICES, Settings
from game.text.html import Html
from game.text.messages import LANGUAGES
from game.text.widgets import Titled, labelled, name_field, note, select
from game.text.wording import say

THEMES = ("auto", "light", "dark")
SHOWN = ("speed", "sound", "talk", "sort", "marks", "odds")


def _row(name: str, values: tuple[str, ...], chosen: str) -> Html:
    options = {value: LANGUAGES.get(value) or say(f"choice.{value}") for value in values}
    return labelled(
        say(f"settings.{name}"),
        select(options, chosen, id=f"set-{name}", name=name, data_choose=name),
    )


def sheet(settings: Settings, language: str, theme: str) -> Titled:
    rows = [_row("language", tuple(LANGUAGES), language), _row("theme", THEMES, theme)]
    rows += (_row(name, CHOICES[name], settings[name]) for name in SHOWN)
    rows.append(name_field(settings["name"], "set-name", data_choose="name"))
    return Titled(say("settings.title"), rows, note(say("settings.keys")))
