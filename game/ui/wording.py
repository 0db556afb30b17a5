"""The messages of the language that the page is in."""

import json

from game.text.markup import Wording

say = Wording({})


def set_messages(text: str) -> None:
    say.messages.clear()  # or English's singular forms would stay
    say.messages.update(json.loads(text))
