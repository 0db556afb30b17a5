"""What is said of a board, at the table and in the chat."""

from game.leaderboard.leaderboard import IN_A_LINK, Leaderboard, Standing
from game.match.match import Match, board_of
from game.players.coach import Decision
from game.text.actions import TableAction
from game.text.names import person_name
from game.text.narration import amount, figure
from game.text.plain_views import shared_title
from game.text.podium import Placing, Podium
from game.text.views import INVITE, Choice, Ending, Heading
from game.text.wording import say

MARKS = {"best": "🟩", "slip": "🟨", "costly": "🟥"}

PEEK = Choice(TableAction.PEEK, "cup.peek", icon="cup")


def name_of(standing: Standing, standings: list[Standing]) -> str:
    if standing.is_own:
        return say("seat.you")
    return person_name(standing.person, (standing.person for standing in standings))


def invite_choice(match: Match) -> Choice:
    """Return the button that shares the board. The sheet that it may open takes its words."""
    if not match.over:
        return INVITE._replace(key="cup.invite")
    return INVITE._replace(key="invite.send_back") if board_of(match).others else INVITE


def other_names(board: Leaderboard) -> dict[int, str]:
    """Return the others' names by id, in an order that tells nothing of their scores."""
    standings = sorted(board.standings(), key=lambda standing: standing.person)
    return {
        standing.person.id: name_of(standing, standings)
        for standing in standings
        if not standing.is_own
    }


def lead(board: Leaderboard) -> str:
    """Return how the player stands to the best of those who have played as much, if any have."""
    ranked = board.ranked()
    rivals = [standing for standing in ranked if not standing.is_own]
    if not rivals:
        return ""
    behind = rivals[0].total - board.own_line.total(board.seat)
    if behind < 0:
        return say("invite.ahead", count=len(ranked))
    key = "invite.lost" if behind else "invite.level"
    return say(key, who=name_of(rivals[0], board.standings()), count=behind)


def played_by(board: Leaderboard) -> str:
    return say("invite.played_by", who=person_name(board.own_line.person))


def podium(board: Leaderboard, caption: str) -> Podium:
    ranked = board.ranked()
    people = [standing.person for standing in ranked]
    placings = [
        Placing.of(standing.person, people, standing.place or 0, figure(standing.total))
        for standing in ranked
    ]
    return Podium(say("invite.so_far", title=caption) if board.others else caption, placings)


def invitation(
    match: Match, board: Leaderboard, heading: Heading, ending: Ending, decisions: list[Decision]
) -> str:
    """Return the words that go with the link. They name no card, so they spoil nothing."""
    score = amount(match.game, board.own_line.total(board.seat))
    count = len(board.lines)
    dare = say("invite.again" if count > 1 else "invite.first", score=score, count=count)
    marks = "".join(MARKS[decision.rating] for decision in decisions)
    half = len(decisions) // 2
    par = say("review.par", count=match.flags.par) if match.flags.par else ""
    parts = [
        dare,
        " · ".join(filter(None, [shared_title(heading), par])),
        marks[:half],
        marks[half:],
    ]
    return "\n".join(filter(None, [*parts, *ending.shared_notes]))


def no_room(board: Leaderboard) -> str:
    """Return whom the player's link leaves out, if anyone."""
    people = [line.person for line in board.lines]
    names = [person_name(line.person, people) for line in board.left_out()]
    return say("invite.no_room", count=IN_A_LINK, names=say("comma").join(names)) if names else ""
