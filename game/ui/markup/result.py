"""The end of a game: the verdict and what to do next, and a sheet with all the rest."""

import re

from game.match.counting import is_graded
from game.match.match import Match
from game.match.series import places
from game.seats import people_at
from game.text.actions import TableAction
from game.text.game_details import pile, who
from game.text.html import Content, Html, join, marked, tag
from game.text.narration import figure, seat_name, signed
from game.text.pictures import character, drawn, likeness, person_portrait
from game.text.plain_ending import against_target, winning_seats
from game.text.views import Character, Choice, Ending
from game.text.widgets import Titled, button, buttons, note, row
from game.text.wording import say
from game.ui.markup import ledger, pond

CONFETTI = tag("div.confetti", [tag("i")] * 14, aria_hidden=True)
MOST_ON_THE_TABLE = 3  # Any more choices are in the sheet,
LOOKING_BACK = (TableAction.REVIEW, TableAction.ALL_CARDS)  # and so are these.


def _button(choice: Choice, css_class: str = "") -> Html:
    return button(choice.action, say(choice.key), choice.arg, css_class=css_class)


def _verdict(match: Match, words: str) -> Html:
    """A typed name is set apart, since the brush face would have only some of its characters."""
    people = [*people_at(match.players).values()]
    if match.board:
        people += (line.person for line in match.board.lines)
    names = sorted({person.name for person in people if person.name}, key=len, reverse=True)
    pieces = re.split(f"({'|'.join(map(re.escape, names))})", words) if names else [words]
    parts = (tag("span.typed", piece) if piece in names else piece for piece in pieces)
    return tag("h2#verdict", parts, tabindex=-1)


def _on_the_table(ending: Ending) -> list[Choice]:
    first = ending.choices[:MOST_ON_THE_TABLE]
    return [choice for choice in first if choice.action not in LOOKING_BACK]


def _haul(match: Match, seat: int | None) -> Content:
    if seat is None or match.game.unit != "points":
        return None
    scoring = [card for card in match.progress.view(0).piles[seat] if match.game.worth((card,))]
    cards = [tag("span", drawn(card)) for card in scoring]
    return cards and tag("div#final-haul.haul", cards, aria_hidden=True)


def _standings(match: Match, ending: Ending) -> Content:
    """Return the seats in order, with their scores. In a series, these are its figures so far."""
    game = match.game
    series = match.series_so_far
    ranks = series.places(game) if series.length > 1 else places([(n,) for n in match.scores])

    def item(seat: int) -> Html:
        name = tag("span.unseen", seat_name(match, seat), " ")
        figure = tag("b", ending.standings[seat])
        return tag(marked("li", first=ranks[seat] == 1), likeness(match, seat), name, figure)

    seats = sorted(range(game.seats), key=ranks.__getitem__)
    return game.seats > 1 and tag("ol#standings", map(item, seats))


def _shows_pails(match: Match, ending: Ending) -> bool:
    return match.game.blind and match.series.length == 1 and not ending.story


def _story(match: Match, ending: Ending) -> Content:
    """Return what lies where the hand was, with nothing that a stray tap could set off."""
    if _shows_pails(match, ending):
        return pond.catches(match)
    if ending.story:
        return ending.story
    return _standings(match, ending), _haul(match, ending.seal.seat)


def _face(match: Match, ending: Ending) -> Content:
    if ending.gift:
        return ending.gift
    if match.game.blind:
        return [likeness(match, seat) for seat in winning_seats(match)]
    if isinstance(ending.face, Character):
        return character(ending.face.name, ending.face.mood)
    return person_portrait(ending.face)


def panel(match: Match, ending: Ending) -> Html:
    first, *rest = _on_the_table(ending)
    says = isinstance(ending.face, Character) and ending.face.says
    banner = ending.banner and tag("strong.tag", ending.banner)
    verdict = _verdict(match, ending.verdict)
    aside = tag("p#aside", " · ".join(ending.notes[:1] + ending.shared_notes))
    said = says and tag("p.talk", says)
    seal = tag("span#seal", ending.seal.figure), " ", tag("small", ending.seal.label)
    holder = ending.seal.seat is not None and likeness(match, ending.seal.seat or 0)
    number = tag(marked("p#number", unseen=_shows_pails(match, ending)), holder, seal)
    details = button(TableAction.DETAILS, say("result.details"))
    grade = is_graded(match) and tag("p#grade", role="status")
    story = number, _story(match, ending)
    return join(
        tag(
            marked("header", won=ending.won),
            _face(match, ending),
            tag("div", grade, banner, verdict, aside),
        ),
        said,
        buttons(_button(first, "primary"), map(_button, rest), details),
        tag("div.story", story, tabindex=0, role="group", aria_label=say("cup.standings")),
        ending.won and CONFETTI,
    )


def _ranking(match: Match, seats: list[int]) -> Html:
    scores = match.scores
    target = match.game.goals().get("target")
    rows = []
    for seat in seats:
        place = places([(score,) for score in scores])[seat]
        over = None if target is None else (" ", tag("small", signed(scores[seat] - target)))
        head = tag("div", tag("i", place, data_rank=place), who(match, seat))
        rows.append(row(head, (tag("b", figure(scores[seat])), over)))
    return tag("table.figures.ranking", rows)


def details(match: Match, ending: Ending) -> Titled:
    """Return the sheet behind the result. A missed ending takes time, and is filled in later."""
    view = match.progress.view(0)
    seats = list(range(len(match.scores)))
    figures: Content = None
    if ending.details:
        figures = ending.details
    elif match.game.seats > 1:
        seats.sort(key=lambda seat: -match.scores[seat])
        figures = ledger.table(match) if match.series.length > 1 else _ranking(match, seats)
    piles = [pile(match, view, seat, whole=False) for seat in seats if match.game.unit == "points"]
    notes = filter(None, (*ending.notes, against_target(match), *ending.shared_notes))
    rest = [choice for choice in ending.choices if choice not in _on_the_table(ending)]
    return Titled(
        say("result.details"),
        note(" · ".join([ending.verdict, *notes])),
        figures,
        buttons(map(_button, rest)),
        (tag("div#missed"), piles),
    )
