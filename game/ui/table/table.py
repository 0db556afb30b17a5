"""One match on the screen: presents its turn loop, and takes the player's moves."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from math import inf
from time import monotonic

from game.coaching.lesson import Lesson
from game.controller import front_page
from game.controller.commands import Commands
from game.friends import markup as friends
from game.match.progress import Frames
from game.match.turns import Turns
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.view import View
from game.storage.profile import Profile
from game.text import narration, speech
from game.text.html import tag
from game.text.opened import NOTICE_ID, Opened
from game.text.wording import say
from game.ui import coaching, notices, sheet, shield
from game.ui.browser import device, screen
from game.ui.browser.dom import (
    Job,
    SizeWatcher,
    by_id,
    document,
    fill,
    find,
    set_phase,
    window,
)
from game.ui.browser.sound import Speaker
from game.ui.grading import Grader
from game.ui.markup import captions
from game.ui.navigation import Navigation
from game.ui.pace import FRAME, Pace
from game.ui.screens import result
from game.ui.table import advice, curtain, effects, faces, table_cache, toolbar
from game.ui.table.backs import Backs
from game.ui.table.narrator import Narrator
from game.ui.table.render import Renderer
from game.ui.table.selection import Selection
from game.ui.table.table_talk import TableTalk
from game.ui.table.twin import let_child_find
from game.views import ending_of

# In milliseconds, at normal speed.
PICKING_UP = 50
COMPUTER_PAUSE = 160
FIRST_LOOK = 900
BLIND_PAUSE = 250
RESULT_PAUSE = 500
COUNTING_UP = 700
READING_A_RULE = 2500
OTHER_TAB_PAUSE = 4000  # longer than any turn takes to show


class Table:
    def __init__(
        self,
        opened: Opened,
        profile: Profile,
        commands: Commands,
        navigation: Navigation,
        pace: Pace,
        speaker: Speaker,
        grader: Grader,
    ) -> None:
        self.match = opened.match
        self.pace = pace
        self._turns = Turns(self.match, self._save_move, opened.play_back_from)
        self.renderer = Renderer(profile, self._turns, pace, speaker)
        self.selection = Selection(self.renderer, self.play)
        self.backs = Backs(self.match, self.selection, self.play)
        self._talk = TableTalk(self._turns, self.renderer.scoreboard, profile.settings)
        self._profile = profile
        self._commands = commands
        self._update_address = navigation.update_address
        self._speaker = speaker
        self._narrator = Narrator(speaker.voice, pace)
        self._turn_loop = Job()
        self._par_search = Job()
        self._blinking = Job()
        self.coach = Job()  # It thinks until anything moves, or it is asked something else.
        self._size_watcher: SizeWatcher | None = None
        self._grader = grader
        fill("welcome", opened.welcome)
        has_played = {*profile.games.begun_ids()} - {self.match.id} or profile.log.figures().played
        self._is_first_game = not (has_played or self.match.decisions())
        self._played_a_turn = False  # If not, a finished game has only been opened again.
        self._address = ""  # when a move was last offered
        self._at_once = False  # the running task had nothing to show first

    @property
    def view(self) -> View:
        """The view after every move. Sheets speak of the game, not of its animation."""
        return self._turns.latest_view()

    @property
    def is_on_show(self) -> bool:
        return self._size_watcher is not None

    def start(self, dealing: bool = False, following: bool = False) -> None:
        # An older watcher would miss a zone that grows here and shrinks back within the frame.
        self._size_watcher = SizeWatcher("[data-zone]", self._refit)
        self.pace.is_leisurely = self.match.is_shared or isinstance(self.match.mode, Lesson)
        if self.pace.motion(1):
            self._blinking.start(faces.blink_now_and_then())
        for id in ("result", "away"):
            by_id(id).hidden = True
        for id in ("result", "away", "who"):
            by_id(id).replaceChildren()
        curtain.remove()
        self.selection.take_focus()
        toolbar.show(self._turns, self.renderer.scoreboard.text, self._profile)
        self._write_words()
        if dealing and not following:
            self._run(self._deal)
        elif self.renderer.cards.nodes:
            self._run(self._redraw)
        else:  # at once, since it may be taking the place of the cached table
            self.renderer.draw(self._turns.view())
            has_news = self._turns.shown < len(self.match.record.moves)
            self._run(
                self._wait_for_other_tab if following else self._look_first if has_news else None
            )

    def restart(self) -> None:
        """Show the match as it stands and carry on, dropping whatever was under way."""
        self.stop()
        self._turns.skip_ahead()
        self.renderer.scoreboard.refresh()
        self.start()

    def stop(self) -> None:
        for job in (self._turn_loop, self._par_search, self._blinking, self.coach):
            job.cancel()
        if self._size_watcher:
            self._size_watcher.stop()
        self._size_watcher = None
        screen.stay_awake(False)
        self._narrator.stop()
        self._played_a_turn = False
        self._talk.clear()
        self.selection.close()
        self.backs.lower()
        self.renderer.stop()

    def save_picture(self) -> None:
        """Copying the table is slow, so it waits until the player looks away."""
        if self.selection.open and self._profile.games.get(self.match.id):
            table_cache.save(self._profile.store, self.match, self._address)

    def play(self, move: Move) -> None:
        self.coach.cancel()
        if self._commands.play(move):
            self._run(partial(self._pick_up, move.card))

    def undo(self) -> None:
        if self.match.may_undo:
            if not self.match.game.blind:  # A solution would play itself again.
                self._turns.automatic = False
            if self._commands.undo():
                self._show_change()
            notices.announce(say("read.undone"))

    def redo(self) -> None:
        if self.match.progress.undone and self._commands.redo():
            self._show_change()
            notices.announce(say("read.redone"))

    def set_level(self, level: str) -> None:
        if self._commands.set_level(level):
            self._show_change()

    def hint(self) -> None:
        allowed = self.selection.open and self.match.allows.hints and not self.match.game.blind
        if allowed and self._commands.take_hint():
            self.coach.start(advice.show_hint(self.renderer, self.selection, self.pace))

    def end_welcome(self) -> None:
        fill("welcome")
        self.selection.take_focus()
        if self.selection.open:
            self._announce_turn(self.selection.offer())

    def toggle_auto(self) -> None:
        self._turns.automatic = not self._turns.automatic
        self.restart()

    def lift_curtain(self) -> None:
        self._turns.reveal_hand()
        self.restart()
        shield.put_up(self.pace.gate)

    def redraw_actions(self) -> None:
        """Show what has changed through sending or inviting, without starting over."""
        self._changed()
        self._update_address()
        self._refresh_scoreboard()
        toolbar.enable_undo(self.match)
        if self.match.over:
            result.draw(self.match, ending_of(self.match, self._profile))
            find("#result .primary").focus()
            self.coach.start(self._grader.show(self.match))
        elif self.match.friends:
            self._show_send()
            by_id("send").focus()

    async def show_events(self, frames: Frames) -> None:
        await screen.seen()
        told = narration.turn(self.match, tuple(event for event, _ in frames))
        self._narrator.note(told)
        self._narrator.call(told)
        self._played_a_turn = True
        if self._turns.automatic or not self.match.people:
            self._narrator.announce()
        await asyncio.sleep(0)
        find_twin = partial(let_child_find, self._turns, self.renderer, self.selection, self.pace)
        await self.renderer.show_events(frames, before_capture=find_twin)
        turn = self.match.turn
        if turn is None or not self.match.players[turn].computer:
            await self.renderer.settle()
        await self._narrator.wait_for_voice()

    def show_position(self) -> None:
        self._write_words()
        self.renderer.draw(self._turns.view())
        self.renderer.scoreboard.show_last_turns()
        self._narrator.note(self._talk.show())

    async def think(self, thoughts: Iterator[Move]) -> Move:
        await screen.seen()
        began = monotonic()
        await self.pace.next_frame()
        move = await self.pace.think(thoughts, inf)  # Every phone must reach the same move.
        pause = BLIND_PAUSE if self.match.game.blind else COMPUTER_PAUSE
        await self.pace.wait(pause - 1000 * (monotonic() - began))
        await screen.seen()
        if self._turns.automatic:  # No person's turn will come to end a hurry.
            self.pace.stop_hurrying()
        return move

    async def offer_moves(self) -> None:
        await self._come_to_rest()
        await self.pace.wait_until_seen()
        self._narrator.note(self._talk.greet())
        choices = self.selection.offer()
        self._note_scrolling()
        self.renderer.scoreboard.write_captions(self.selection.has_choice)
        set_phase("yours")
        if isinstance(self.match.mode, Lesson):
            choices = [advice.show_lesson(self.renderer, self.match.mode)]
        whose_turn = narration.whose_turn(self.match, self.match.turn or 0)
        if self.match.is_shared:
            self.backs.take_focus()
            self._narrator.announce(whose_turn)
        elif by_id("welcome").childElementCount:
            self._focus("welcome-title")
        else:
            self._announce_turn(choices)
        if self.match.game.seats > 1:
            self._narrator.call(whose_turn)
        if self._profile.settings["odds"] == "on" and self.match.allows.odds:
            advice.show_odds(self.renderer)
        self._find_par()
        self._address = window.location.hash

    async def ask_to_pass(self, seat: int) -> None:
        await self._come_to_rest()
        self._narrator.announce()
        name = narration.seat_name(self.match, seat)
        fill("curtain", tag("b", say("curtain.pass", who=name)))
        by_id("curtain").hidden = False
        self._focus("curtain")  # and not its button, which a repeated Enter would press
        await self.pace.wait_until_seen(to_be_read=True)
        curtain.offer_lift(name, self.pace.gate)

    async def ask_who(self) -> None:
        await self._come_to_rest()
        fill("who", friends.who_are_you(self.match))
        await self.pace.wait_until_seen()
        set_phase("asking")  # until now, the answers take no click
        self._focus("who-title")

    async def wait_for_friend(self) -> None:
        await self._come_to_rest()
        self._narrator.announce()
        self._refresh_scoreboard()  # Its caption may still ask for a first move.
        self._write_words()
        self._show_send()
        await self.pace.wait_until_seen()
        set_phase("away")  # until now, Send takes no click
        self._focus("send")

    async def show_result(self) -> None:
        await self._come_to_rest(RESULT_PAUSE)
        self._talk.clear()
        toolbar.enable_undo(self.match)
        fill("own-tools")  # The result has them now.
        self._narrator.announce()
        self.renderer.scoreboard.total = self._profile.total(self.match.game.name)
        self.renderer.draw(self._turns.view())
        await self.pace.next_frame()
        if self._played_a_turn:
            await self.renderer.count_out()
        ending = ending_of(self.match, self._profile)
        counting = self.pace.motion(COUNTING_UP)
        self._speaker.chime("won" if ending.won else "over")
        self._narrator.call(ending.verdict)
        self._talk.show_ending(ending)
        await result.show(self.match, ending, counting)
        await self.pace.wait_until_seen(to_be_read=not counting)
        set_phase("over")  # until now, the result's buttons take no click
        self._focus("verdict")
        notices.announce(speech.ending(ending))  # A reader may miss the focus as the cards go.
        self._find_par()
        await self._grader.show(self.match)

    def _announce_turn(self, choices: list[str]) -> None:
        how = ""
        if self._is_first_game:
            how = say("read.arrows" if isinstance(self.match.mode, Lesson) else "read.keys")
        self._is_first_game = False
        self._narrator.announce(*choices, how)

    def _refresh_scoreboard(self) -> None:
        self.renderer.scoreboard.refresh()
        self.renderer.scoreboard.show(self.renderer.view)

    def _refit(self) -> None:
        self._note_scrolling()
        if self.renderer.cards.zones_changed():
            self.renderer.draw(self.renderer.view)

    def _note_scrolling(self) -> None:
        root = document.documentElement
        root.classList.toggle("page-scrolls", root.scrollHeight > window.innerHeight + 1)

    def _show_send(self) -> None:
        fill("away", friends.away(self.match, self._profile.settings))
        by_id("away").hidden = False

    def _find_par(self) -> None:
        """It is kept with the result, so it is worked out while the player thinks."""

        async def find_par() -> None:
            await asyncio.sleep(FRAME)  # The table is drawn first, even while starting.
            self.match.set_par(await coaching.par(self.match, self.pace))

        if self.match.has_par and not self._par_search.was_started:
            self._par_search.start(find_par())

    def _run(self, first: Callable[[], Awaitable[None]] | None) -> None:
        """One task runs the table. Starting another cancels it, so no stale move can arrive."""

        async def run() -> None:
            if first:
                await first()
            await self._turns.run(self)

        set_phase("busy")
        self.pace.stop_hurrying()
        playing_back = self._turns.shown < len(self.match.record.moves) - 1
        by_itself = self._turns.automatic or not self.match.people
        untouched = by_itself or self.match.is_shared  # for long enough that a screen would sleep
        screen.stay_awake(playing_back or (untouched and not self.match.over))
        self._at_once = first is None
        self._turn_loop.start(run())

    def _save_move(self, move: Move) -> bool:
        if saved := self._commands.play(move):
            self._changed()
        return saved

    def _changed(self) -> None:
        if self.match.decisions():  # These offered another game, and the player chose this one.
            notices.clear_toast()
            notices.remove(NOTICE_ID)
            fill("welcome")
        table_cache.forget(self._profile.store)
        front_page.remember(self._profile)
        if self.match.over:
            self._grader.catch_up()

    def _show_change(self) -> None:
        self._changed()
        self._update_address()
        self.restart()

    def _write_words(self) -> None:
        scoreboard = self.renderer.scoreboard
        scoreboard.write_captions()
        scoreboard.write("message", captions.message(self._turns, scoreboard.text))

    async def _come_to_rest(self, pause: float = 0) -> None:
        self._update_address()
        screen.stay_awake(self.match.is_shared and not self.match.over)
        if self.match.flags.begun and not self.match.script:
            device.keep_storage_quietly()
        if not self._at_once:  # let the browser draw the last step before the next is set up
            await asyncio.sleep(0)
        await self.renderer.cards.queue.emptied()
        effects.clear()
        if pause:
            await self.pace.wait(pause)

    def _focus(self, id: str) -> None:
        if not sheet.is_open():
            by_id(id).focus()

    async def _pick_up(self, card: Card) -> None:
        """Whatever can wait comes after the frame that raises the card."""
        self.renderer.pick_up(card)
        await self.pace.wait(PICKING_UP)
        self._talk.clear()
        notices.forget_private()
        self._changed()
        self._update_address()
        toolbar.enable_undo(self.match)
        self.selection.close()

    async def _wait_for_other_tab(self) -> None:
        """Another tab is playing this game, so leave the computer's moves to it for a while."""
        if not self.match.over and self.match.players[self.match.turn or 0].computer:
            await asyncio.sleep(1 + self.pace.time(OTHER_TAB_PAUSE) / 1000)

    async def _look_first(self) -> None:
        """Pause before a friend's moves are played back."""
        await self.pace.wait(FIRST_LOOK)

    async def _redraw(self) -> None:
        await self.pace.next_frame()
        self.renderer.draw(self._turns.view(), 250)

    async def _deal(self) -> None:
        view = self._turns.view()
        specials = self._turns.frames(0)
        self._narrator.note(self.renderer.scoreboard.text.opening)
        if not specials:
            await self.renderer.deal(view)
            if three := narration.three_of_a_kind(self.match, 0):
                self._narrator.note(three)
                if self.match.turn not in self.match.people:
                    await self.pace.wait(READING_A_RULE)
            elif self.match.turn not in self.match.people:
                await self.pace.wait(FIRST_LOOK)
            return
        empty = ((),) * len(view.piles)
        table = specials[0][0].cards
        await self.renderer.deal(view._replace(table=table, piles=empty, scores=(0,) * len(empty)))
        await self.pace.wait(FIRST_LOOK)
        await self.show_events(specials)
        self.renderer.draw(view)
