"""A finished game as a chat message. It names no card, so it spoils nothing."""

from game.match.match import Match
from game.players.coach import Decision
from game.text.summary import Summary
from game.text.wording import say

MARKS = {"best": "🟩", "slip": "🟨", "costly": "🟥"}


def result_text(match: Match, summary: Summary, par: int, decisions: list[Decision]) -> str:
    site, scores = say("site.name"), " : ".join(summary.figures[: match.game.seats])
    title = summary.title if site in summary.title else f"{site} · {summary.title}"
    verdict = summary.notes[0] if match.challenge else summary.verdict  # The reader is the rival.
    rated = [say("review.par", count=par)] if decisions else []
    marks, half = "".join(MARKS[one.mark] for one in decisions), len(decisions) // 2
    lines = [f"{title} {summary.day}".strip(), " · ".join([scores, verdict, *rated])]
    return "\n".join(filter(None, [*lines, marks[:half], marks[half:], *summary.remarks]))
