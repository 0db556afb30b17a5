"""Writes the seats, the counters and the stock, touching only the parts that have changed."""

from game.match import challenge
from game.match.puzzles.attempt import Attempt
from game.match.turns import Turns
from game.rules.cards import FACE_DOWN
from game.rules.view import View
from game.storage.totals import Total
from game.text import narration
from game.text.markup import FISH, KITTEN, face
from game.ui.browser.dom import by_id
from game.ui.table import seats
from game.ui.table.counters import COUNTERS, Counter, counter_html, meter, results
from game.ui.wording import say


class Scoreboard:
    def __init__(self, turns: Turns, total: Total) -> None:
        self.total = total
        self.par: int | None = None  # until it has been worked out
        match = turns.match
        self.rival = challenge.turns(match, match.challenge) if match.challenge else []
        self._turns = turns
        self._written: dict[str, str] = {}
        self._seating: object = None
        self._turn: int | None = None

    def write(self, id: str, html: str) -> None:
        if self._written.get(id) != html:
            self._written[id] = by_id(id).innerHTML = html

    def reseat(self) -> None:
        """Look at the seats again: the language or a level may have changed."""
        self._seating = None

    def show(self, view: View) -> None:
        match, bottom = self._turns.match, self._turns.bottom
        game = match.game
        self.seat_everyone(over=bool(view.outcome))
        counters = self._counters(view)
        by_pile = {counter.pile: counter for counter in counters}
        for seat in range(len(view.scores)):
            html = seats.cards(match, view, seat, seat == bottom, by_pile.get(seat))
            self.write(f"cards-{seat}", html)
        if view.turn != self._turn:
            if self._turn is not None:
                by_id(f"seat-{self._turn}").removeAttribute("aria-current")
            if view.turn is not None:
                by_id(f"seat-{view.turn}").setAttribute("aria-current", "true")
            self._turn = view.turn

        html = "".join(counter_html(counter) for counter in counters if counter.pile is None)
        self.write("counters", f"<dl>{html}</dl>{self._series()}{self._results()}")
        if isinstance(match, Attempt):
            self.write("open-cards", seats.open_cards(match, view))
        has_meter = game.seats == 1 and not isinstance(match, Attempt)
        self.write("goals", meter(game, view.scores[0]) if has_meter else "")
        if game.blind:
            self.write("stock", KITTEN)
            self.write("scenery", FISH * 3)
        else:
            self.write("stock", _stock(view) if game.flips else "")

    def show_last_plays(self) -> None:
        """What each other seat has done since the bottom one moved."""
        match, plays = self._turns.match, self._turns.last_plays()
        for seat in seats.others(match, self._turns.bottom):
            self.write(f"last-{seat}", seats.last_play(match, plays.get(seat, ())))

    def seat_everyone(self, over: bool) -> None:
        match, bottom = self._turns.match, self._turns.bottom
        series = match.tally if over else match.series
        if self._seating == (bottom, series):
            return
        self._seating = (bottom, series)
        places = seats.others(match, bottom).items()
        html = {
            "others": "".join(seats.seat(match, seat, place, series) for seat, place in places),
            "you": seats.seat(match, bottom, "bottom", series),
        }
        if not html.items() <= self._written.items():
            self._written, self._turn = {}, None  # the seats' own parts are empty again
            for id, part in html.items():
                self.write(id, part)
        self.show_last_plays()

    def _counters(self, view: View) -> list[Counter]:
        match = self._turns.match
        counters = COUNTERS[match.game.name](match.game, view, self.total)
        if isinstance(match, Attempt) and match.game.flips:
            piles = [counter for counter in counters if counter.pile is not None]
            return [*piles, Counter("goal", match.puzzle.goal)]
        if match.has_par:
            counters.append(Counter("par", self.par or "…"))
        if match.challenge:  # only after as many flips as the player has seen
            flips = len(self.rival) - view.stock_size
            score, who = (
                self.rival[flips - 1].score if flips else 0,
                narration.challenger(say.text, match.challenge),
            )
            counters.append(Counter("rival", score, who=who))
        return counters

    def _series(self) -> str:
        series = self._turns.match.series
        words = say.html("series.game", number=len(series.scores) + 1, count=series.length)
        return f"<p>{words}</p>" if series.length > 1 else ""

    def _results(self) -> str:
        """They are one person's, so with several people they carry that name."""
        match = self._turns.match
        if match.game.unit == "points" or isinstance(match, Attempt):
            return ""
        html = f"<dl>{''.join(map(counter_html, results(self.total)))}</dl>"
        if len(match.people) < 2:
            return html
        who = narration.seat_name(say.text, match, match.first_person)
        return f"<p>{say.html('board.whose', who=who)}</p>{html}"


def _stock(view: View) -> str:
    size = view.stock_size
    html = f'<span class="card{"" if size else " spent"}">{face(FACE_DOWN) if size else ""}</span>'
    html += f"<small>{say.html('board.stock', count=size)}</small>"
    if view.bottom:
        html += f'<small id="bottom">{say.html("board.bottom", card=view.bottom)}</small>'
    return html
