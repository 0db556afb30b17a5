"""Draws one seat's view, and animates the events that lead from one view to the next."""

from collections.abc import Awaitable, Callable

from game.match.progress import Frames
from game.match.turns import Turns
from game.rules.cards import FACE_DOWN, Card
from game.rules.view import Event, View
from game.storage.profile import Profile
from game.text import narration
from game.text.pictures import coins
from game.ui.browser.dom import Job, by_id, document, find
from game.ui.browser.sound import Speaker
from game.ui.pace import Pace
from game.ui.table import effects, faces, flip
from game.ui.table.cards import CardNodes
from game.ui.table.layout import Arrangement, Spot, sorted_hand
from game.ui.table.motion import Entrance, Way, spot_of
from game.ui.table.scoreboard import Scoreboard

# In milliseconds.
LAYING = 330
LAYING_OWN = 240  # It has been seen already, as has a flip.
LAYING_FLIP = 190
TURNING_UP = 450
SHOWING_CAPTURE = (90, 260, 700)  # by its size
FLYING_HOME = 420
LEAPING_HOME = 1100
SHOWING_ROW = 560
SHOWING_TWINS = 900
SHOWING_CHAIN_STEP = 1300
SHOWING_PAYMENT = 1900
CLOSING_UP = 220
COUNTING_A_HAUL = 380


