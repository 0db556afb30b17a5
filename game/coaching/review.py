"""The review of a finished game: where the result came from, and each move beside Expert's."""

from dataclasses import dataclass, field
from itertools import pairwise

from game.coaching import grade
from game.coaching.best_moment import best_moment
from game.coaching.tip import tip
from game.match.match import Match
from game.players import coach, hints
from game.rules.view import View
from game.text.actions import TableAction
from game.text.game_details import card_groups
from game.text.html import Content, Html, join, tag
from game.text.narration import amount, figure, rounded, seat_name, signed
from game.text.widgets import button, buttons, note, row
from game.text.wording import picture, say

WORST_SHOWN = 3


@dataclass
class Review:
    match: Match
    seat: int
    decisions: list[coach.Decision]
    par: int = 0  # in solo
    index: int = field(init=False)  # the decision on show, at first the costliest

    def __post_init__(self) -> None:
        mistakes = coach.mistakes(self.decisions)
        self.index = self.decisions.index(mistakes[0]) if mistakes else 0

    def page(self) -> Html:
        match = self.match
        unit = self.match.game.unit
        worst = map(self.decisions.index, coach.mistakes(self.decisions)[:WORST_SHOWN])
        costly = [
            button(TableAction.REVIEW_JUMP, self._judgement(n), n, "", "ribbon") for n in worst
        ]
        others = (seat for seat in match.people if seat != self.seat)
        steps = (
            button(TableAction.REVIEW_STEP, say("review.earlier"), -1),
            button(TableAction.REVIEW_STEP, say("review.later"), 1),
            match.allows.replay
            and button(TableAction.RETRY, say("review.retry"), css_class="primary"),
            (button(TableAction.REVIEW, seat_name(match, seat), seat) for seat in others),
        )
        account = self._points_rows() if unit == "points" else self._cards_rows()
        return join(
            tag("div#step", self.step(), aria_live="polite"),
            match.game.flips and grade.verdict(match, self.seat, self.decisions),
            self.par > 0 and tag("p#par", say("review.par", count=self.par)),
            match.allows.sharing
            and buttons(button(TableAction.SHARE_POSITION, say("share.position"))),
            (tag("h3", say("review.costly")), costly or say("review.faultless")),
            (note(say(f"review.about_{unit}")), tag("table.figures", account)),
            self._best_moment(),
            self._tip(),
            (note(say("sheet.counting")), tag("div#steps.buttons.sheet-end", steps)),
        )

    def step(self) -> Html:
        view = self._view(self.decisions[self.index].moves)
        cards = card_groups((say("example.table"), view.table), (say("game.ten.hand"), view.hand))
        graph = tag("small", say(f"review.graph_{self.match.game.unit}")), self._graph()
        return join(tag("p", self._judgement(self.index)), cards, graph)

    def _best_moment(self) -> Content:
        match = self.match
        if not (catch := best_moment(match)):
            return None
        key = "result.best_flip" if catch.flipped else "result.best_catch"
        whose = match.people != [catch.seat] and tag("small", seat_name(match, catch.seat))
        cards = tag("div.haul", (tag("span", picture(card)) for card in catch.cards))
        words = tag("figcaption", say(key), whose, tag("b", signed(catch.gain)))
        return tag("figure#moment", cards, words)

    def _tip(self) -> Content:
        if not (found := tip(self.match.progress, self.seat, self.decisions)):
            return None
        index = self.decisions.index(found.decisions[0])
        cost = sum(d.cost for d in found.decisions)
        lost = amount(self.match.game, rounded(cost))
        often = say("tip.cost", count=len(found.decisions), amount=lost)
        chapter = say("tip.practise", name=say(f"chapter.{found.chapter}.name"))
        return tag(
            "section#tip",
            tag("h3", say("tip.title")),
            tag("p", tag("b", say(f"tip.{found.pattern}")), say("space"), often),
            button(TableAction.REVIEW_JUMP, self._judgement(index), index, "", "ribbon"),
            button(f"#/puzzles/{found.chapter}", chapter, icon="puzzle", css_class="ribbon"),
        )

    def _view(self, moves: int = -1) -> View:
        return self.match.progress.view(self.seat, moves)

    def _judgement(self, index: int) -> Content:
        moves, played, better, expected, cost, exact = self.decisions[index]
        view = self._view(moves)
        facts = {"number": index + 1, "card": played.card, "other": better.card}
        if cost < hints.NOTICEABLE:
            return say("review.fine", **facts)
        key = "review.exact" if exact else "review.mistake"
        if better.card == played.card and not exact:
            key = "review.other_capture"
            facts["other"] = view.moves[better][0]
        facts |= {"best": signed(round(expected)), "own": signed(round(expected - cost))}
        why, reasons = hints.compare(self.match.game, view, better, played, cost)
        count = rounded(cost) or 1
        facts |= {"count": count, "amount": amount(self.match.game, count)}
        if why == "hint.estimate":  # It would only say the cost again.
            return say(key, **facts)
        return say(key, **facts), " ", tag("small", say(why, **reasons))

    def _points_rows(self) -> Content:
        parts = coach.account(self.match.game, self.decisions, self._view())
        luck = "review.flips_and_others" if self.match.game.seats > 1 else "review.flips"
        return (
            row(say("review.usual"), parts.usual),
            row(say("review.deal"), signed(parts.deal)),
            row(say(luck), signed(parts.luck)),
            row(say("review.play"), signed(parts.play)),
            row(say("review.points"), tag("b", figure(sum(parts)))),
        )

    def _cards_rows(self) -> Content:
        """Return the rows that count real cards.

        Estimates here look only a few turns ahead, so they can't be added up.
        """
        mine = self.match.scores[self.seat]
        lead = coach.standing(self.match.game, self._view())
        exact = [
            (n, round(decision.expected))
            for n, decision in enumerate(self.decisions, 1)
            if decision.exact
        ]
        return (
            (row(say("review.collected"), mine), row(say("review.best_other"), mine - lead)),
            row(say("review.cards"), tag("b", signed(lead))),
            [row(say("review.solved", number=n), signed(best)) for n, best in exact[:1]],
        )

    def _graph(self) -> Html:
        game = self.match.game
        made = [*(decision.moves for decision in self.decisions), -1]
        values: list[float] = [coach.standing(game, self._view(moves)) for moves in made]
        if game.unit == "points":
            values[:-1] = (decision.expected for decision in self.decisions)
        low = round(min(values)) - 1
        high = round(max(values)) + 1
        marks = []

        def y(value: float) -> int:
            return round(100 - 92 * (value - low) / (high - low))

        points = [(f"{9 + 89 * n / (len(values) - 1):.1f}%", y(v)) for n, v in enumerate(values)]
        for edge in (low, high):
            marks.append(tag("line.rule", x1="9%", x2="98%", y1=y(edge), y2=y(edge)))
            marks.append(tag("text", edge, y=y(edge) + 4))
        marks += (tag("line", x1=a, y1=b, x2=c, y2=d) for (a, b), (c, d) in pairwise(points))
        marks.append(tag("circle", cx=points[self.index][0], cy=points[self.index][1], r=5))
        return tag("svg.graph", marks, role="img", aria_label=f"≈ {values[self.index]:.0f}")
