"""The review of a finished game: where the result came from, and each move beside Expert's."""

import asyncio
from html import escape
from itertools import pairwise

from game.match.match import Match
from game.players import coach
from game.players.coach import Decision
from game.text import narration
from game.ui import sheet
from game.ui.actions import Action, TableAction
from game.ui.browser.dom import by_id, document, find
from game.ui.pace import Pace
from game.ui.widgets import button, buttons
from game.ui.wording import say

NOTICEABLE = 0.5  # a smaller cost is within the estimates' own error
WORST_SHOWN = 3


class Review:
    def __init__(self, match: Match, seat: int) -> None:
        self.match = match
        self.seat = seat
        self.decisions: list[Decision] = []
        self.place = 0

    def page(self) -> str:
        match, unit = self.match, self.match.game.unit
        worst = sorted(enumerate(self.decisions), key=lambda pair: -pair[1].cost)[:WORST_SHOWN]
        costly = "".join(
            button(TableAction.REVIEW_JUMP, self._judgement(place), place, look="ribbon")
            for place, decision in worst
            if decision.cost >= NOTICEABLE
        )
        people = (
            button(TableAction.REVIEW, escape(narration.seat_name(say.text, match, seat)), seat)
            for seat in match.people
            if seat != self.seat
        )
        steps = (
            button(TableAction.REVIEW_STEP, say.html("review.earlier"), -1),
            button(TableAction.REVIEW_STEP, say.html("review.later"), 1),
            button(TableAction.RETRY, say.html("review.retry"), look="primary"),
        )
        return (
            f'<p class="note">{say.html("review.estimate")}</p>{self._account()}'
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
        moves, played, better, _, cost = self.decisions[place]
        key, other = "review.mistake", better.card
        if cost < NOTICEABLE:
            key = "review.fine"
        elif other == played.card:
            key, other = "review.other_capture", self.match.view(self.seat, moves).moves[better][0]
        return say.html(key, number=place + 1, card=played.card, other=other, count=f"{cost:.1f}")

    def _account(self) -> str:
        game, unit = self.match.game, self.match.game.unit
        parts = coach.account(game, self.decisions, self.match.view(self.seat))
        luck = "review.flips_and_others" if unit == "points" else "review.others"
        rows = {"review.usual": str(parts.usual)} if parts.usual else {}
        rows |= {
            "review.deal": f"{parts.deal:+}",
            luck if game.seats > 1 else "review.flips": f"{parts.luck:+}",
            "review.play": f"{parts.play:+}",
            f"review.{unit}": f"<b>{sum(parts)}</b>",
        }
        cells = (
            f"<tr><th>{say.html(k)}</th><td>{v.replace('-', '−')}</td></tr>"
            for k, v in rows.items()
        )
        return f'<table class="figures">{"".join(cells)}</table>'

    def _graph(self) -> str:
        end = coach.standing(self.match.game, self.match.view(self.seat))
        values = [*(decision.expected for decision in self.decisions), end]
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
    review, game = Review(match, seat), match.game
    turns = [moves for moves, past in enumerate(match.view(seat).past) if past.seat == seat]
    title = say.html("review.title")
    if len(match.people) > 1:
        title += " · " + escape(narration.seat_name(say.text, match, seat))
    bar = f'<progress id="reviewed" value="0" max="{len(turns)}"></progress>'
    cancel = buttons(button(Action.CLOSE, say.html("review.cancel")))
    sheet.show(title, f"<label>{say.html('review.working')}{bar}</label>{cancel}")
    for moves in turns:
        await asyncio.sleep(0)
        view = match.view(seat, moves)
        values = await pace.think(coach.appraise(game, view))
        if not (sheet.is_open() and document.getElementById("reviewed")):
            return
        review.decisions.append(coach.decision(game, view, match.record.moves[moves], values))
        by_id("reviewed").setAttribute("value", str(len(review.decisions)))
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