class Renderer:
    def __init__(self, profile: Profile, turns: Turns, pace: Pace, speaker: Speaker) -> None:
        self.match = match = turns.match
        self.view = match.progress.view(0).without_hand()
        self.scoreboard = Scoreboard(turns, profile.total(match.game.name))
        self.write = self.scoreboard.write
        self.settings = profile.settings
        self._in_points = match.game.unit == "points"
        self.cards = CardNodes(Arrangement.of(match.game), seen_from_all_sides=match.is_shared)
        self._turns = turns
        self._pace = pace
        self._speaker = speaker
        self._flight = Job()
        self._before_flight: View | None = None  # whose scores and hauls are shown meanwhile

    def draw(
        self,
        view: View,
        ms: float = 0,
        entrance: Entrance | None = None,
        partner: Card | None = None,
    ) -> None:
        self.view = view
        game = self.match.game
        if before := self._before_flight:
            self.scoreboard.show(view._replace(scores=before.scores, piles=before.piles))
        else:
            self.scoreboard.show(view)
        if game.blind and self._turns.viewer is not None:
            self.cards.packet = self.match.people.index(view.seat), len(self.match.people)
        hand = sorted_hand(game, view.hand, self.settings["sort"])
        self.cards.show(hand, view.table, self._pace.motion(ms), entrance, partner)
        if self._in_points:
            self.cards.set_attribute("data-points", coins(game, (*view.hand, *view.table)))
            self.cards.flag("together", game.taken_together(view.table))

    async def deal(self, view: View) -> None:
        """Clear the old table, then draw the seats, their scores and the cards, a frame each."""
        await self._pace.next_frame()
        self.scoreboard.seat_everyone(over=False)
        await self._pace.next_frame()
        self.scoreboard.show(view)
        await self._pace.next_frame()
        source = document.querySelector("#stock .card") or by_id("mat")
        self.draw(view, 320, Entrance(spot_of(source, 50)))
        if self._pace.starting:
            self.cards.queue.start_now(*self.cards.nodes)

    async def count_out(self) -> None:
        """Go round the table, with each seat's cards and then its score."""
        for seat in range(len(self.view.scores)):
            if ms := self._pace.motion(COUNTING_A_HAUL):
                effects.count_out([*document.querySelectorAll(f"#haul-{seat} > span")], ms)
                effects.swell(find(f'[data-score="{seat}"]'), ms)
                self._speaker.card("swept")
                await self._pace.wait(COUNTING_A_HAUL)

    def pick_up(self, card: Card) -> None:
        """Raise a tapped card. This is cheap enough to show in the next frame."""
        if self._pace.motion(1) and card in self.cards.nodes:
            self.cards.pick_up(card)

    async def show_events(
        self, frames: Frames, before_capture: Callable[[Event], Awaitable[None]]
    ) -> None:
        events = tuple(event for event, _ in frames)
        if not self._pace.time(1):
            return
        self.cards.keep_places()
        taken: list[Event] = []  # A chain's cards stay on the table until its last capture.
        for index, (event, view) in enumerate(frames):
            after = events[index + 1] if index + 1 < len(events) else None
            if not event.cards:
                if event.kind == "flipped":
                    self._tell(narration.turn(self.match, events[:index]))
                await self._land(event, view, after if after and after.cards else None)
                continue
            await before_capture(event)
            taken.append(event)
            goes_on = after is not None and after.kind == "chained"
            in_chain = goes_on or event.kind == "chained"
            told = narration.turn(self.match, events[: index + 1])
            self._tell(narration.chain_step(event) if in_chain else told)
            await self._show_capture(taken, in_chain)
            if event.payment:
                await self._show_payment(event)
            if not goes_on:
                await self._collect(taken, view)
                await self._pace.next_frame()
                taken = []
        self._tell(narration.turn(self.match, events))
        self.cards.close_up()
        self.draw(self.view, CLOSING_UP)

    async def settle(self) -> None:
        """Wait until the last catch is home and the table's cards have closed up."""
        if self._pace.motion(1):
            await self._pace.wait(CLOSING_UP)
        await self._flight.finished()

    def stop(self) -> None:
        self._flight.cancel()
        self._before_flight = None
        self.cards.flag("taken", ())
        self.cards.flag("pair", ())
        self.cards.close_up()
        self.cards.remove_swept()
        effects.clear()

    def _tell(self, words: str) -> None:
        self.write("message", not self.match.game.blind and words)

    async def _land(self, event: Event, view: View, capture: Event | None) -> None:
        packet = self.cards.spots.get(FACE_DOWN)
        entrance = None
        if event.kind == "flipped":
            ms = LAYING_FLIP
            self.cards.comes_from(event.card, await self._flip(event, capture))
        elif self.match.is_shared:
            ms = TURNING_UP
            entrance = Entrance(self._played_back(event.seat), turning=True)
        elif packet and event.seat in self.match.people:
            ms = TURNING_UP
            entrance = Entrance(packet, turning=True)
        elif event.card in self.cards.nodes:
            ms = LAYING_OWN
        else:
            ms = TURNING_UP if self.match.game.blind else LAYING
            entrance = Entrance(self._hand_of(event.seat))
        self.draw(view, ms, entrance, capture.cards[0] if capture and self._in_points else None)
        self._speaker.card("played")
        await self._pace.wait(ms)

    def _hand_of(self, seat: int) -> Spot:
        """Return where another seat's card comes from: its backs, or if none show, its face."""
        backs = document.querySelector(f"#seat-{seat} .fan svg")
        if backs and (width := backs.getBoundingClientRect().width):
            return spot_of(backs, width / 2)
        return spot_of(find(f"#seat-{seat} .portrait"), 20)

    def _played_back(self, seat: int) -> Spot:
        """Return where the back lies that this turn takes from an edge. A packet has one place."""
        pairs = zip(
            self._turns.edge(seat, self._turns.shown - 1), self._turns.edge(seat), strict=True
        )
        index = next((n for n, (before, after) in enumerate(pairs, 1) if before != after), 1)
        return spot_of(find(f"#backs-{seat} > :nth-child({index})"), 60)

    async def _flip(self, event: Event, capture: Event | None) -> Spot:
        def turned() -> None:
            self._speaker.card("flipped")
            self.cards.flag("wanted", capture.cards if capture else ())

        game = self.match.game
        richest = max((game.worth((card,)) for card in self.view.table), default=0)
        stake = effects.stake(richest)
        catch = effects.size(game, capture.worth if capture else 0)
        if game.seats == 1:
            stage = flip.beside_thief()
        elif event.seat == self._turns.bottom and not self.match.is_shared:
            stage = flip.over_hand()
        else:
            stage = flip.over_stock()
        await flip.show(event.card, stage, stake, catch, turned, self._pace)
        self.cards.flag("wanted", ())
        return stage

    async def _show_capture(self, taken: list[Event], in_chain: bool) -> None:
        """Light up all that is taken so far, and in a chain the pair that has just matched."""
        event = taken[-1]
        size = effects.size(self.match.game, sum(step.worth for step in taken))
        self.cards.flag("taken", sum((step.cards for step in taken), ()), event.kind)
        twins = tuple(card for card in event.cards if card[0] == event.card[0])
        if in_chain:
            self.cards.flag("pair", event.pair)
        elif self.match.game.blind:
            self.cards.flag("pair", twins)
        self._speaker.capture(
            size, lost=event.kind == "stolen", felt=event.seat in self.match.people
        )
        self._react(event, size)
        if not in_chain:  # There the message says it, and a label would hide the pair.
            over = self.cards.spots[event.cards[len(event.cards) // 2]]
            effects.show_gain(event, size, over, self.match.game.blind, self._pace.motion(1000))
        row = SHOWING_TWINS if self.match.game.blind else SHOWING_ROW
        least = SHOWING_CHAIN_STEP if in_chain else 0 if self._in_points else row
        await self._pace.wait(max(least, SHOWING_CAPTURE[size]))

    def _react(self, capture: Event, size: int) -> None:
        """Whoever scores is glad, and a big catch amazes the rest."""
        taker = 1 if capture.kind == "stolen" else capture.seat
        for seat in range(len(self.view.scores)):
            if seat == taker and size:
                faces.set_mood(seat, "glad")
            elif size == 2:
                faces.set_mood(seat, "amazed")

    async def _show_payment(self, event: Event) -> None:
        piles = [self._pile(seat) for seat in range(self.match.game.seats)]
        taker = piles.pop(event.seat)
        over = spot_of(by_id("table-caption"), 1).shifted(0, 20)
        effects.show_payment(event.payment, over, piles, taker, self._pace.motion(SHOWING_PAYMENT))
        self._speaker.capture(2, lost=False, felt=True)
        await self._pace.wait(SHOWING_PAYMENT)

    def _pile(self, seat: int) -> Spot:
        """Return where the seat's next captured card will lie."""
        if self._in_points:
            return spot_of(find(f"#haul-{seat} > i"))
        return spot_of(find(f'[data-score="{seat}"]'), 40 if self.match.game.blind else 18)

    def _way(self, card: Card, event: Event) -> Way:
        if self._in_points and self.match.game.worth((card,)):
            return "is kept"
        return "leaps" if self.match.game.blind else "spins" if event.kind == "stolen" else "fades"

    async def _collect(self, taken: list[Event], view: View) -> None:
        event = taken[0]
        cards = sum((step.cards for step in reversed(taken)), ())
        self.cards.flag("pair", ())
        if len(taken) > 1:
            whole = taken[-1]._replace(worth=len(cards))
            size = effects.size(self.match.game, whole.worth)
            over = spot_of(by_id("mat"), 1)
            effects.show_gain(whole, size, over, False, self._pace.motion(900))
            await self._pace.wait(SHOWING_CAPTURE[1])
        if not self._pace.motion(1):
            effects.clear()
            self.draw(view)
            return
        await self._flight.finished()
        flight = LEAPING_HOME if self.match.game.blind else FLYING_HOME
        ways = {card: self._way(card, event) for card in cards}
        self.cards.sweep(ways, self._pile(event.seat), self._pace.motion(flight))
        self._speaker.card("swept")
        self._before_flight = self.view
        self.draw(view, 400)
        self._flight.start(self._arrive(event, flight))
        if not self._in_points:  # The next card would land in a row that is still leaving.
            await self._flight.finished()

    async def _arrive(self, event: Event, flight: float) -> None:
        """Count a catch once it is home. Meanwhile the game goes on."""
        await self.cards.queue.emptied()
        await self._pace.wait(flight * 0.92)
        self._before_flight = None
        self.cards.remove_swept()
        self.scoreboard.show(self.view)
        if event.worth:
            effects.swell(find(f'[data-score="{event.seat}"]'), self._pace.motion(300))
