"""What goes into a chat beside a link."""

from game.match.match import Match
from game.text.summary import Summary
from game.text.wording import say


def title(summary: Summary) -> str:
    site = say("site.name")
    name = summary.title if site in summary.title else f"{site} · {summary.title}"
    return f"{name} {summary.day}".strip()


def result_text(match: Match, summary: Summary) -> str:
    scores = " : ".join(summary.figures[: match.game.seats])
    return "\n".join([title(summary), f"{scores} · {summary.verdict}", *summary.shared_notes])
