"""A board's lines, each opening to where that game parted from the player's."""

from game.boards.board import Board, Standing
from game.boards.comparison import Turn, partings, turns
from game.boards.entries import Mark
from game.boards.lines import Line
from game.boards.words import PEEK, name_of
from game.match.match import Match
from game.people import Person, told_apart
from game.text.html import Content, Html, join, tag
from game.text.names import person_name
from game.text.narration import figure, signed
from game.text.pictures import person_portrait
from game.text.widgets import (
    Titled,
    button,
    head_row,
    note,
    row,
)
from game.text.wording import named, say, sentences


def _partings(ours: list[Turn], theirs: list[Turn], name: str) -> Content:
    def cell(turn: Turn) -> Content:
        return named(turn.card), " ", tag("small", signed(turn.gain))

    if not (parted := partings(ours, theirs)):
        return note(say("invite.same"))
    rows = (row(say("invite.turn", number=n + 1), cell(ours[n]), cell(theirs[n])) for n in parted)
    return tag("table.figures", head_row(say("seat.you"), name), rows), note(say("invite.parted"))


def heading(standing: Standing, standings: list[Standing], remark: str = "") -> Content:
    """Draw a line's place, face, name, marks and total."""
    line, deals = standing.line, len(next(one for one in standings if one.is_own).line.entries)
    if line.has(Mark.SECOND_TRY, deals):
        remark = f"{remark} {say('invite.second_try')}"
    elif line.has(Mark.ASSISTED, deals):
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


def lines(match: Match, board: Board) -> Html:
    standings = board.standings()

    def turns_of(line: Line) -> list[Turn]:
        return turns(match.record._replace(moves=line.entries[0].moves), board.seat)

    def item(standing: Standing) -> Html:
        head, points = heading(standing, standings), standing.total
        if standing.is_own:
            return tag("li.own", tag("div", head), data_entry="", data_points=points)
        compared = _partings(ours, turns_of(standing.line), name_of(standing, standings))
        details = tag("details", tag("summary", head), compared)
        return tag("li", details, data_entry="", data_points=points)

    ours = turns_of(board.own_line)
    return join(reminder(), tag("ol#board.board", map(item, standings)))


def reminder() -> Html:
    return tag("p.note.reminder", say("invite.open_each"))


def peek_button(board: Board) -> Content:
    return bool(board.others) and button(PEEK.does, say(PEEK.key))


def peek(board: Board, length: int) -> Titled:
    """Return everyone's total, for someone who hasn't played. It names no card."""
    people = told_apart([line.person for line in board.lines])

    def item(line: Line, person: Person) -> Html:
        name = say("seat.you") if person.id == board.owner.id else person_name(person, people)
        who = tag("span.name", name, " ", tag("small", part_way(line, length)))
        total = bool(line.entries) and tag("b", figure(line.total(board.seat)))
        return tag("li", tag("div", person_portrait(person), who, total))

    totals = tag("ol#totals.board", map(item, board.lines, people))
    return Titled(say("cup.standings"), reminder(), totals)


def part_way(line: Line, length: int) -> str:
    played = len(line.entries)
    return say("cup.part_way", played=played, count=length) if played < length else ""


def welcome(sender: str) -> str:
    """Return the notice that a board opens with."""
    return sentences(sender and say("invite.from", who=sender), say("invite.welcome"))
