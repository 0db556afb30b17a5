"""Writes the seats, the counters and the captions, touching only the parts that have changed."""

from game.match.turns import Turns
from game.results.total import Total
from game.rules.cards import Cards
from game.rules.view import View
from game.shared_table import markup as shared_table
from game.text.html import Content, Html, join, tag
from game.ui.browser.dom import by_id, fill, find, make
from game.ui.markup import captions, counters, pond, seats
from game.ui.markup.counters import Counter
from game.ui.table import faces
from game.views import table_text_of


class Scoreboard:
    def __init__(self, turns: Turns, total: Total) -> None:
        self.total = total
        self._turns = turns
        self._match = turns.match
        self._written: dict[str, Html] = {}
        self._hauls: dict[int, Cards] = {}
        self._turn: int | None = None
        self.refresh()

    def refresh(self) -> None:
        """Look at the match again, since the language or a level may have changed."""
        self.text = table_text_of(self._match, self._turns.shown)
        self._seating: object = None

    def write(self, id: str, *content: Content) -> None:
        if self._written.get(id) != (html := join(content)):
            self._written[id] = html
            fill(id, html)

    def write_captions(self, has_choice: bool = False) -> None:
        # Only now, since in the middle of a turn its figures would give the flip away.
        self.text = table_text_of(self._match, self._turns.shown)
        self.write("table-caption", captions.table(self._match, has_choice, self.text.caption))
        self.write("hand-caption", captions.hand(self._turns))

    def show(self, view: View) -> None:
        match = self._match
        game = self._match.game
        shown = self._counters(view)
        self.seat_everyone(over=bool(view.outcome))
        by_pile = {counter.pile: counter for counter in shown}
        for seat in range(len(view.scores)):
            at_bottom = seat == self._turns.bottom
            self.write(
                f"cards-{seat}", seats.cards(match, view, seat, at_bottom, by_pile.get(seat))
            )
            if match.is_shared:
                self._show_edge(seat, view)
            if game.unit == "points":
                self._show_haul(seat, view.piles[seat])
                self.write(f"ring-{seat}", self._ring(seat, view))
            elif game.blind:
                self.write(f"pail-{seat}", pond.pail(view.scores, seat))
        if view.turn != self._turn:
            if self._turn is not None:
                by_id(f"seat-{self._turn}").removeAttribute("aria-current")
            if view.turn is not None:
                by_id(f"seat-{view.turn}").setAttribute("aria-current", "true")
            self._turn = view.turn
            faces.glance_at(view.turn, [*seats.others(match, self._turns.bottom)])
        self.write("counters", counters.beside_hand(match, shown, self.total))
        self.write("stock", counters.stock(game, view))
        if (
            match.script
            and (open_cards := match.script.shown_cards(match.record, view)) is not None
        ):
            self.write("open-cards", seats.shown_cards(match, open_cards))
        self.write("packets", game.blind and pond.packets(match, view))

    def show_last_turns(self) -> None:
        """Only a shared table has them, and only between turns, or they would give a flip away."""
        if self._match.is_shared:
            for seat in range(self._match.game.seats):
                last = shared_table.last_play(self._match, self._turns.last_turn(seat))
                self.write(f"last-{seat}", last)

    def counters_in_words(self, view: View) -> str:
        return counters.in_words(self._match, self._counters(view), self.total)

    def seat_everyone(self, over: bool) -> None:
        match = self._match
        bottom = self._turns.bottom
        wins = self.text.wins
        series = match.series_so_far if over else match.series
        if self._seating == (bottom, series):
            return
        self._seating = (bottom, series)
        sides = seats.others(match, bottom).items()
        others = join(seats.seat(match, seat, side, series, wins) for seat, side in sides)
        you = seats.seat(match, bottom, "bottom", series, wins)
        if (others, you) != (self._written.get("others"), self._written.get("you")):
            # The seats' parts are empty again.
            self._written = {}
            self._hauls = {}
            self._turn = None
            self.write("others", others)
            self.write("you", you)
        self.show_last_turns()

    def _show_edge(self, seat: int, view: View) -> None:
        match = self._match
        may_play = seat == view.turn and seat in match.people
        self.write(f"backs-{seat}", shared_table.backs(match, self._turns.edge(seat), may_play))
        self.write(f"hand-buttons-{seat}", shared_table.hand_buttons(match, seat))

    def _show_haul(self, seat: int, pile: Cards) -> None:
        """Cards are costly to draw, so those that lie there already are left alone."""
        shown = self._hauls.get(seat, ())
        game = self._match.game
        if pile[: len(shown)] != shown:
            fill(f"haul-{seat}", seats.haul(game, pile), tag("i"))
        else:
            for card in seats.haul(game, pile[len(shown) :]):
                by_id(f"haul-{seat}").insertBefore(make(card), find(f"#haul-{seat} > i"))
        self._hauls[seat] = pile

    def _ring(self, seat: int, view: View) -> Content:
        """Return the ring that fills towards a seat's goal.

        At a visit there is one aim, and it is the player's.
        """
        aim = self.text.goal
        match = self._match
        score = view.scores[seat]
        if seat >= match.game.seats:
            return None
        if self.text.target:
            return seats.ring(score, self.text.target)
        if not aim:
            goals = sorted(match.game.goals().values())
            return seats.ring(score, next((goal for goal in goals if goal > score), goals[-1]))
        if aim.score is not None and seat in match.people:
            return seats.ring(aim.score, aim.out_of)
        return None

    def _counters(self, view: View) -> list[Counter]:
        shown = counters.of_game(self._match.game, view, self.total.best)
        if goal := self.text.target:
            return [
                *(counter for counter in shown if counter.pile is not None),
                Counter("goal", goal),
            ]
        if aim := self.text.goal:
            aim_counter = Counter("goal", aim.figure, out_of=aim.out_of, label=aim.label)
            shown = [*(counter for counter in shown if counter.name != "target"), aim_counter]
        return shown
