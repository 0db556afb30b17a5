"""Opens the picker of a name and a face, and reads it."""

from typing import cast

from game.formats.seating import read_name
from game.people import Person
from game.storage.settings import Settings
from game.text.actions import Picking
from game.ui import sheet
from game.ui.browser.dom import attribute, control, document, find, media
from game.ui.browser.types import Control
from game.ui.markup.person import picker


def _name_box() -> Control:
    return cast(Control, find("#person [name=name]"))


def show(person: Person, purpose: Picking, invite: str = "") -> None:
    sheet.show(picker(person, purpose, invite))
    if media("(hover: hover)"):  # On a phone, the keyboard would cover the faces.
        _name_box().focus()


def show_own(settings: Settings, purpose: Picking, invite: str = "") -> None:
    """An animal that was only given isn't shown as picked."""
    keep_typed_name(settings)
    show(Person(settings["name"], settings["animal"]), purpose, invite)


def keep_typed_name(settings: Settings) -> None:
    """Take the name from the box beside Send, if that is on show."""
    if document.querySelector("#away #own-name"):
        settings["name"] = control("own-name").value


def use_title(title: str) -> None:
    _name_box().value = title


def picked() -> Person:
    animal = document.querySelector("#person :checked")
    return Person(read_name(_name_box().value), attribute(animal, "value") if animal else "")
