"""A cup's heading, table and result."""

from game.cups import markup as cup_markup
from game.cups.markup import own_place, progress
from game.invitations import words
from game.invitations.views import whose_line, with_lead
from game.leaderboard.leaderboard import Leaderboard
from game.match.match import Match, board_of
from game.storage.profile import Profile
from game.text.actions import TableAction
from game.text.narration import figure
from game.text.views import Choice, Ending, Heading, Seal, TableText
from game.text.wording import say

STANDINGS = Choice(TableAction.STANDINGS, "cup.standings", icon="cup")


def heading(plain: Heading, match: Match) -> Heading:
    board = board_of(match)
    plain = plain.tagged(progress(board), own_place(board))
    if board.is_complete:
        plain = plain._replace(verdict=words.lead(board) or say("cup.done"))
    return plain._replace(title=say("cup.name"))


def table_text(plain: TableText, match: Match) -> TableText:
    board = board_of(match)
    tools = () if match.over else (STANDINGS, words.invite_choice(match))
    return plain._replace(caption=_which_deal(board), more=_peek(board), tools=tools)


def ending(plain: Ending, match: Match, profile: Profile) -> Ending:
    board = board_of(match)
    length = board.length
    send = words.invite_choice(match)
    plain = plain._replace(
        story=cup_markup.standings(board, on_result=True),
        shared_notes=(*plain.shared_notes, *whose_line(match, board, profile)),
    )
    if not board.is_complete:
        onward = Choice(TableAction.NEXT_IN_CUP, "cup.next")
        note = " · ".join(filter(None, [_which_deal(board), own_place(board)]))
        return plain.noting(note)._replace(main=(onward, send, *_peek(board)))

    if board.others:
        plain = with_lead(plain, board)
    total = board.own_line.total(board.seat)
    caption = f"{say(f'game.{match.game.name}.name')} · {say('cup.deals', count=length)}"
    waiting = sum(len(line.entries) < length for line in board.others)
    note = say("cup.waiting", count=waiting) if waiting else own_place(board) or _which_deal(board)
    return plain.noting(note)._replace(
        verdict=words.lead(board) or say("cup.done"),
        seal=Seal(total, figure(total), say("result.total")),
        banner="",
        main=(send,),
        others=(STANDINGS, *plain.others),
        podium=words.podium(board, caption),
    )


def _which_deal(board: Leaderboard) -> str:
    return say("cup.deal", number=board.deal_index + 1, count=board.length)


def _peek(board: Leaderboard) -> tuple[Choice, ...]:
    return (words.PEEK,) if board.others and not board.is_complete else ()
