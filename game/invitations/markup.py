"""A board's lines."""

from game.invitations.words import PEEK, name_of
from game.leaderboard.entries import EntryFlag
from game.leaderboard.leaderboard import Leaderboard, Standing
from game.leaderboard.lines import Line
from game.match.match import Match, board_of
from game.people import Person, told_apart
from game.storage.profile import Profile
from game.text.actions import TableAction
from game.text.html import Content, Html, join, marked, tag
from game.text.names import person_name
from game.text.narration import figure
from game.text.opened import Notice, Opened
from game.text.pictures import person_portrait
from game.text.widgets import (
    Titled,
    button,
    buttons,
)
from game.text.wording import say, sentences


def heading(standing: Standing, standings: list[Standing], remark: str = "") -> Content:
    """Draw a line's place, face, name, marks and total."""
    line = standing.line
    deals = len(next(standing for standing in standings if standing.is_own).line.entries)
    if line.has(EntryFlag.SECOND_TRY, deals):
        remark = f"{remark} {say('invite.second_try')}"
    elif line.has(EntryFlag.ASSISTED, deals):
        remark = f"{remark} {say('invite.assisted')}"
    who = name_of(standing, standings), remark and (" ", tag("small", remark.strip()))
    place = tag("i", standing.place or "–", data_rank=standing.place or 0)
    total = tag("b", figure(standing.total))
    return (
        deals > 0 and place,
        person_portrait(standing.person),
        tag("span.name", who),
        deals > 0 and total,
    )


def lines(board: Leaderboard) -> Html:
    standings = board.standings()

    def item(standing: Standing) -> Html:
        head = tag("div", heading(standing, standings))
        return tag(
            marked("li", own=standing.is_own), head, data_entry="", data_points=standing.total
        )

    return join(reminder(), tag("ol#board.board", map(item, standings)))


def reminder() -> Html:
    return tag("p.note.reminder", say("invite.open_each"))


def peek_button(board: Leaderboard) -> Content:
    return bool(board.others) and button(PEEK.action, say(PEEK.key))


def peek(board: Leaderboard) -> Titled:
    """Return everyone's total, for someone who hasn't played. It names no card."""
    people = told_apart([line.person for line in board.lines])

    def item(line: Line, person: Person) -> Html:
        name = say("seat.you") if person.id == board.owner.id else person_name(person, people)
        who = tag("span.name", name, " ", tag("small", part_way(line, board.length)))
        total = bool(line.entries) and tag("b", figure(line.total(board.seat)))
        return tag("li", tag("div", person_portrait(person), who, total))

    totals = tag("ol#totals.board", map(item, board.lines, people))
    return Titled(say(PEEK.key), reminder(), totals)


def part_way(line: Line, length: int) -> str:
    played = len(line.entries)
    return say("cup.part_way", played=played, count=length) if played < length else ""


def opened(
    profile: Profile, match: Match, sender: Person | None, what_to_do: str, is_own: bool = False
) -> Opened:
    """Return the match with what its link opens with. WeChat drops the words sent with a link.

    It `is_own` if the player has just made it, and so knows what it is.
    """
    board = board_of(match)
    peek = not match.over and peek_button(board)
    who = person_name(sender) if sender else ""
    if board.own_line.entries or match.decisions():
        news = Notice(say("invite.news", who=who), peek, passes=True) if sender else None
        return Opened(match, news)
    if board.was_sent and not board.others:
        return Opened(match)
    invited = say("invite.from", who=who) if sender else ""
    if is_own or profile.has_played():
        return Opened(match, Notice(sentences(invited, what_to_do), peek))
    return Opened(match, welcome=_welcome(match, sender, invited, peek))


def _welcome(match: Match, sender: Person | None, invited: str, peek: Content) -> Html:
    title = tag(
        "h2#welcome-title",
        invited or say("cup.name"),
        tabindex=-1,
        aria_describedby="welcome-about",
    )
    about = tag("p#welcome-about", say("welcome.about"))
    start = button(TableAction.START, say("welcome.start"), css_class="primary")
    lesson = "first" if match.game.flips else match.game.name
    learn = button(f"#/learn/{lesson}?back={match.id}", say("lesson.offer"))
    heading = tag("header", sender and person_portrait(sender), tag("div", title, about))
    return join(heading, buttons(start, learn, peek))
