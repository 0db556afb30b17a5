"""What goes into a chat beside a link."""

from dataclasses import replace

from game.match.match import Match
from game.match.occasions import ByLink
from game.players.coach import Decision
from game.seats import seen_from
from game.text import narration
from game.text.summary import Summary
from game.text.wording import say, sentences

MARKS = {"best": "🟩", "slip": "🟨", "costly": "🟥"}


def _title(summary: Summary) -> str:
    site = say("site.name")
    title = summary.title if site in summary.title else f"{site} · {summary.title}"
    return f"{title} {summary.day}".strip()


def result_text(match: Match, summary: Summary) -> str:
    scores = " : ".join(summary.figures[: match.game.seats])
    return "\n".join([_title(summary), f"{scores} · {summary.verdict}", *summary.remarks])


def invitation(match: Match, summary: Summary, decisions: list[Decision]) -> str:
    """It names no card, so it spoils nothing."""
    own, lines = match.standings()
    score = narration.amount(match.game, own.scores[match.first_person])
    dare = say("invite.again" if len(lines) > 1 else "invite.first", score=score, count=len(lines))
    marks, half = "".join(MARKS[one.mark] for one in decisions), len(decisions) // 2
    par = say("review.par", count=match.credit.par) if match.credit.par else ""
    parts = [dare, " · ".join(filter(None, [_title(summary), par])), marks[:half], marks[half:]]
    return "\n".join(filter(None, parts + summary.remarks))


def turn_text(match: Match) -> str:
    """Tell the group what has happened since the sender's turn began, and who is next."""
    assert isinstance(match.occasion, ByLink)
    told = replace(match, players=seen_from(match.players, None))
    made, turn = len(match.record.moves), match.turn
    turns = range(max(match.decisions(), default=made) + 1, made + 1)
    parts = [narration.turn(told, match.progress.events(moves)) for moves in turns]
    parts.append(narration.took_back(told, match.occasion.take_backs))
    if made < match.game.seats:
        parts.insert(0, say("friend.come", game=say(f"game.{match.game.name}.name")))
    if turn is None:
        scores = (f"{narration.seat_name(told, n)} {score}" for n, score in enumerate(match.scores))
        ending = f"{narration.verdict(told)} · {' : '.join(scores)}"
    elif len(match.friends) == 1 and not match.players[turn].name:
        ending = say("friend.your_go")
    else:
        ending = say("friend.go", who=narration.seat_name(told, turn))
    return f"{sentences(*parts)}\n{ending}".strip()
