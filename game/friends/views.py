"""The heading, table and result of a game by link."""

from game.friends.words import disclosures, parting_turn, what_to_do
from game.match.by_link import ByLink
from game.match.match import Match
from game.text.actions import Action, TableAction
from game.text.messages import run_together
from game.text.narration import seat_name
from game.text.views import Choice, Ending, Heading, TableText
from game.text.wording import say

CHANGE_SEAT = Choice(TableAction.CHANGE_SEAT, "friend.change_seat", icon="people")
COPY = Choice(Action.COPY, "share.copy", TableAction.SEND)
QR_CODE = Choice(TableAction.QR_CODE, "friend.qr")


def heading(plain: Heading, match: Match, by_link: ByLink) -> Heading:
    if by_link.asking:
        status = "friend.who"
    elif match.is_unsent:
        status = "friend.to_send"
    elif match.over:
        status = ""
    else:
        status = "friend.yours" if match.turn in match.people else "friend.theirs"
    urgent = status not in ("", "friend.theirs")
    return plain.tagged(_version(match, by_link))._replace(
        status=status and say(status), urgent=urgent
    )


def table_text(plain: TableText, match: Match, by_link: ByLink) -> TableText:
    caption = run_together([_version(match, by_link), disclosures(match, by_link)], " · ")
    if not (caption or match.decisions()):
        caption = what_to_do(match, by_link)
    more = () if by_link.asking else (CHANGE_SEAT,)
    return plain._replace(caption=caption, wins=by_link.wins, more=more)


def ending(plain: Ending, match: Match, by_link: ByLink) -> Ending:
    wins = enumerate(by_link.wins_after(match.progress))
    tally = " : ".join(f"{seat_name(match, seat)} {count}" for seat, count in wins)
    main: tuple[Choice, ...] = (Choice(TableAction.SEND, "friend.send_last"),)
    if not match.is_unsent:
        rematch = Choice(TableAction.PLAY_AGAIN, "friend.rematch")
        main = (rematch, Choice(TableAction.SEND, "friend.send_again"))
    disclosed = disclosures(match, by_link)
    return plain.noting(say("friend.tally", tally=tally))._replace(
        shared_notes=(disclosed,) if disclosed else (),
        main=main,
        others=(COPY, QR_CODE, *plain.others),
    )


def _version(match: Match, by_link: ByLink) -> str:
    turn = parting_turn(match, by_link)
    return turn and say("friend.version", turn=turn)
