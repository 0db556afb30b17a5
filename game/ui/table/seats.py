"""The people round the table, as HTML: who they are, their cards, and their last play."""

from html import escape

from game.match.cast import characters
from game.match.match import Match
from game.match.puzzles.attempt import Attempt
from game.match.series import Series, nets
from game.rules.view import Event, View
from game.text import narration
from game.text.markup import portrait
from game.ui.table.counters import Counter, counter_html
from game.ui.wording import say

# Clockwise from the bottom seat, by how many others there are.
PLACES = {
    1: ("top",),
    2: ("left", "right"),
    3: ("left", "top", "right"),
    4: ("left", "top-left", "top-right", "right"),
}
MOST_BACKS = 7
MOST_LAYERS = 10


def others(match: Match, bottom: int) -> dict[int, str]:
    """Each other pile's place. In solo that is the thief's."""
    count = len(match.scores)
    seats = [(bottom + ahead) % count for ahead in range(1, count)]
    return dict(zip(seats, PLACES[len(seats)], strict=True))


def seat(match: Match, seat: int, place: str, series: Series) -> str:
    """What seldom changes. `cards` and `last_play` fill in the rest."""
    name, notes = narration.seat_name(say.text, match, seat), []
    if seat >= match.game.seats:
        name = say.text("cast.thief")
    elif seat in characters(match.players) and not match.game.blind:
        notes.append(say.html(f"level.{match.players[seat].kind}"))
    standing = series.standings(match.game) if series.length > 1 and series.scores else None
    if standing and series.by_ledger:
        net = narration.signed(nets([one.points for one in standing])[seat], match.game.seats)
        notes.append(_badge(say.html("ledger.stands", count=net), net))
    elif wins := standing[seat].wins if standing else match.wins[seat] if match.wins else 0:
        notes.append(_badge(say.html("series.wins", count=f"{wins:g}"), f"★{wins:g}"))
    shows_cards = isinstance(match, Attempt) and place != "bottom"
    shown = '<span id="open-cards"></span>' if shows_cards else ""
    return (
        f'<div class="seat" id="seat-{seat}" data-place="{place}">{portrait(match, seat)}'
        f'<span class="who"><b>{escape(name)}</b> <small>{" ".join(notes)}</small></span>'
        f'<span class="cards" id="cards-{seat}"></span>'
        f'<span class="last" id="last-{seat}"></span>{shown}</div>'
    )


def open_cards(attempt: Attempt, view: View) -> str:
    cards = attempt.open_cards(view)
    caption = say.html("puzzle.flips" if attempt.game.flips else "puzzle.their_hand")
    pictures = "".join(say.picture(card, kind="small") for card in cards)
    return f"<small>{caption}</small><span>{pictures}</span>"


def _badge(label: str, text: str) -> str:
    return f'<span class="wins" role="img" aria-label="{label}">{text}</span>'


def _fan(seat: int, held: int) -> str:
    shown = min(held, MOST_BACKS)
    backs = "".join(
        f'<rect x="-7" y="-30" width="14" height="20" rx="2" '
        f'transform="rotate({11 * (place - (shown - 1) / 2):g})"/>'
        for place in range(shown)
    )
    label = say.html("board.holds", count=held)
    return (
        f'<span class="fan" data-backs="{seat}" role="img" aria-label="{label}">'
        f'<svg viewBox="-23 -32 46 28">{backs}</svg><i>{held}</i></span>'
    )


def _pile(seat: int, cards: int) -> str:
    layers = min(-(-cards // 3), MOST_LAYERS)
    rects = "".join(
        f'<rect x="{1 + layer % 3 * 0.8:g}" y="{15 - layer * 1.6:g}" '
        'width="20" height="12" rx="2"/>'
        for layer in range(layers)
    )
    empty = '<rect class="empty" x="2" y="15" width="20" height="12" rx="2"/>'
    return f'<svg class="stack" viewBox="0 0 24 28" data-pile="{seat}">{rects or empty}</svg>'


def cards(match: Match, view: View, seat: int, is_bottom: bool, counter: Counter | None) -> str:
    """A seat's fan of backs, its pile and its score. In a blind game the packet is the pile."""
    if match.game.blind:
        fan, pile = "", _pile(seat, view.hand_sizes[seat])
    else:
        holds = seat < match.game.seats and not is_bottom
        fan = _fan(seat, view.hand_sizes[seat]) if holds else ""
        pile = _pile(seat, len(view.piles[seat]))
    if counter:
        return f"{fan}{pile}<dl>{counter_html(counter)}</dl>"
    return f'{fan}{pile}<b class="score" data-score="{seat}">{view.scores[seat]}</b>'


def last_play(match: Match, events: tuple[Event, ...]) -> str:
    """A line for each card that landed, with what it took."""
    lines: list[tuple[Event, list[Event]]] = []
    for event in events:
        if event.cards:
            lines[-1][1].append(event)
        else:
            lines.append((event, []))
    html = ""
    for landing, captures in lines:
        line = say.named(landing.card)
        if captures and match.game.unit == "points":
            line += say.named(captures[0].cards[0])
        if worth := sum(match.game.gain(capture.cards) for capture in captures):
            line += f"<i>+{worth}</i>"
        html += f"<span>{line}</span>"
    return html
