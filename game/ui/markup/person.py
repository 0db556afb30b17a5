"""The sheet in which a person picks a name and a face."""

from game.people import ANIMALS, Person
from game.text.actions import Action, Picking
from game.text.html import Html, tag
from game.text.pictures import person_portrait
from game.text.widgets import Titled, button, buttons, labelled, name_input, note
from game.text.wording import say


def _animal(animal: str, chosen: str) -> Html:
    radio = tag("input.unseen", type="radio", name="animal", value=animal, checked=animal == chosen)
    return tag("label", radio, person_portrait(Person(animal=animal)), say(f"animal.{animal}"))


def picker(person: Person, purpose: Picking, invite: str = "") -> Titled:
    """Before inviting, the sheet and its button have the words of the button that opened it."""
    inviting = purpose == Picking.BEFORE_INVITING
    box = name_input(person.name, id="own-name" if inviting else "picked-name", name="name")
    titles = (
        button(Action.PICK_TITLE, title, title, type="button")
        for title in say("person.titles").split()
    )
    animals = tag("div.animals", (_animal(animal, person.animal) for animal in ANIMALS))
    onward = invite or say("person.done")
    form = tag(
        "form#person",
        inviting and note(say("invite.about")),
        labelled(say("setup.name" if purpose == Picking.SEAT else "friend.own_name"), box),
        tag("div.buttons.titles", titles),
        tag("fieldset", tag("legend", say("person.animal")), animals),
        tag(
            "div.sheet-end",
            buttons(button(Action.PERSON_PICKED, onward, purpose, css_class="primary")),
        ),
    )
    return Titled(invite or say("person.title"), form)
