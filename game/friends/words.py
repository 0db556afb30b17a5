"""What is said of a game by link, at the table and in the chat."""

from dataclasses import replace
from itertools import takewhile

from game.friends.people import sender
from game.match.by_link import ByLink
from game.match.match import Match
from game.seats import seen_from
from game.text import narration
from game.text.narration import seat_name
from game.text.wording import say, sentences


def what_to_do(match: Match, mode: ByLink) -> str:
    """Return the next step for whoever has yet to move. WeChat drops the words sent with a link."""
    if match.over:
        return ""
    seat = sender(match) if mode.sent >= 0 else None  # Nobody invites whoever dealt.
    invited = "" if seat is None else say("invite.from", who=seat_name(match, seat))
    has_to_move = mode.asking or match.turn in match.people
    return sentences(invited, say("friend.about") if has_to_move else "")


def parting_turn(match: Match, mode: ByLink) -> str:
    """Say who played what where this game parted from its other version, if it has one."""
    moves = mode.parted_at
    if moves is None or moves >= len(match.record.moves):
        return ""
    events = match.progress.events(moves + 1)
    return narration.turn(match, tuple(takewhile(lambda event: event.kind != "flipped", events)))


def disclosures(match: Match, mode: ByLink) -> str:
    """Say who has seen what they shouldn't have."""
    told = []
    for key, counts in (
        ("friend.took_back", mode.take_backs),
        ("friend.changed_seats", mode.seat_changes),
    ):
        if names := [seat_name(match, seat) for seat, count in enumerate(counts) if count]:
            told.append(say(key, who=say("comma").join(names)))
    return " · ".join(told)


def turn_text(match: Match, mode: ByLink) -> str:
    """Tell the group what has happened since the sender's turn began, and who is next."""
    told = replace(match, players=seen_from(match.players, None))
    made = len(match.record.moves)
    turn = match.turn
    turns = range(max(match.decisions(), default=made) + 1, made + 1)
    parts = [narration.turn(told, match.progress.events(moves)) for moves in turns]
    parts.append(disclosures(told, mode))
    if made < match.game.seats:
        parts.insert(0, say("friend.come", game=say(f"game.{match.game.name}.name")))
    if turn is None:
        scores = (f"{seat_name(told, seat)} {score}" for seat, score in enumerate(match.scores))
        ending = f"{narration.verdict(told)} · {' : '.join(scores)}"
    elif len(match.friends) == 1 and not match.players[turn].name:
        ending = say("friend.your_go")
    else:
        ending = say("friend.go", who=seat_name(told, turn))
    return f"{sentences(*parts)}\n{ending}".strip()
