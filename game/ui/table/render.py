"""Draws one seat's view, and animates the events that lead from one view to the next."""

from game.match.match import Match
from game.match.turns import Frames
from game.rules.cards import FACE_DOWN, Card
from game.rules.view import Event, View
from game.storage.profile import Profile
from game.text import narration
from game.ui.browser.dom import by_id, document, find, make, to_js
from game.ui.browser.sound import Speaker
from game.ui.browser.types import Element
from game.ui.notices import announce
from game.ui.pace import Pace
from game.ui.table import scoreboard
from game.ui.table.cards import CardNodes
from game.ui.table.layout import Spot, sorted_hand
from game.ui.table.motion import Entrance, spot_of
from game.ui.wording import say

PILE_WIDTH = 22
PICKING_UP = 80  # ms


class Renderer:
    def __init__(self, profile: Profile, match: Match, pace: Pace, speaker: Speaker) -> None:
        self.match = match
        self.view = match.view(0)._replace(hand=(), moves={})
        self.total = profile.totals().total(match.game.name)
        self._in_points = match.game.unit == "points"
        self.cards = CardNodes(as_row=not self._in_points)
        self._settings = profile.settings
        self._pace = pace
        self._speaker = speaker
        self._written: dict[str, str] = {}

    def write(self, id: str, html: str) -> None:
        if self._written.get(id) != html:
            self._written[id] = by_id(id).innerHTML = html

    def draw(
        self,
        view: View,
        ms: float = 0,
        entrance: Entrance | None = None,
        partner: Card | None = None,
    ) -> None:
        self.view = view
        game = self.match.game
        self._write_counts(view)
        hand = sorted_hand(game, view.hand, self._settings["sort"])
        self.cards.show(hand, view.table, self._pace.motion(ms), entrance, partner)
        if self._in_points:
            worth = {card: game.worth((card,)) for card in (*hand, *view.table)}
            self.cards.mark("data-points", {card: str(n) for card, n in worth.items() if n})

    async def deal(self, view: View) -> None:
        """In three frames: clear the old table, draw the scores, and deal the cards."""
        await self._pace.next_frame()
        self._write_counts(view)
        await self._pace.next_frame()
        self.draw(
            view, 320, Entrance(spot_of(by_id("stock").firstElementChild or by_id("mat"), 50))
        )
        if self._pace.starting:
            self.cards.queue.start_now(*self.cards.nodes)

    async def pick_up(self, card: Card) -> None:
        """Raise a tapped card. This is cheap enough to show in the next frame."""
        if self._pace.motion(1) and card in self.cards.nodes:
            self.cards.pick_up(card)
        await self._pace.wait(PICKING_UP)

    async def show_events(self, frames: Frames) -> None:
        events = tuple(event for event, _ in frames)
        announce(narration.turn(say.text, self.match, events))
        if not self._pace.time(1):
            return
        self.cards.flag("gold", ())
        for place, (event, view) in enumerate(frames):
            if event.cards:
                self.write("message", narration.turn(say.html, self.match, events[: place + 1]))
                await self._collect(event, view)
            else:
                taking = events[place + 1].cards if place + 1 < len(events) else ()
                await self._land(event, view, taking[0] if taking and self._in_points else None)
        self.write("message", narration.turn(say.html, self.match, events))

    def _write_counts(self, view: View) -> None:
        self.write("board", scoreboard.scores(self.match, view, self.total))
        self.write("stock", scoreboard.stock(view.stock_size) if self.match.game.flips else "")

    async def _land(self, event: Event, view: View, partner: Card | None) -> None:
        ms, hidden = 450, self.cards.spots.get(FACE_DOWN)
        if event.kind == "flipped":
            ms, entrance = 720, Entrance(spot_of(find("#stock .card")), turning=True)
        elif hidden and event.seat in self.match.people:
            entrance = Entrance(hidden, turning=True)
        else:
            backs = document.querySelector(f'#board [data-backs="{event.seat}"]')
            entrance = Entrance(spot_of(backs or by_id("held"), 30))
            ms = 300 if event.card in self.cards.nodes else ms
        self.draw(view, ms, entrance, partner)
        self._speaker.play(event.kind)
        await self._pace.wait(ms)

    async def _collect(self, event: Event, view: View) -> None:
        """Flash what is taken, and only then send it to the pile."""
        stolen = event.kind == "stolen"
        self.cards.flag("taken", event.cards, event.kind)
        self._speaker.play(event.kind)
        self._show_gain(event, self.cards.spots[event.cards[len(event.cards) // 2]])
        await self._pace.wait(560 if stolen or not self._in_points else 340)
        if ms := self._pace.motion(480):
            pile = spot_of(self._pile(event.seat), PILE_WIDTH)
            self.cards.sweep(event.cards, pile, ms, spin=140 if stolen else 0)
            self.draw(view._replace(scores=self.view.scores, piles=self.view.piles), 400)
            await self.cards.queue.emptied()
            await self._pace.wait(440)
        self.cards.remove_swept()
        self.draw(view)
        if ms and event.worth:
            swell = to_js({"transform": ["scale(1.5)", "none"]})
            self._pile(event.seat).animate(swell, ms * 0.6)

    def _show_gain(self, event: Event, over: Spot) -> None:
        words = say.html(f"rise.{event.kind}", count=event.worth).strip()
        if event.kind == "stolen" and not event.worth:
            words = say.html("counter.stolen")
        elif not event.worth:
            return
        label = make(f'<b class="rising {event.kind}">{words}</b>')
        label.style.cssText = f"left:{over.centre[0]}px;top:{over.y}px"
        by_id("flight").append(label)
        if ms := self._pace.motion(1000):
            frames = {
                "transform": ["translateY(14px)", "translateY(-22px)"],
                "opacity": [0, 1, 1, 1, 0],
            }
            label.animate(
                to_js(frames), to_js({"duration": ms, "easing": "ease-out", "fill": "forwards"})
            )

    def _pile(self, seat: int) -> Element:
        return find(f'#board [data-pile="{seat}"]')
