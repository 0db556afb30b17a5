"""A cup's heading, table and result."""

from game.cups import markup as cup_markup
from game.cups.mode import InCup
from game.cups.words import own_place, progress
from game.invitations import words
from game.invitations.views import whose_line, with_lead
from game.match.match import Match
from game.storage.profile import Profile
from game.text.actions import TableAction
from game.text.narration import figure
from game.text.views import INVITE, Choice, Ending, Heading, Seal, TableText
from game.text.wording import say

STANDINGS = Choice(TableAction.STANDINGS, "cup.standings", icon="cup")


def heading(plain: Heading, match: Match, cup: InCup) -> Heading:
    board = cup.with_game(match)
    plain = plain.tagged(progress(board, cup.cup.length), own_place(board))
    if not cup.has_more_to_do(match):
        plain = plain._replace(verdict=words.lead(board) or say("cup.done"))
    return plain._replace(title=say("cup.name"))


def table_text(plain: TableText, match: Match, cup: InCup) -> TableText:
    tools = () if match.over else (STANDINGS, INVITE._replace(key="cup.invite"))
    return plain._replace(caption=_which_deal(cup), more=_peek(match, cup), tools=tools)


def ending(plain: Ending, match: Match, cup: InCup, profile: Profile) -> Ending:
    board, length = cup.with_game(match), cup.cup.length
    send = INVITE._replace(key="invite.send_back") if board.others else INVITE
    plain = plain._replace(
        story=cup_markup.standings(board, length, on_result=True),
        shared_notes=(*plain.shared_notes, *whose_line(match, board, profile)),
    )
    if cup.has_more_to_do(match):
        onward = Choice(TableAction.NEXT_IN_CUP, "cup.next")
        note = " · ".join(filter(None, [_which_deal(cup), own_place(board)]))
        return plain.noting(note)._replace(main=(onward, send, *_peek(match, cup)))

    if board.others:
        plain = with_lead(plain, board)
    total = board.own_line.total(board.seat)
    caption = f"{say(f'game.{match.game.name}.name')} · {say('cup.deals', count=length)}"
    waiting = sum(len(line.entries) < length for line in board.others)
    note = say("cup.waiting", count=waiting) if waiting else own_place(board) or _which_deal(cup)
    return plain.noting(note)._replace(
        verdict=words.lead(board) or say("cup.done"),
        seal=Seal(total, figure(total), say("result.total")),
        banner="",
        main=(send,),
        others=(STANDINGS, *plain.others),
        podium=words.podium(board, caption),
    )


def _which_deal(cup: InCup) -> str:
    return say("cup.deal", number=cup.place + 1, count=cup.cup.length)


def _peek(match: Match, cup: InCup) -> tuple[Choice, ...]:
    return (words.PEEK,) if cup.board.others and cup.has_more_to_do(match) else ()
