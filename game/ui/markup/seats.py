"""The players round the table: who they are, their cards, and their last play."""

from functools import cache
from itertools import takewhile
from math import ceil

from game.match.match import Match
from game.match.series import Series, nets
from game.rules.cards import FACE_DOWN, Cards
from game.rules.game import Game
from game.rules.view import Event, View
from game.text import narration
from game.text.html import Content, Html, join, marked, tag
from game.text.pictures import FISH, drawn, portrait
from game.text.wording import named, picture, say
from game.ui.markup.counters import Counter

# These run clockwise from the bottom seat, by how many others there are.
PLACES = {
    1: ("top",),
    2: ("left", "right"),
    3: ("left", "top", "right"),
    4: ("left", "top-left", "top-right", "right"),
}
MOST_BACKS = 7
MOST_LAYERS = 10
CARDS_A_FISH = 4


def others(match: Match, bottom: int) -> dict[int, str]:
    """Return each other pile's place. In solo the other pile is the thief's."""
    count = len(match.scores)
    seats = [(bottom + ahead) % count for ahead in range(1, count)]
    return dict(zip(seats, PLACES[len(seats)], strict=True))


def seat(match: Match, seat: int, place: str, series: Series, wins: tuple[float, ...]) -> Html:
    """Draw what seldom changes. `cards` and `last_play` fill in the rest."""
    thief, game, badge = seat >= match.game.seats, match.game, None
    name = say("cast.thief") if thief else narration.seat_name(match, seat)
    standings = series.standings(game) if series.length > 1 and series.scores else []
    wins = tuple(standing.wins for standing in standings) or wins
    if standings and series.by_ledger:
        net = narration.signed(nets([one.points for one in standings])[seat], game.seats)
        badge = tag("span.wins", net, role="img", aria_label=say("ledger.stands", count=net))
    elif wins and wins[seat]:
        count = f"{wins[seat]:g}"
        badge = tag("span.wins", "★", count, role="img", aria_label=say("series.wins", count=count))
    notes = join(narration.level(match, seat), badge, by=" ")
    who = tag("span.who", tag("b", name), " ", tag("small", notes))
    haul = game.unit == "points" and (
        tag(f"span#haul-{seat}.haul", tag("i"), data_haul=seat, aria_hidden=True),
        tag(f"span#progress-{seat}.progress"),
    )
    holders = tag(f"span#cards-{seat}.cards"), haul, tag(f"span#last-{seat}.last")
    opens = match.occasion.shown_cards(match, match.progress.view(0)) is not None
    shown = opens and place != "bottom" and tag("span#open-cards")
    return tag(
        f"div#seat-{seat}.seat", portrait(match, seat), who, holders, shown, data_place=place
    )


def shown_cards(match: Match, cards: Cards) -> Html:
    pictures = map(picture, cards)
    caption = say("puzzle.flips" if match.game.flips else "puzzle.their_hand")
    return join(tag("small", caption), tag("span", pictures))


@cache
def _backs(count: int) -> Html:
    angles = (f"rotate({11 * (place - (count - 1) / 2):g})" for place in range(count))
    backs = (tag("rect", x=-7, y=-30, width=14, height=20, rx=2, transform=by) for by in angles)
    return tag("svg", backs, viewBox="-23 -32 46 28")


@cache
def _pile(seat: int, layers: int) -> Html:
    corners = [(round(1 + n % 3 * 0.8, 1), round(15 - n * 1.6, 1)) for n in range(layers)]
    look = "rect" if layers else "rect.empty"
    cards = (tag(look, x=x, y=y, width=20, height=12, rx=2) for x, y in corners or [(2, 15)])
    return tag("svg.stack", cards, viewBox="0 0 24 28", data_pile=seat)


def cards(match: Match, view: View, seat: int, is_bottom: bool, counter: Counter | None) -> Html:
    """Draw a seat's backs, its pile and its score. Chinese Ten has a haul in place of a pile."""
    game, fan = match.game, None
    if seat < game.seats and not (is_bottom or game.blind):
        held = view.hand_sizes[seat]
        parts, label = (
            (_backs(min(held, MOST_BACKS)), tag("i", held)),
            say("board.holds", count=held),
        )
        fan = tag("span.fan", parts, data_backs=seat, role="img", aria_label=label)
    score = (
        tag("dl", counter.html()) if counter else tag("b.score", view.scores[seat], data_score=seat)
    )
    if game.blind:
        return join(_fish(view, seat), score)
    layers = min(ceil(len(view.piles[seat]) / 3), MOST_LAYERS)
    return join(fan, game.unit == "cards" and _pile(seat, layers), score)


def _fish(view: View, seat: int) -> Html:
    """The leader always has one fish more than anyone, even if it leads by a single card."""
    score, others = view.scores[seat], max(view.scores[:seat] + view.scores[seat + 1 :])
    count, leads = ceil(score / CARDS_A_FISH), score > others
    if leads and count == ceil(others / CARDS_A_FISH):
        count += 1
    return tag(marked("span.fish", leads=leads), [FISH] * count, data_pile=seat)


def packets(match: Match, view: View) -> Content:
    """Children who share a phone have a packet each, under their own seal."""
    return len(match.people) > 1 and [
        tag("span", view.hand_sizes[seat] > 0 and drawn(FACE_DOWN), portrait(match, seat))
        for seat in match.people
    ]


def haul(game: Game, pile: Cards) -> list[Html]:
    """Return the scoring cards, in the order that they were taken."""
    return [tag("span", drawn(card, data_card=card)) for card in pile if game.worth((card,))]


def progress(score: int, target: int | None) -> Content:
    if not target:
        return None
    look = "progress.reached" if score >= target else "progress"
    return tag(look, value=max(score, 0), max=target, aria_hidden=True)


def last_play(match: Match, events: tuple[Event, ...]) -> Html:
    """Write a line for each card that landed, with what it took."""
    lines: list[Content] = []
    for place, landing in enumerate(events):
        if not landing.cards:
            captures = list(takewhile(lambda event: event.cards, events[place + 1 :]))
            taken = captures[0].cards[:-1] if captures and match.game.flips else ()
            worth = sum(match.game.gain(capture.cards) for capture in captures)
            lines.append(
                tag(
                    "span",
                    named(landing.card),
                    map(named, taken),
                    worth > 0 and tag("i", "+", worth),
                )
            )
    return join(lines)
