"""Turns a message key and its facts into a sentence. The words are in assets/messages."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from game.rules.cards import Card
from game.rules.errors import Refusal
from game.text.html import Illustrated, illustrated, join

# names of facts
ONE_CARD = ("card", "other", "partner")
SEVERAL_CARDS = ("cards", "others")


def rules_path(game: str, language: str) -> str:
    return f"rules/{game}{'' if language == 'en' else '.' + language}.html"


def run_together(parts: Iterable[str], between: str) -> str:
    """Join words as `str.join` does, but keep their cards' drawings."""
    parts = list(filter(None, parts))
    return illustrated(between.join(parts), join(*parts, by=between))


class CommonNoun(str):
    """Words such as "the Tiger", which take a capital only at the start of a sentence."""


class Messages:
    """Fills in messages. Facts that are cards are written by `name_card`."""

    def __init__(self, words: Mapping[str, str], name_card: Callable[[Card], str] = str) -> None:
        self.words = words
        self._name_card = name_card

    def __call__(self, key: str, /, **facts: Any) -> str:
        if facts.get("count") == 1 and f"{key}_one" in self.words:
            key += "_one"
        for name in facts.keys() & {*ONE_CARD, *SEVERAL_CARDS}:
            cards = facts[name] if name in SEVERAL_CARDS else [facts[name]]
            facts[name] = run_together(map(self._name_card, cards), self.words["comma"])
        if isinstance(who := facts.get("who"), CommonNoun) and self.words[key].startswith("{who}"):
            facts["who"] = who[0].upper() + who[1:]
        text = self.words[key].format_map(facts)
        if not any(isinstance(fact, Illustrated) for fact in facts.values()):
            return text
        pieces = enumerate(re.split(r"\{(\w+)\}", self.words[key]))
        return illustrated(text, join(facts[piece] if n % 2 else piece for n, piece in pieces))

    def explain(self, refusal: Refusal, lead: str = "") -> str:
        move = refusal.move and self("error.at_move", number=refusal.move[0], move=refusal.move[1])
        return run_together([lead, move or "", self(refusal.key, **refusal.facts)], "")
