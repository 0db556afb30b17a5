"""What is said of a cup, at the table, on the front page and in the chat."""

from game.boards import words
from game.boards.board import Board
from game.match.match import Match
from game.text import shared_text
from game.text.actions import TableAction
from game.text.narration import figure
from game.text.summary import INVITE, Choice, Seal, Summary
from game.text.wording import say

STANDINGS = Choice(TableAction.STANDINGS, "cup.standings")


def own_place(board: Board) -> str:
    """Say where the player stands, once there is someone to compare with."""
    ranked = board.ranked()
    if not board.own_line.entries or len(ranked) == 1:
        return ""
    own = next(standing for standing in ranked if standing.is_own)
    return say("cup.place", place=own.place, count=len(ranked))


def progress(board: Board, length: int) -> str:
    played = len(board.own_line.entries)
    return say("cup.deal", number=played + 1, count=length) if played < length else say("cup.done")


def describe(summary: Summary, match: Match, board: Board, place: int, length: int) -> None:
    deal = say("cup.deal", number=place + 1, count=length)
    summary.title, summary.caption = say("cup.name"), deal
    summary.tags += filter(None, [progress(board, length), own_place(board)])
    peek = [words.PEEK] if board.others and len(board.own_line.entries) < length else []
    summary.more += peek
    if not match.over:
        summary.tools = [STANDINGS, Choice(TableAction.INVITE, "cup.invite")]
        return
    send = INVITE._replace(key="invite.send_back") if board.others else INVITE
    if len(board.own_line.entries) < length:
        summary.notes.insert(0, " · ".join(filter(None, [deal, own_place(board)])))
        summary.main = [Choice(TableAction.NEXT_IN_CUP, "cup.next"), send, *peek]
        return
    total = board.own_line.total(board.seat)
    summary.seal, summary.banner = Seal(total, figure(total), say("result.total")), ""
    summary.main, summary.others = [send], [STANDINGS, *summary.others]
    caption = f"{say(f'game.{match.game.name}.name')} · {say('cup.deals', count=length)}"
    summary.podium = words.podium(board, caption)
    if board.others:
        words.describe_lead(summary, board)
    if len(board.ranked()) == 1:
        summary.verdict = say("cup.done")
    waiting = sum(len(line.entries) < length for line in board.others)
    summary.notes.insert(
        0, say("cup.waiting", count=waiting) if waiting else own_place(board) or deal
    )


def invitation(board: Board, length: int, summary: Summary) -> str:
    """Return the words that go with the link. They give no score, which would be a spoiler."""
    played = len(board.own_line.entries)
    dare = (
        say("cup.played", played=played, count=length) if played else say("cup.come", count=length)
    )
    return f"{dare}\n{shared_text.title(summary)}"
