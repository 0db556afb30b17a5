"""The settings sheet."""

from game.storage.settings import CHOICES, LANGUAGES, PAGE_CHOICES, Settings
from game.text.html import Html, tag
from game.text.widgets import Titled, labelled, own_name_field, select
from game.text.wording import say

SHOWN = ("speed", "sound", "voice", "talk", "sort", "marks", "odds")


def _row(name: str, values: tuple[str, ...], chosen: str) -> Html:
    options = {value: LANGUAGES.get(value) or say(f"choice.{value}") for value in values}
    return labelled(
        say(f"settings.{name}"),
        select(options, chosen, id=f"set-{name}", name=name, data_choose=name),
    )


def sheet(settings: Settings, on_the_page: dict[str, str], why_silent: str) -> Titled:
    rows = [_row(name, values, on_the_page[name]) for name, values in PAGE_CHOICES.items()]
    for name in SHOWN:
        rows.append(_row(name, CHOICES[name], settings[name]))
        if name == "voice" and why_silent:
            rows.append(tag("p#no-voice.note", say(why_silent)))
    rows.append(own_name_field(settings.person, "set-name", data_choose="name"))
    return Titled(say("settings.title"), rows, tag("p#keys.note", say("settings.keys")))
