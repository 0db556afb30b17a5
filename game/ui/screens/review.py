"""The review of a finished game: where the result came from, and each move beside Expert's."""

from html import escape
from itertools import pairwise

from game.match.match import Match
from game.players import coach, hints
from game.players.coach import Decision
from game.text import narration
from game.text.narration import signed
from game.ui import coaching, sheet
from game.ui.actions import Action, TableAction
from game.ui.browser.dom import by_id, document, find
from game.ui.pace import Pace
from game.ui.widgets import button, buttons
from game.ui.wording import say

WORST_SHOWN = 3


class Review:
    def __init__(self, match: Match, seat: int, decisions: list[Decision]) -> None:
        self.match = match
        self.seat = seat
        self.decisions = decisions
        self.place = 0

    def page(self) -> str:
        match, unit = self.match, self.match.game.unit
        worst = map(self.decisions.index, coach.mistakes(self.decisions)[:WORST_SHOWN])
        costly = "".join(
            button(TableAction.REVIEW_JUMP, self._judgement(place), place, look="ribbon")
            for place in worst
        )
        people = (
            button(TableAction.REVIEW, escape(narration.seat_name(say.text, match, seat)), seat)
            for seat in match.people
            if seat != self.seat
        )
        retry = button(TableAction.RETRY, say.html("review.retry"), look="primary")
        steps = (
            button(TableAction.REVIEW_STEP, say.html("review.earlier"), -1),
            button(TableAction.REVIEW_STEP, say.html("review.later"), 1),
            retry if match.mode.replays else "",
        )
        return (
            f'<p class="note">{say.html(f"review.about_{unit}")}</p>{self._account()}'
            f"<h3>{say.html('review.costly')}</h3>{costly or say.html('review.faultless')}"
            f'<h3>{say.html(f"review.graph_{unit}")}</h3><div id="step" aria-live="polite"></div>'
            f'<div class="buttons" id="steps">{"".join((*steps, *people))}</div>'
            f'<p class="note">{say.html("sheet.counting")}</p>'
        )

    def show_step(self, place: int) -> None:
        self.place = place = max(0, min(place, len(self.decisions) - 1))
        view = self.match.view(self.seat, self.decisions[place].moves)
        zones = (("example.table", view.table), ("game.ten.hand", view.hand))
        cards = "".join(
            f'<div class="pile"><h3>{say.html(caption)}</h3>{say.strip(cards)}</div>'
            for caption, cards in zones
            if cards
        )
        by_id("step").innerHTML = f"{self._graph()}<p>{self._judgement(place)}</p>{cards}"

    def _judgement(self, place: int) -> str:
        moves, played, better, expected, cost, exact = self.decisions[place]
        game, view = self.match.game, self.match.view(self.seat, moves)
        facts = {"number": place + 1, "card": played.card, "other": better.card}
        if cost < coach.NOTICEABLE:
            return say.html("review.fine", **facts)
        if exact:
            leads = {"best": signed(round(expected)), "own": signed(round(expected - cost))}
            verdict = say.html("review.exact", **facts, **leads)
        elif better.card == played.card:
            facts["other"] = view.moves[better][0]
            verdict = say.html("review.other_capture", **facts, count=f"{cost:.1f}")
        else:
            verdict = say.html("review.mistake", **facts, count=f"{cost:.1f}")
        key, reason = hints.reason(game, view, better)
        return f"{verdict} <small>{say.html(key, **reason)}</small>"

    def _points_rows(self) -> dict[str, str]:
        game = self.match.game
        parts = coach.account(game, self.decisions, self.match.view(self.seat))
        return {
            say.html("review.usual"): str(parts.usual),
            say.html("review.deal"): signed(parts.deal),
            say.html("review.flips_and_others" if game.seats > 1 else "review.flips"): signed(
                parts.luck
            ),
            say.html("review.play"): signed(parts.play),
            say.html("review.points"): f"<b>{sum(parts)}</b>",
        }

    def _cards_rows(self) -> dict[str, str]:
        """Estimates here look only a few turns ahead, so they can't be added up."""
        end = self.match.view(self.seat)
        mine, lead = end.scores[self.seat], coach.standing(self.match.game, end)
        rows = {
            say.html("review.collected"): str(mine),
            say.html("review.best_other"): str(mine - lead),
            say.html("review.cards"): f"<b>{signed(lead)}</b>",
        }
        for number, decision in enumerate(self.decisions, 1):
            if decision.exact:
                return rows | {
                    say.html("review.solved", number=number): signed(round(decision.expected))
                }
        return rows

    def _account(self) -> str:
        rows = self._points_rows() if self.match.game.unit == "points" else self._cards_rows()
        cells = (f"<tr><th>{k}</th><td>{v.replace('-', '−')}</td></tr>" for k, v in rows.items())
        return f'<table class="figures">{"".join(cells)}</table>'

    def _graph(self) -> str:
        game = self.match.game

        def standing(moves: int) -> int:
            return coach.standing(game, self.match.view(self.seat, moves))

        values = [
            d.expected if game.unit == "points" else standing(d.moves) for d in self.decisions
        ]
        values.append(standing(-1))
        low, high = round(min(values)) - 1, round(max(values)) + 1

        def y(value: float) -> int:
            return round(100 - 92 * (value - low) / (high - low))

        points = [(f"{9 + 89 * n / (len(values) - 1):.1f}%", y(v)) for n, v in enumerate(values)]
        marks = [
            f'<line class="rule" x1="9%" x2="98%" y1="{y(edge)}" y2="{y(edge)}"/>'
            f'<text y="{y(edge) + 4}">{edge}</text>'
            for edge in (low, high)
        ]
        marks += (
            f'<line x1="{a}" y1="{b}" x2="{c}" y2="{d}"/>' for (a, b), (c, d) in pairwise(points)
        )
        marks.append('<circle cx="{}" cy="{}" r="5"/>'.format(*points[self.place]))
        label = f'role="img" aria-label="≈ {values[self.place]:.0f}"'
        return f'<svg class="graph" {label}>{"".join(marks)}</svg>'


_open: list[Review] = []  # the one in the sheet


async def show(match: Match, seat: int | None, pace: Pace) -> None:
    """By default, for the first person."""
    if seat is None:
        seat = match.people[0] if match.people else 0
    title = say.html("review.title")
    if len(match.people) > 1:
        title += " · " + escape(narration.seat_name(say.text, match, seat))
    bar = '<progress id="reviewed" value="0"></progress>'
    cancel = buttons(button(Action.CLOSE, say.html("review.cancel")))
    sheet.show(title, f"<label>{say.html('review.working')}{bar}</label>{cancel}")

    def progress(share: float) -> bool:
        if waiting := sheet.is_open() and document.getElementById("reviewed"):
            waiting.setAttribute("value", str(share))
        return bool(waiting)

    if not (decisions := await coaching.decisions(match, seat, pace, progress)):
        return
    review = Review(match, seat, decisions)
    _open[:] = [review]
    sheet.show(title, review.page())
    review.show_step(0)


def step(by: int) -> None:
    _open[0].show_step(_open[0].place + by)


def jump(place: int) -> None:
    _open[0].show_step(place)
    find("#steps > :last-child").scrollIntoView(False)


def moves_before_step() -> int:
    return _open[0].decisions[_open[0].place].moves
