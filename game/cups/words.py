"""What is said of a cup, at the table, on the front page and in the chat."""

from game.leaderboard.leaderboard import Leaderboard
from game.text import shared_text
from game.text.views import Heading
from game.text.wording import say


def own_place(board: Leaderboard) -> str:
    """Say where the player stands, once there is someone to compare with."""
    ranked = board.ranked()
    if not board.own_line.entries or len(ranked) == 1:
        return ""
    own = next(standing for standing in ranked if standing.is_own)
    return say("cup.place", place=own.place, count=len(ranked))


def progress(board: Leaderboard) -> str:
    if board.is_complete:
        return say("cup.done")
    return say("cup.deal", number=len(board.own_line.entries) + 1, count=board.length)


def invitation(board: Leaderboard, heading: Heading) -> str:
    """Return the words that go with the link. They give no score, which would be a spoiler."""
    played = len(board.own_line.entries)
    dare = (
        say("cup.played", played=played, count=board.length)
        if played
        else say("cup.come", count=board.length)
    )
    return f"{dare}\n{shared_text.title(heading)}"
