"""What goes into a chat beside a link."""

from game.match.match import Match
from game.text.views import Ending, Heading
from game.text.wording import say


def title(heading: Heading) -> str:
    site = say("site.name")
    name = heading.title if site in heading.title else f"{site} · {heading.title}"
    return f"{name} {heading.day}".strip()


def result_text(match: Match, heading: Heading, ending: Ending) -> str:
    scores = " : ".join(heading.figures[: match.game.seats])
    return "\n".join([title(heading), f"{scores} · {ending.verdict}", *ending.shared_notes])
