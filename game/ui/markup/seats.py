"""The players round the table: who they are, their scores and their cards."""

from functools import cache

from game.match.match import Match
from game.match.series import Series, nets
from game.puzzles.mode import PuzzleTry
from game.rules.cards import Cards
from game.rules.game import Game
from game.rules.view import View
from game.text import narration
from game.text.actions import TableAction
from game.text.html import Content, Html, join, marked, tag
from game.text.pictures import PORTRAIT_BOX, drawn, likeness, use
from game.text.wording import picture, say
from game.ui.markup.counters import Counter

# Play goes anticlockwise, so these begin on the bottom seat's right. By how many others there are:
SIDES = {
    1: ("top",),
    2: ("right", "left"),
    3: ("right", "top", "left"),
    4: ("right", "top-right", "top-left", "left"),
}
# In degrees:
BETWEEN_BACKS = 14
WIDEST_FAN = 76
EYELIDS = tag("svg.eyelids", use("eyelids"), viewBox=PORTRAIT_BOX, aria_hidden=True)


def others(match: Match, bottom: int) -> dict[int, str]:
    """Return each other pile's side of the table. In solo the other pile is the thief's."""
    count = len(match.scores)
    seats = [(bottom + ahead) % count for ahead in range(1, count)]
    return dict(zip(seats, SIDES[len(seats)], strict=True))


def seat(match: Match, seat: int, side: str, series: Series, wins: tuple[float, ...]) -> Html:
    """Draw what seldom changes. `cards` and `haul` fill in the rest."""
    thief = seat >= match.game.seats
    game = match.game
    badge = None
    name = say("cast.thief") if thief else narration.seat_name(match, seat)
    standings = series.standings(game) if series.length > 1 and series.scores else []
    wins = tuple(standing.wins for standing in standings) or wins
    if standings and series.by_ledger:
        net = narration.signed(nets([standing.points for standing in standings])[seat], game.seats)
        badge = tag("span.wins", net, role="img", aria_label=say("ledger.stands", count=net))
    elif wins and wins[seat]:
        count = f"{wins[seat]:g}"
        badge = tag("span.wins", "★", count, role="img", aria_label=say("series.wins", count=count))
    on_turn = match.people == [seat] and tag("span.turn", say("board.your_turn"))
    who = tag("span.who", tag("b", name), on_turn, " ", badge)
    blinks = not (thief or game.blind) and match.players[seat].computer
    figure = tag("span.figure", likeness(match, seat), blinks and EYELIDS)
    drawing = tag(f"span#ring-{seat}.ring"), figure
    # A blind game's piles lie face down, and at a shared table a resting hand would open them.
    has_piles = not (game.blind or match.is_shared)
    if has_piles:
        face = tag("button.face", drawing, aria_label=say("board.haul_of", who=name))
    else:
        face = tag("span.face", drawing)
    haul = game.unit == "points" and tag(
        f"span#haul-{seat}.haul", tag("i"), data_haul=seat, aria_hidden=True
    )
    pail = game.blind and tag(f"span#pail-{seat}.catch")
    plate = tag("div.plate", who, tag(f"span#cards-{seat}.cards"))
    opens = isinstance(match.mode, PuzzleTry)
    shown = opens and side != "bottom" and tag("span#open-cards")
    edge = match.is_shared and (
        tag(f"span#last-{seat}.last"),
        tag(f"span#hand-buttons-{seat}.hand-buttons"),
        tag(f"span#backs-{seat}.backs", role="group", aria_label=say("board.hand_of", who=name)),
    )
    return tag(
        f"div#seat-{seat}.seat",
        face,
        pail,
        plate,
        haul,
        shown,
        edge,
        data_side=side,
        data_edge=seat if match.is_shared else None,
        data_action=TableAction.PILES if has_piles else None,
    )


def shown_cards(match: Match, cards: Cards) -> Html:
    pictures = map(picture, cards)
    caption = say("puzzle.flips" if match.game.flips else "puzzle.their_hand")
    return join(tag("small", caption), tag("span", pictures))


@cache
def _backs(count: int) -> Html:
    step = min(BETWEEN_BACKS, WIDEST_FAN / max(count - 1, 1))
    backs = []
    for index in range(count):
        turned = f"rotate({step * (index - (count - 1) / 2):.1f})"
        backs.append(tag("rect", x=-7, y=-26, width=14, height=20, rx=2, transform=turned))
    return tag("svg", backs, viewBox="-22 -28 44 28")


def cards(match: Match, view: View, seat: int, is_bottom: bool, counter: Counter | None) -> Html:
    """Draw a seat's score, and another's backs. Where hands can differ in size, it has a number."""
    game = match.game
    fan = None
    if seat < game.seats and not (is_bottom or game.blind):
        held = view.hand_sizes[seat]
        parts = _backs(held), game.unit == "cards" and tag("i", held)
        label = say("board.holds", count=held)
        fan = tag("span.fan", parts, data_backs=seat, role="img", aria_label=label)
    if counter:
        return tag("dl", counter.html())
    return join(tag("b.score", view.scores[seat], data_score=seat), fan)


def haul(game: Game, pile: Cards) -> list[Html]:
    """Return the scoring cards, in the order that they were taken."""
    return [tag("span", drawn(card, data_card=card)) for card in pile if game.worth((card,))]


def ring(score: int, target: int | None) -> Content:
    """Draw a ring that fills clockwise from the top, and is whole at the target."""
    if not target or score <= 0:
        return None
    circle = tag(
        marked("circle", reached=score >= target),
        r=45,
        pathLength=target,
        stroke_dasharray=f"{score} {target}",
        transform="rotate(-90)",
    )
    return tag("svg", circle, viewBox="-50 -50 100 100", aria_hidden=True)
