"""The counters that each game shows, and the stock."""

from typing import NamedTuple

from game.match.match import Match
from game.results.total import Total
from game.rules.cards import DECK, FACE_DOWN, is_red
from game.rules.game import Game
from game.rules.train import Train
from game.rules.view import View
from game.shared_table.markup import table_sign
from game.text.html import Html, join, tag
from game.text.narration import level, seat_name
from game.text.pictures import face
from game.text.wording import say


class Counter(NamedTuple):
    name: str
    value: int | str
    pile: int | None = None  # A seat's score is shown at that seat.
    cards: int | None = None
    out_of: int | None = None
    label: str = ""  # if it isn't the name's own

    @property
    def name_shown(self) -> str:
        return self.label or say(f"counter.{self.name}")

    @property
    def limit(self) -> str:
        return f"/{self.out_of}" if self.out_of else ""

    def html(self) -> Html:
        value = join(tag("b", self.value, data_score=self.pile), self.limit)
        if self.cards is not None:
            points = tag("span", self.value, data_score=self.pile), say("board.points")
            value = join(tag("b", self.cards), " ", tag("small", "(", points, ")"))
        return tag("div", tag("dt", self.name_shown), tag("dd", value), data_counter=self.name)


def of_game(game: Game, view: View, best: int) -> list[Counter]:
    if game.seats == 1:
        mine, stolen = view.piles
        return [
            Counter("score", view.scores[0], pile=0),
            Counter("best", best),
            Counter("left", len(DECK) - len(mine) - len(stolen)),
            Counter("red", sum(map(is_red, mine))),
            Counter("stolen", view.scores[1], pile=1, cards=len(stolen)),
        ]
    if game.flips:
        return [Counter("target", game.goals()["target"])]
    if isinstance(game, Train):
        return [Counter("turns", view.turns, out_of=game.limit)]
    return [Counter("in_hands", sum(view.hand_sizes))]


def _results(match: Match, total: Total) -> list[Counter]:
    if match.game.unit != "cards" or match.is_shared or match.script:
        return []
    return [Counter("won", total.won), Counter("lost", total.lost), Counter("drawn", total.drawn)]


def beside_hand(match: Match, counters: list[Counter], total: Total) -> Html:
    """Return the rail's counters.

    The results are one person's, so with several people they carry that name.
    """
    series = match.series
    parts = [tag("dl", (counter.html() for counter in counters if counter.pile is None))]
    if match.is_shared and not match.game.blind:
        parts.append(table_sign(match))
    elif series.length > 1:
        parts.append(
            tag("p", say("series.game", number=len(series.scores) + 1, count=series.length))
        )
    if match.game.unit == "cards" and not match.allows.level_change:
        levels = dict.fromkeys(level(match, seat) for seat in range(match.game.seats))
        parts += (tag("p", name) for name in levels if name)
    if results := _results(match, total):
        whose = say("board.whose", who=seat_name(match, match.first_person))
        record = (
            len(match.people) > 1 and tag("p.whose", whose),
            tag("dl", map(Counter.html, results)),
        )
        parts.append(tag("span.unseen", record) if match.game.blind else join(record))
    return join(parts)


def in_words(match: Match, counters: list[Counter], total: Total) -> str:
    """Give the rail's counters as a line for a sheet, since large print leaves some off."""
    listed = (counter for counter in (*counters, *_results(match, total)) if counter.pile is None)
    return " · ".join(f"{counter.name_shown} {counter.value}{counter.limit}" for counter in listed)


def stock(game: Game, view: View) -> Html:
    if not game.flips:
        return join()
    card = tag("span.card", face(FACE_DOWN)) if view.stock_size else tag("span.card.spent")
    label = say("board.stock", count=view.stock_size)
    count = tag("b", view.stock_size, role="img", aria_label=label)
    bottom = view.bottom and tag("small#bottom", say("board.bottom", card=view.bottom))
    return join(card, count, bottom)
