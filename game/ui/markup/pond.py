"""Kitten Fishing's pails and packets."""

from math import ceil

from game.match.match import Match
from game.rules.cards import FACE_DOWN
from game.rules.view import View
from game.text.html import Content, Html, tag
from game.text.narration import seat_name
from game.text.pictures import drawn, likeness, use

CARDS_A_FISH = 4
# Where each fish stands in a pail, in the order that it fills: across, up, and its lean in degrees.
HEAP = (
    *((0, 3, 0), (-13, 3, -14), (13, 3, 14), (-21, 1, -30), (21, 1, 30)),
    *((-6, 12, -8), (7, 12, 10), (-18, 11, -26), (18, 11, 26)),
    *((0, 21, 3), (-12, 20, -20), (12, 20, 20), (-22, 17, -40), (22, 17, 40)),
)


def _fish_by_score(scores: tuple[int, ...]) -> dict[int, int]:
    """Return how many fish stand for each score. More cards are more fish, however close."""
    counts = {}
    fish = 0
    for score in sorted({*scores}):
        fish = max(ceil(score / CARDS_A_FISH), fish + 1 if score else 0)
        counts[score] = fish
    return counts


def pail(scores: tuple[int, ...], seat: int) -> Html:
    """Return a seat's score as a pail of fish. The leader's has a crown."""
    heap = HEAP[: _fish_by_score(scores)[scores[seat]]]
    fish = [
        use(
            "fish",
            transform=f"translate({x} {-up}) rotate({90 + lean}) scale(.7) translate(-20 -12)",
        )
        for x, up, lean in reversed(heap)
    ]
    leads = scores[seat] > max(scores[:seat] + scores[seat + 1 :])
    top = max((up for _, up, _ in heap), default=0) + 12
    crown = leads and use("crown", transform=f"translate(0 {-top}) scale(.55)")
    parts = use("pail-inside"), fish, use("pail"), crown
    return tag("svg.pail", parts, viewBox="-40 -36 80 80", aria_hidden=True)


def packets(match: Match, view: View) -> Content:
    """Return a packet for each of several children at one phone, with their kitten on it."""
    return len(match.people) > 1 and [
        tag("span", view.hand_sizes[seat] > 0 and drawn(FACE_DOWN), likeness(match, seat))
        for seat in match.people
    ]


def catches(match: Match) -> Html:
    """Return everyone's kitten and pail at the end, the fullest first."""
    scores = match.scores

    def item(seat: int) -> Html:
        name = tag("span.unseen", seat_name(match, seat), " ")
        return tag("li", likeness(match, seat), name, pail(scores, seat), tag("b", scores[seat]))

    seats = sorted(range(match.game.seats), key=lambda seat: -scores[seat])
    return tag("ol#catches", map(item, seats))
