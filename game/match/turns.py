"""The turn loop: what is shown next, whose hand may be seen, and when the computer moves."""

from collections.abc import Callable, Iterator
from typing import Protocol

from game.cast.characters import characters
from game.cast.talk import Remark, remarks
from game.match.match import Match
from game.match.progress import Frames
from game.rules.cards import FACE_DOWN, Card
from game.rules.moves import Move
from game.rules.view import Event, View
from game.seats import Edge


class Presenter(Protocol):
    """Draws what the loop decides, taking as long as it likes."""

    async def show_events(self, frames: Frames) -> None: ...
    def show_position(self) -> None: ...
    async def think(self, thoughts: Iterator[Move]) -> Move: ...
    async def offer_moves(self) -> None: ...
    async def ask_to_pass(self, seat: int) -> None: ...
    async def ask_who(self) -> None: ...

    async def wait_for_friend(self) -> None: ...
    async def show_result(self) -> None: ...


class Turns:
    def __init__(
        self, match: Match, play: Callable[[Move], bool], shown: int | None = None
    ) -> None:
        """`play` makes and saves a move, and is false if the match is no longer this loop's."""
        self.match = match
        self.shown = len(match.record.moves) if shown is None else shown  # The rest play back.
        self.automatic = bool(match.script and match.script.plays_itself)  # for people too
        self._play = play
        self._revealed: int | None = None  # with several people, whose hand is on show
        self.bottom = self._next_holder()  # the seat drawn nearest to the player

    @property
    def viewer(self) -> int | None:
        """The seat whose hand may be seen, if any."""
        people = self.match.people
        turn = self.match.turn
        if self.match.is_shared:
            return None
        if people and self.match.game.blind:  # there is nothing to hide
            return turn if turn in people else people[0]
        return people[0] if len(people) == 1 else self._revealed

    def view(self) -> View:
        return self._for_viewer(self.match.progress.view(self.viewer or 0, self.shown))

    def latest_view(self) -> View:
        """Return the view after every move, which may be ahead of what has been drawn."""
        return self._for_viewer(self.match.progress.view(self.viewer or 0))

    def frames(self, moves: int) -> Frames:
        frames = self.match.progress.frames(self.viewer or 0, moves)
        return [(event, self._for_viewer(view)) for event, view in frames]

    def edge(self, seat: int, moves: int | None = None) -> tuple[Card | None, ...]:
        """Return what lies in each place at a seat's edge of the shared table."""
        places = self.match.progress.places(seat, self.shown if moves is None else moves)
        if self.match.players[seat].edge == Edge.FACE_UP:
            return places
        return tuple(card and FACE_DOWN for card in places)

    def last_turn(self, seat: int) -> tuple[Event, ...]:
        """Return the events of a seat's latest turn on show."""
        for moves in range(self.shown, 0, -1):
            events = self.match.progress.events(moves)
            if events[0].seat == seat:
                return events
        return ()

    def remark(self) -> Remark | None:
        """Return what a character has said since a person last moved. Only people are talked to."""
        match = self.match
        speakers = [*characters(self.match.players)]
        if match.script or not (speakers and match.people):
            return None
        turns = [match.progress.events(moves) for moves in range(1, self.shown + 1)]
        since = max((moves for moves in match.decisions() if moves < self.shown), default=0)
        said = remarks(turns, speakers, match.game.unit == "points")
        return next((remark for remark in said if remark.moves > since), None)

    def skip_ahead(self) -> None:
        """Go straight to the match as it stands, as after an undo."""
        self.shown = len(self.match.record.moves)
        if self._revealed != self.match.turn:
            self._revealed = None
        self.bottom = self._next_holder()

    def reveal_hand(self) -> None:
        self._revealed = self.match.turn

    async def run(self, presenter: Presenter) -> None:
        """Until a person is needed, or the game is over."""
        match = self.match
        while True:
            while self.shown < len(match.record.moves):
                self.shown += 1
                await presenter.show_events(self.frames(self.shown))
                self._revealed = None
                presenter.show_position()
            seat = match.turn
            if seat is None or not (match.players[seat].computer or self.automatic):
                break
            if not self._play(await presenter.think(match.thoughts(seat))):
                return
        if match.asking:
            await presenter.ask_who()
        elif seat is None:
            await presenter.show_result()
        elif seat in match.friends:
            await presenter.wait_for_friend()
        elif seat == self.viewer or match.is_shared:
            await presenter.offer_moves()
        else:
            self.bottom = seat
            presenter.show_position()
            await presenter.ask_to_pass(seat)

    def _next_holder(self) -> int:
        """Return who has the phone. Only people with hands to hide pass it round."""
        match = self.match
        turn = self.match.turn
        if turn is None or match.game.blind or match.is_shared:
            return match.first_person
        return min(match.people, key=lambda seat: (seat - turn) % match.game.seats, default=0)

    def _for_viewer(self, view: View) -> View:
        return view.without_hand() if self.viewer is None else view
