"""Buttons and form controls, as HTML."""

from html import escape

from game.formats.seating import LONGEST_NAME
from game.text.markup import icon
from game.ui.actions import Action, TableAction
from game.ui.wording import say


def button(
    action: Action | TableAction, words: str, arg: object = "", sign: str = "", look: str = ""
) -> str:
    attributes = f'class="{look}" data-action="{action}" data-arg="{escape(str(arg))}"'
    return f"<button {attributes}>{icon(sign) if sign else ''}<span>{words}</span></button>"


def link(address: str, words: str, sign: str = "", look: str = "") -> str:
    attributes = f'class="{look}" href="{escape(address)}"'
    return f"<a {attributes}>{icon(sign) if sign else ''}<span>{words}</span></a>"


def icon_button(action: Action, label: str, arg: str, sign: str, attributes: str = "") -> str:
    attributes += f' data-action="{action}" data-arg="{arg}" aria-label="{label}"'
    return f'<button class="tool" {attributes}>{icon(sign)}</button>'


def buttons(*items: str) -> str:
    return f'<div class="buttons">{"".join(items)}</div>'


def choices(action: Action, options: dict[str, str], chosen: str) -> str:
    """A row of buttons, of which one may be pressed."""
    items = "".join(
        f'<button type="button" id="choice-{value}" data-action="{action}" data-arg="{value}" '
        f'aria-pressed="{str(value == chosen).lower()}">{words}</button>'
        for value, words in options.items()
    )
    return f'<div class="buttons presets">{items}</div>'


def note(words: str) -> str:
    return f'<p class="note">{words}</p>'


def alert(words: str) -> str:
    return f'<p class="notice" role="alert">{words}</p>' if words else ""


def select(attributes: str, options: dict[str, str], chosen: str) -> str:
    items = "".join(
        f'<option value="{value}"{" selected" if value == chosen else ""}>{words}</option>'
        for value, words in options.items()
    )
    return f'<span class="select"><select {attributes}>{items}</select></span>'


def labelled(label: str, control: str) -> str:
    return f'<label class="field"><span>{label}</span>{control}</label>'


def name_input(attributes: str, name: str) -> str:
    attributes += f' maxlength="{LONGEST_NAME}" autocomplete="off" enterkeyhint="go"'
    return f'<input value="{escape(name)}" {attributes}>'


def name_field(name: str, id: str = "own-name", attributes: str = "") -> str:
    """For the name that goes in links to friends."""
    return labelled(say.html("friend.own_name"), name_input(f'id="{id}" {attributes}', name))
