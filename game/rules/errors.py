"""Why input was refused, as a message key and its facts: the words live in assets/messages."""

from typing import Self


class Refusal(Exception):
    def __init__(self, key: str, **facts: object) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts
        self.move: tuple[int, str] | None = None

    def at_move(self, number: int, move: object) -> Self:
        self.move = (number, excerpt(move))
        return self


class Malformed(Refusal):
    """The input can't be read."""


class Illegal(Refusal):
    """The input is well formed, but the rules forbid it."""


def excerpt(value: object) -> str:
    """Return enough of a bad value to recognise it, safe to print anywhere."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[:41])
    return text if len(text) <= 40 else text[:40] + "…"
