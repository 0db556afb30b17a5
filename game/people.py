"""A person is an id, a name and a face. A face is a zodiac animal in a colour."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

# Links number both of these, so their order never changes.
ANIMALS = (
    *("rat", "ox", "tiger", "rabbit", "dragon", "snake"),
    *("horse", "goat", "monkey", "rooster", "dog", "pig"),
)
COLOURS = ("red", "blue", "green", "purple", "gold")
# For people who haven't picked one. Nobody minds being given these.
GIVEN_ANIMALS = ("tiger", "rabbit", "dragon", "horse", "goat", "ox")
IDS = range(1, 2**20)


class Person(NamedTuple):
    name: str = ""
    animal: str = ""
    colour: str = COLOURS[0]
    id: int = 0  # 0 until they have played from a device of their own

    def beside(self, others: Iterable["Person"]) -> "Person":
        """Return this person with a face that none of the others has, if one is left."""
        faces = {(other.animal, other.colour) for other in others}
        unused = (given for given in GIVEN_ANIMALS if all(given != animal for animal, _ in faces))
        animal = self.animal or next(unused, GIVEN_ANIMALS[0])
        colours = (colour for colour in (self.colour, *COLOURS) if (animal, colour) not in faces)
        return self._replace(animal=animal, colour=next(colours, self.colour))


def told_apart(people: Sequence[Person]) -> list[Person]:
    """Return the people, each with a face of their own. Every device settles a clash alike."""

    def precedence(index: int) -> tuple[bool, bool, int]:
        person = people[index]
        return not person.animal, not person.id, person.id

    settled: dict[int, Person] = {}
    for index in sorted(range(len(people)), key=precedence):
        settled[index] = people[index].beside(settled.values())
    return [settled[index] for index in range(len(people))]
