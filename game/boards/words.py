"""What is said of a board, at the table and in the chat."""

from game.boards.board import IN_A_LINK, Board, Standing
from game.match.match import Match
from game.players.coach import Decision
from game.text import shared_text
from game.text.actions import TableAction
from game.text.names import person_name
from game.text.narration import amount, figure
from game.text.podium import Placing, Podium
from game.text.summary import Choice, Summary, score_seal
from game.text.wording import say

MARKS = {"best": "🟩", "slip": "🟨", "costly": "🟥"}

PEEK = Choice(TableAction.PEEK, "cup.peek")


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
        summary.more.append(PEEK)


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
    """The verdict is how the player stands to the best of those who have played as much."""
    everyone, ranked = board.standings(), board.ranked()
    own = next(standing for standing in ranked if standing.is_own)
    rivals = [standing for standing in ranked if not standing.is_own]
    summary.won = False
    if not rivals:
        return
    lead = own.total - rivals[0].total
    summary.notes.insert(0, summary.verdict)
    summary.leader = (rivals[0] if lead < 0 else own).person
    if lead > 0:
        summary.verdict = say("invite.ahead", count=len(ranked))
        summary.won = len(ranked) == len(everyone)
    else:
        key = "invite.lost" if lead else "invite.level"
        summary.verdict = say(key, who=name_of(rivals[0], everyone), count=-lead)


def podium(board: Board, caption: str) -> Podium:
    ranked = board.ranked()
    people = [standing.person for standing in ranked]
    placings = [
        Placing.of(standing.person, people, standing.place or 0, figure(standing.total))
        for standing in ranked
    ]
    return Podium(say("invite.so_far", title=caption) if board.others else caption, placings)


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


def no_room(board: Board) -> str:
    """Return whom the player's link leaves out, if anyone."""
    people = [line.person for line in board.lines]
    names = [person_name(line.person, people) for line in board.left_out()]
    return say("invite.no_room", count=IN_A_LINK, names=say("comma").join(names)) if names else ""
