"""Buttons, form controls and the other small parts that every screen uses."""

from collections.abc import Mapping
from typing import Any

from game.people import Person
from game.text import pictures
from game.text.actions import Action, Picking
from game.text.html import Attribute, Content, Html, join, tag
from game.text.wording import say

# The sheets' titles that are in the brush face. It has no characters for the rest.
LETTERED_SHEETS = [
    "control.more",
    "cup.name",
    "cup.peek",
    "cup.standings",
    "friend.title",
    "ledger.title",
    "more.setup",
    "person.title",
    "podium.title",
    "result.details",
    "review.title",
    "settings.title",
]


class Titled:
    """What a sheet or a page holds."""

    def __init__(self, title: str | Html, *body: Content) -> None:
        self.title = title
        self.body = join(*body)


def button(
    action: str,
    words: Content,
    arg: object = "",
    icon: str = "",
    css_class: str = "",
    **more: Attribute,
) -> Html:
    """Return a button, or a link that looks like one.

    `action` may be an address that begins with `#`.
    """
    content = icon and pictures.icon(icon), words and tag("span", words)
    if action.startswith("#"):
        return tag(f"a.{css_class}", content, href=action, **more)
    return tag(f"button.{css_class}", content, data_action=action, data_arg=str(arg), **more)


def icon_button(action: str, label: str, arg: object, icon: str, **more: Attribute) -> Html:
    return button(action, "", arg, icon, "tool", aria_label=label, **more)


def buttons(*items: Content) -> Html:
    return tag("div.buttons", items)


def note(*words: Content, id: str | None = None) -> Html:
    return tag("p.note", words, id=id)


def alert(words: str) -> Content:
    return words and tag("p.notice", words, role="alert")


def row(head: Content, *cells: Content, css_class: str = "", **more: Attribute) -> Html:
    return tag(
        f"tr.{css_class}", tag("th", head, scope="row"), (tag("td", c) for c in cells), **more
    )


def head_row(*heads: Content) -> Html:
    return tag("tr", tag("td"), (tag("th", head, scope="col") for head in heads))


def select(options: Mapping[Any, str], chosen: object, **attributes: Attribute) -> Html:
    items = (
        tag("option", options[option], value=option, selected=option == chosen)
        for option in options
    )
    return tag("span.select", tag("select", items, **attributes))


def switch(is_on: bool, **attributes: Attribute) -> Html:
    return tag("input", type="checkbox", role="switch", checked=is_on, **attributes)


def radios(name: str, legend: str, options: Mapping[Any, str], chosen: object) -> Html:
    """Draw a row of choices that look like buttons."""

    def choice(value: Any) -> Html:
        radio = tag("input.unseen", type="radio", name=name, value=value, checked=value == chosen)
        return tag("label", radio, options[value])

    return tag("fieldset.radios", tag("legend", legend), map(choice, options), name=name)


def labelled(label: Content, control: Html) -> Html:
    return tag("label.field", tag("span", label), control)


def name_input(name: str, /, **more: Attribute) -> Html:
    usual: dict[str, Attribute] = {
        "data_name": True,  # `maxlength` would count each separate accent.
        "autocomplete": "off",
        "enterkeyhint": "go",
    }
    return tag("input", value=name, **(usual | more))


def name_field(label: str, name: Html, face: Html, purpose: str) -> Html:
    """Put a name's box beside the face, which opens the picker for both."""
    pick = button(Action.PICK_PERSON, face, purpose, type="button", aria_label=say("person.title"))
    return tag("div.name-and-face", labelled(label, name), pick)


def own_name_field(person: Person, id: str, **more: Attribute) -> Html:
    box = name_input(person.name, id=id, **more)
    return name_field(say("friend.own_name"), box, pictures.person_portrait(person), Picking.OWN)


def question(title: str, words: Content, decline: Html, confirm: Html) -> Titled:
    """Ask before something that can't be taken back."""
    return Titled(title, words, tag("div.buttons.confirm", confirm, decline))
