"""What is said of a board, at the table and in the chat."""

from game.boards.board import Board, Standing
from game.match.match import Match
from game.players.coach import Decision
from game.text import shared_text
from game.text.names import person_name
from game.text.narration import amount, figure
from game.text.podium import Placing, Podium
from game.text.summary import Summary, score_seal
from game.text.wording import say

MARKS = {"best": "🟩", "slip": "🟨", "costly": "🟥"}


def name_of(standing: Standing, standings: list[Standing]) -> str:
    if standing.is_own:
        return say("seat.you")
    return person_name(standing.person, (one.person for one in standings))


def other_names(board: Board) -> dict[int, str]:
    """Return the others' names by id, in an order that tells nothing of their scores."""
    standings = sorted(board.standings(), key=lambda one: one.person)
    return {one.person.id: name_of(one, standings) for one in standings if not one.is_own}


def describe_before_end(summary: Summary, match: Match, board: Board) -> None:
    """Until the player has finished, only names are told."""
    if names := [*other_names(board).values()]:
        key = "invite.with_others" if names[1:] else "invite.with"
        summary.caption = say(key, who=names[0], count=len(names))


def describe_end(summary: Summary, match: Match, board: Board) -> None:
    if board.others:
        describe_lead(summary, board)
        summary.seal = score_seal(match, board.seat)
        summary.podium = podium(board, summary.day or say("invite.tag"))
    summary.lead_with_invite("invite.send_back" if board.others else "invite.button")
    if board.own_line.entries[0].scores != match.scores:
        summary.shared_notes.append(say("invite.first_stands"))


def played_by(board: Board) -> str:
    return say("invite.played_by", who=person_name(board.own_line.person))


def describe_lead(summary: Summary, board: Board) -> None:
    """The verdict is how the player stands to the best of the others."""
    standings = board.standings()
    own = next(one for one in standings if one.is_own)
    rival = next(one for one in standings if not one.is_own)
    lead = own.total - rival.total
    key = "invite.won" if lead > 0 else "invite.lost" if lead else "invite.level"
    summary.notes.insert(0, summary.verdict)
    summary.leader = (rival if lead < 0 else own).person
    summary.verdict = say(key, who=name_of(rival, standings), count=abs(lead))
    summary.won = lead > 0


def podium(board: Board, caption: str, deals: int = 1) -> Podium:
    standings = board.standings()
    people = [one.person for one in standings]

    def placing(one: Standing) -> Placing:
        played = len(one.line.entries)
        part_way = f"{played}/{deals}" if played < deals else ""
        return Placing.of(one.person, people, one.place, figure(one.total))._replace(note=part_way)

    return Podium(caption, list(map(placing, standings)))


def invitation(match: Match, board: Board, summary: Summary, decisions: list[Decision]) -> str:
    """Return the words that go with the link. They name no card, so they spoil nothing."""
    score, count = amount(match.game, board.own_line.total(board.seat)), len(board.lines)
    dare = say("invite.again" if count > 1 else "invite.first", score=score, count=count)
    marks, half = "".join(MARKS[one.mark] for one in decisions), len(decisions) // 2
    par = say("review.par", count=match.credit.par) if match.credit.par else ""
    parts = [
        dare,
        " · ".join(filter(None, [shared_text.title(summary), par])),
        marks[:half],
        marks[half:],
    ]
    return "\n".join(filter(None, parts + summary.shared_notes))
