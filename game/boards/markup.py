"""A board's lines, each opening to where that game parted from the player's."""

from game.boards.board import IN_A_LINK, Board
from game.boards.comparison import Turn, partings, turns
from game.boards.entries import Entry
from game.boards.words import entry_name
from game.match.match import Match
from game.text.actions import Action, TableAction
from game.text.html import Content, Html, join, tag
from game.text.narration import figure, signed
from game.text.widgets import (
    Titled,
    button,
    head_row,
    note,
    question,
    row,
)
from game.text.wording import named, say


def _partings(ours: list[Turn], theirs: list[Turn], name: str) -> Content:
    def cell(turn: Turn) -> Content:
        return named(turn.card), " ", tag("small", signed(turn.gain))

    if not (parted := partings(ours, theirs)):
        return note(say("invite.same"))
    rows = (row(say("invite.turn", number=n + 1), cell(ours[n]), cell(theirs[n])) for n in parted)
    return tag("table.figures", head_row(say("seat.you"), name), rows), note(say("invite.parted"))


def lines(match: Match, board: Board) -> Html:
    (own, entries), seat = board.standings(match), match.first_person
    ours = turns(match.record, seat)

    def line(entry: Entry) -> Html:
        score, name = (
            entry.scores[seat],
            say("seat.you") if entry == own else entry_name(entry),
        )
        place = 1 + sum(other.scores[seat] > score for other in entries)
        mark = "invite.assisted" if entry.assisted else ""
        if entry.second_try:
            mark = "invite.second_try"
        who = tag("span", name, mark and (" ", tag("small", say(mark))))
        head = tag("i", place, data_rank=place), who, tag("b", figure(score))
        if entry == own:
            return tag("li.own", tag("div", head), data_entry="", data_points=score)
        compared = _partings(ours, turns(match.record._replace(moves=entry.moves), seat), name)
        details = tag("details", tag("summary", head), compared)
        return tag("li", details, data_entry="", data_points=score)

    alone, crowded = len(entries) == 1, len(entries) > IN_A_LINK
    about = say("invite.waiting") if alone else crowded and say("invite.limit", count=IN_A_LINK)
    return join(tag("ol#board", map(line, entries)), about and note(about))


def welcome() -> tuple[Content, Content]:
    """Return the notice that a board opens with, and its button."""
    return say("invite.welcome"), button(TableAction.ASK_CLAIM, say("invite.played"))


def ask_claim(board: Board) -> Titled:
    """The lines are in the order of their names, which tells nothing of their scores."""

    def choice(entry: Entry) -> Html:
        words = entry_name(entry), entry.second_try and tag("small", say("invite.second_try"))
        return button(TableAction.CONFIRM_CLAIM, words, entry.packed, look="ribbon")

    return Titled(
        say("invite.played"),
        note(say("invite.which")),
        map(choice, sorted(board.entries, key=entry_name)),
    )


def confirm_claim(entry: Entry) -> Titled:
    who = entry_name(entry)
    return question(
        say("invite.played"),
        tag("p", say("invite.sure", who=who)),
        decline=button(Action.CLOSE, say("invite.not_me"), look="primary"),
        confirm=button(TableAction.CLAIM, say("invite.is_me", who=who), entry.packed),
    )
