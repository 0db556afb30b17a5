"""The settings sheet."""

from game.storage.settings import CHOICES, LANGUAGES, PAGE_CHOICES, Settings
from game.text.html import Attribute, Html, tag
from game.text.widgets import Titled, labelled, own_name_field, select, switch
from game.text.wording import say

SHOWN = ("speed", "sound", "voice", "talk", "sort", "marks", "odds")
OFF_BY_ON = {"on": "off", "large": "usual"}  # the values of those that are switches


def _row(name: str, values: tuple[str, ...], chosen: str) -> Html:
    marks: dict[str, Attribute] = {"id": f"set-{name}", "name": name, "data_choose": name}
    if on := next((value for value in values if value in OFF_BY_ON), None):
        control = switch(chosen == on, value=on, data_off=OFF_BY_ON[on], **marks)
    else:
        options = {value: LANGUAGES.get(value) or say(f"choice.{value}") for value in values}
        control = select(options, chosen, **marks)
    return labelled(say(f"settings.{name}"), control)


def sheet(settings: Settings, on_the_page: dict[str, str], why_silent: str) -> Titled:
    rows = [_row(name, values, on_the_page[name]) for name, values in PAGE_CHOICES.items()]
    for name in SHOWN:
        rows.append(_row(name, CHOICES[name], settings[name]))
        if name == "voice" and why_silent:
            rows.append(tag("p#no-voice.note", say(why_silent)))
    rows.append(own_name_field(settings.person, "set-name", data_choose="name"))
    return Titled(say("settings.title"), rows, tag("p#keys.note", say("settings.keys")))
