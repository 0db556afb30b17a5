"""Runs one match on the screen: whose turn it is, whose hand shows, and when it all waits."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from time import monotonic
from typing import Any, Protocol

from game.match.match import Match
from game.rules.cards import Card, Move
from game.rules.game import Event, View
from game.storage.profile import Profile
from game.text import narration
from game.ui import lesson
from game.ui.browser.dom import Node, by_id, say, set_phase, spawn
from game.ui.browser.sound import Speaker
from game.ui.navigation import Navigation
from game.ui.pace import Pace
from game.ui.screens.result import result
from game.ui.table import toolbar
from game.ui.table.render import Renderer, announce
from game.ui.table.selection import Selection

COMPUTER_PAUSE = 750
TURNING_PAUSE = 250  # where there is nothing to think about
DEFERRING = 4000  # longer than any turn takes to show

Opening = Callable[[], Awaitable[None]]


class Host(Protocol):
    """What a table needs of the app that it stands in."""

    profile: Profile
    navigation: Navigation
    pace: Pace
    speaker: Speaker

    def changed(self) -> None: ...
    def waiting(self) -> None: ...


class Table:
    def __init__(self, host: Host, match: Match) -> None:
        self.match = match
        self.renderer = Renderer(host.profile, match, host.pace, host.speaker)
        self.hand = Selection(self.renderer, self.play)
        self.automatic = False  # in a blind game, people's cards are turned for them
        self._host = host
        self._pace = host.pace
        self._shown = len(match.record.moves)
        self._unveiled: int | None = None  # with several people, whose hand is on show
        self._task: asyncio.Task[None] | None = None
        self._coach_task: asyncio.Task[None] | None = None

    def start(self, dealing: bool = False, following: bool = False) -> None:
        """Show the match as it stands and carry on, dropping whatever was under way."""
        self.stop()
        self._shown = len(self.match.record.moves)
        if self._unveiled != self.match.turn:
            self._unveiled = None
        by_id("result").hidden = by_id("curtain").hidden = True
        by_id("result").replaceChildren()
        toolbar.show(self.match, self._pace.speed, self.automatic)
        self._captions()
        self._tell_last_turn()
        if following:
            self.renderer.draw(self._view())
            self._go(self._defer)
        elif dealing:
            self._go(self._deal)
        elif self.renderer.cards.nodes:
            self._go(self._redraw)
        else:  # at once, since it may be taking the place of the saved table
            self.renderer.draw(self._view())
            self._go(None)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self.run_coach(None)
        self.hand.rest()
        self.renderer.cards.flag("taken", ())
        self.renderer.cards.tidy()

    def run_coach(self, work: Coroutine[Any, Any, None] | None) -> None:
        """Let the coach think, until anything moves or it is asked something else."""
        if self._coach_task:
            self._coach_task.cancel()
        self._coach_task = spawn(work) if work else None

    def play(self, move: Move) -> None:
        self.run_coach(None)
        if self._host.navigation.play(move):
            self._host.changed()
            self._host.navigation.update_address()
            self._go(partial(self._pick_up, move[:2]))

    def show_change(self) -> None:
        self._host.changed()
        self._host.navigation.update_address()
        self.start()

    def lift_curtain(self) -> None:
        self._unveiled = self.match.turn
        self.hand.keep_focus(self._pace.quiet)  # a pointer has no use for it
        self.start()

    def refit(self) -> None:
        if self.renderer.cards.outgrown():
            self.renderer.draw(self.renderer.view)

    @property
    def _viewer(self) -> int | None:
        people, turn = self.match.people, self.match.turn
        if people and self.match.game.blind:  # there is nothing to hide
            return turn if turn in people else people[0]
        return people[0] if len(people) == 1 else self._unveiled

    def _veiled(self, view: View) -> View:
        return view._replace(hand=()) if self._viewer is None else view

    def _view(self) -> View:
        return self._veiled(self.match.view(self._viewer or 0, self._shown))

    def _go(self, opening: Opening | None) -> None:
        if self._task:
            self._task.cancel()
        set_phase("busy")
        self._pace.calm()
        toolbar.enable_undo(self.match)
        self._task = spawn(self._run(opening))

    async def _run(self, opening: Opening | None) -> None:
        match = self.match
        if opening:
            await opening()
        while True:
            while self._shown < len(match.record.moves):
                await self._show_next_turn()
            if (seat := match.turn) is None or (seat in match.people and not self.automatic):
                break
            began = monotonic()
            move = await self._pace.think(match.thoughts(seat))
            pause = TURNING_PAUSE if match.game.blind else COMPUTER_PAUSE
            await self._pace.wait(pause - 1000 * (monotonic() - began))
            if not self._host.navigation.play(move):
                return
            self._host.changed()
            if self.automatic:  # no person's turn will come to end a hurry
                self._pace.calm()
        self._host.navigation.update_address()
        if opening:  # let the browser draw the last of it before the next turn is set up
            await asyncio.sleep(0)
        await self.renderer.cards.queue.gone()
        if seat is None:
            await self._pace.wait(500)
            await self._pace.settle()
            await self._finish()
            if match.game.seats == 1:
                from game.ui.table.advice import show_par

                await show_par(match, self._pace)
        elif seat != self._viewer:
            await self._pace.settle()
            self._lower_curtain(seat)
        else:
            await self._pace.settle()
            self.hand.offer()
            self._captions()
            set_phase("yours")
            if match.origin == "lesson":
                lesson.advise(self.renderer)
            if self._host.profile.settings["odds"] == "on":
                from game.ui.table.advice import show_odds

                show_odds(self.renderer)
            self._host.waiting()

    async def _pick_up(self, card: Card) -> None:
        await self.renderer.pick_up(card)
        self.hand.rest()

    async def _defer(self) -> None:
        """Another tab is playing this game, so leave the computer's moves to it for a while."""
        if not self.match.over and self.match.turn not in self.match.people:
            await asyncio.sleep(1 + self._pace.time(DEFERRING) / 1000)

    async def _redraw(self) -> None:
        await self._pace.next_frame()
        self.renderer.draw(self._view(), 250)

    async def _deal(self) -> None:
        view, specials = self._view(), self._frames(0)
        announce(say.text(f"game.{self.match.game.name}.opening"))
        if not specials:
            await self.renderer.deal(view)  # a person needn't wait for the last card to land
            return
        nothing = ((),) * len(view.piles)
        table = specials[0][0].cards
        await self.renderer.deal(
            view._replace(table=table, piles=nothing, scores=(0,) * len(nothing))
        )
        await self._pace.wait(COMPUTER_PAUSE)
        await self.renderer.perform(specials)
        self.renderer.draw(view)

    def _frames(self, moves: int) -> list[tuple[Event, View]]:
        frames = self.match.frames(self._viewer or 0, moves)
        return [(event, self._veiled(view)) for event, view in frames]

    async def _show_next_turn(self) -> None:
        self._shown += 1
        await self.renderer.perform(self._frames(self._shown))
        self._unveiled = None
        self._tell_last_turn()
        self._captions()
        self.renderer.draw(self._view())

    def _tell_last_turn(self) -> None:
        match, events = self.match, self.match.events(self._shown)
        lines = [narration.turn(say.html, match, events)] if events else []
        if not any(moves < self._shown for moves in match.decisions()) and match.people:
            lines.append(say.html(f"game.{match.game.name}.opening"))
        self.renderer.write("message", say.messages["space"].join(lines))

    def _captions(self) -> None:
        match, viewer = self.match, self._viewer
        game, turn = match.game.name, self._view().turn
        table = "board.choose" if self.hand.has_choice else f"game.{game}.table"
        practice = f'<b id="practice">{say.html("board.practice")}</b>' if match.practice else ""
        self.renderer.write("table-caption", say.html(table) + practice)
        whose = say.html(f"game.{game}.hand") if viewer is not None else ""
        if turn is not None:
            name = narration.seat_name(say.text, match, turn)
            yours = match.people == [turn]
            words = say.html("board.your_turn" if yours else "board.turn", who=name)
            whose += f'<b id="turn">{words}</b>'
        self.renderer.write("hand-caption", whose or say.html("result.over"))

    def _lower_curtain(self, seat: int) -> None:
        name, curtain = narration.seat_name(say.text, self.match, seat), by_id("curtain")
        curtain.innerHTML = f"<b>{say.html('curtain.pass', who=name)}</b>{say.html('curtain.lift')}"
        curtain.hidden = False
        self._take_focus(curtain)

    async def _finish(self) -> None:
        match = self.match
        self.renderer.total = self._host.profile.totals().total(match.game.name)
        self.renderer.draw(self._view())
        by_id("result").innerHTML = result(self._host.profile, match)
        by_id("result").hidden = False
        await self._pace.next_frame()
        set_phase("over")
        self._take_focus(by_id("verdict"))
        won = any(match.outcome(seat) == "won" for seat in match.people)
        self._host.speaker.play("won" if won else "over")

    def _take_focus(self, node: Node) -> None:
        if not by_id("sheet").open:
            node.focus()
