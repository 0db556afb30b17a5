"""Turns a message key and its facts into a sentence. The words are in assets/messages."""

from collections.abc import Callable, Mapping
from typing import Any

from game.rules.cards import Card
from game.rules.errors import Refusal

LANGUAGES = ("en", "zh-Hans", "zh-Hant")


def rules_path(game: str, language: str) -> str:
    return f"rules/{game}{'' if language == 'en' else '.' + language}.html"


class Messages:
    """Fills in messages, as plain text or as markup.

    The facts `card`, `other` and `cards` are named by `name_card`. Every other fact passes
    through `quote`, which is how a name that a player typed stays text.
    """

    def __init__(
        self,
        messages: Mapping[str, str],
        name_card: Callable[[Card], str] = str,
        quote: Callable[[str], str] = str,
    ) -> None:
        self.messages = messages
        self.name_card = name_card
        self.quote = quote

    def __call__(self, key: str, /, **facts: Any) -> str:
        if facts.get("count") == 1 and f"{key}_one" in self.messages:
            key += "_one"
        return self.messages[key].format_map({name: self._fact(name, facts) for name in facts})

    def _fact(self, name: str, facts: dict[str, Any]) -> str:
        if name == "cards":
            return self.messages["comma"].join(map(self.name_card, facts[name]))
        if name in ("card", "other"):
            return self.name_card(facts[name])
        return self.quote(str(facts[name]))

    def explain(self, refusal: Refusal) -> str:
        cause = self(refusal.key, **refusal.facts)
        if refusal.move is None:
            return cause
        return self("error.at_move", number=refusal.move[0], move=refusal.move[1]) + cause
