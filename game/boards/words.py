"""What is said of a board, at the table and in the chat."""

from game.boards.board import Board
from game.boards.entries import Entry
from game.match.match import Match
from game.people import Person
from game.players.coach import Decision
from game.text import shared_text
from game.text.actions import TableAction
from game.text.names import person_name
from game.text.narration import amount
from game.text.summary import Choice, Summary, score_seal
from game.text.wording import say

MARKS = {"best": "🟩", "slip": "🟨", "costly": "🟥"}


def entry_name(entry: Entry) -> str:
    return person_name(Person(entry.name, "tiger"))


def describe_before_end(summary: Summary, match: Match, board: Board) -> None:
    """Until the player has finished, only names are told."""
    who, *rest = sorted(set(map(entry_name, board.entries)))
    summary.caption = say(
        "invite.with_others" if rest else "invite.with", who=who, count=len(rest) + 1
    )
    if not match.decisions():
        summary.more.append(Choice(TableAction.ASK_CLAIM, "invite.played"))


def describe_end(summary: Summary, match: Match, board: Board) -> None:
    (own, lines), seat = board.standings(match), match.first_person
    if others := [line for line in lines if line != own]:
        lead, who = own.scores[seat] - others[0].scores[seat], entry_name(others[0])
        key = "invite.won" if lead > 0 else "invite.lost" if lead else "invite.level"
        summary.notes.insert(0, summary.verdict)
        summary.verdict, summary.won = say(key, who=who, count=abs(lead)), lead > 0
        summary.seal = score_seal(match, seat)
    summary.lead_with_invite("invite.send_back" if others else "invite.button")
    if match.credit.claimed:
        summary.shared_notes.append(say("invite.claimed"))
        summary.main.insert(1, Choice(TableAction.REPLAY, "invite.play_own"))


def invitation(match: Match, board: Board, summary: Summary, decisions: list[Decision]) -> str:
    """Return the words that go with the link. They name no card, so they spoil nothing."""
    own, lines = board.standings(match)
    score = amount(match.game, own.scores[match.first_person])
    dare = say("invite.again" if len(lines) > 1 else "invite.first", score=score, count=len(lines))
    marks, half = "".join(MARKS[one.mark] for one in decisions), len(decisions) // 2
    par = say("review.par", count=match.credit.par) if match.credit.par else ""
    parts = [
        dare,
        " · ".join(filter(None, [shared_text.title(summary), par])),
        marks[:half],
        marks[half:],
    ]
    return "\n".join(filter(None, parts + summary.shared_notes))
