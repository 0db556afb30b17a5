"""What a person is called."""

from collections.abc import Iterable
from unicodedata import bidirectional

from game.people import COLOURS, Person
from game.text.messages import CommonNoun
from game.text.wording import say


def person_name(person: Person, among: Iterable[Person] = ()) -> str:
    """Return what a person is called.

    Someone with no name goes by their face, and namesakes by both.
    """
    if not person.name:
        return CommonNoun(_by_face(person))
    name = _isolated(person.name)
    if sum(other.name.casefold() == person.name.casefold() for other in among) > 1:
        return say("person.namesake", name=name, face=_by_face(person))
    return name


def _by_face(person: Person) -> str:
    animal = say(f"animal.{person.animal}")
    if person.colour == COLOURS[0]:
        return say("person.unnamed", animal=animal)
    return say("person.coloured", animal=animal, colour=say(f"colour.{person.colour}"))


def _isolated(name: str) -> str:
    """Return the name, isolated if it runs from the right.

    A name in Arabic or Hebrew would otherwise draw the score beside it to its other side.
    """
    if any(bidirectional(char) in ("R", "AL", "AN") for char in name):
        return f"\u2068{name}\u2069"
    return name
