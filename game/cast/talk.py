"""When a character speaks, and of what. It is told only the events that everyone has seen."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from game.rules.cards import Card
from game.rules.view import Event

Mood = Literal["calm", "glad", "sad", "amazed"]
MOODS: dict[str, Mood] = {
    "ace_lost": "sad",
    "fed": "glad",
    "lucky": "glad",
    "your_luck": "amazed",
    "long": "glad",
    "your_long": "amazed",
}
MOST_IN_A_GAME = 3
TURNS_BETWEEN = 6
WORTH_THANKS = 10
LUCKY_POINTS = 20
LONG_ROW = 7


class Remark(NamedTuple):
    moves: int  # made before it
    seat: int
    topic: str


def _topics(
    events: Sequence[Event], laid: dict[Card, Event], speakers: list[int], in_points: bool
) -> Iterator[tuple[int, str]]:
    """Yield each speaker that has something to say of a turn, with its topic."""
    mover = events[0].seat
    own = mover in speakers
    listeners = [seat for seat in speakers if seat != mover]
    if not in_points:
        if sum(len(event.cards) for event in events) >= LONG_ROW:
            yield from [(mover, "long")] if own else ((seat, "your_long") for seat in listeners)
        return
    for landing, capture in pairwise(events):
        for source in (laid[card] for card in capture.cards if card in laid):
            if source.card in ("AH", "AD") and source.seat in listeners:
                yield source.seat, "ace_lost"
            given = source.kind == landing.kind == "played" and source.seat not in speakers
            if own and given and source.card[1] in "HD" and capture.worth >= WORTH_THANKS:
                yield mover, "fed"
        if landing.kind == "flipped" and capture.worth >= LUCKY_POINTS:
            yield from [(mover, "lucky")] if own else ((seat, "your_luck") for seat in listeners)


def remarks(turns: Sequence[Sequence[Event]], speakers: list[int], in_points: bool) -> list[Remark]:
    """Return all that has been said in these turns. No topic comes up twice."""
    said: list[Remark] = []
    laid: dict[Card, Event] = {}
    for moves, events in enumerate(turns, 1):
        rested = not said or moves - said[-1].moves >= TURNS_BETWEEN
        if rested and len(said) < MOST_IN_A_GAME:
            topics = _topics(events, laid, speakers, in_points)
            fresh = [topic for topic in topics if all(topic[1] != old.topic for old in said)]
            said += (Remark(moves, *remark) for remark in fresh[:1])
        laid |= {event.card: event for event in events if not event.cards}
    return said
