"""Random sequences of all that a player can do, in two tabs or with storage full."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.match.opened import Opened
from game.rules import GAMES
from game.storage import backup
from game.ui import navigation
from tests.tab import Tab

ADDRESSES = [
    "#/daily",
    "#/play?game=ten-solo",
    "#/play?game=ten-solo&deal=5",
    "#/play?game=ten-solo&deal=5&moves=AS",
    "#/play?game=train&rules=turns-4&series=3",
    "#/play?game=train&rules=turns-4&series=2&deal=1&players=human,human",
    "#/play?game=ten&deal=7&players=human,friend",
    "#/daily/2026-12-20",
    "#/puzzle/1",
    "#/",
    "#/games",
]
YEAR = 365 * 86_400_000


def invitation(address):
    relative = Tab(seed=9)
    relative.go(address)
    relative.play(card=3)
    return relative.invite("Mei")


BOARDS = [invitation("#/daily/2026-12-20"), invitation("#/play?game=ten-solo&deal=6")]
ADDRESSES += BOARDS
any_place = st.integers(0, 99)
at_table = precondition(lambda self: self.tab.match)


def line(match):
    """Every deck and move of a match, in order. Playing on can only add to it."""
    return [item for game, *_ in match.games() for item in (game.deck, *game.moves)]


class Player(RuleBasedStateMachine):
    @initialize(tabs=st.sampled_from([1, 2]))
    def arrive(self, tabs):
        self.tab = Tab()
        self.tabs = [self.tab, Tab(self.tab.storage, seed=1)][:tabs]
        self.copied = []  # addresses that have been in the address bar
        self.reached = {}  # each begun game's line, by id
        self.erased = set()
        self.results = set()  # each deck played to its end outside practice
        self.file = None
        self.clock_error = 0
        self.logged = set()  # the ids of the results

    @rule(address=st.sampled_from(ADDRESSES), moves=st.sampled_from([2, 0, 99]))
    def follow_link(self, address, moves):
        if self.tab.go(address):
            self.play(moves, card=0)

    @rule(place=any_place)
    def paste_an_old_address(self, place):
        self.tab.go(self.copied[place % len(self.copied)])

    @rule(place=any_place, moves=st.sampled_from([2, 0]))
    def continue_from_the_list(self, place, moves):
        if listed := self.tab.listed():
            self.tab.go("#/games")
            self.tab.navigation.resume(listed[place % len(listed)].id)
            self.play(moves, card=0)

    @at_table
    @rule(moves=st.sampled_from([1, 3, 99]), card=any_place)
    def play(self, moves, card):
        was_over = self.tab.match.over
        match = self.tab.play(moves, card)
        if match.over and not was_over and match.allows.saving and not match.credit.practice:
            self.results.add((match.record.deck, tuple(match.people)))
            *_, last = self.tab.profile.log.read().results
            assert last.id.startswith(match.deal_key), "an older result comes after it"
            assert last[0] < self.tab.clock.ms + 3_600_000, "it is dated in the future"

    @at_table
    @rule(finish=st.booleans())
    def new_game(self, finish):
        if finish:
            self.play(99, card=0)
        self.tab.commands.new_game()

    @at_table
    @rule()
    def another_round(self):
        self.tab.commands.another_round()

    @at_table
    @rule()
    def undo(self):
        match = self.tab.match
        if not match.over and self.tab.commands.undo():
            self.reached.pop(match.id, None)  # the player asked

    @at_table
    @rule()
    def redo(self):
        if not self.tab.match.over and self.tab.commands.redo():
            match = self.tab.match
            if match.over and match.allows.saving and not match.credit.practice:
                self.results.add((match.record.deck, tuple(match.people)))

    @at_table
    @rule(place=any_place)
    def replay_or_retry(self, place):
        self.tab.commands.replay(place % max(self.tab.moves, 1) if place % 2 else 0)

    @rule(step=st.sampled_from([-1, -1, 1]), times=st.sampled_from([2, 1, 5]))
    def back_or_forward(self, step, times):
        for _ in range(times):
            before = self.tab.match
            if self.tab.travel(step) is not before:
                self.shows_the_latest()

    @rule()
    def reload(self):
        before = self.tab.match
        after = self.tab.reload()
        if before and before.id in self.reached:
            assert after.id == before.id
            self.shows_the_latest()

    @rule(close=st.booleans())
    def open_a_sheet(self, close):
        self.tab.open_sheet()
        self.tab.screen.sheet = not close

    @rule(told=st.booleans())
    def switch_tab_or_fill_storage(self, told):
        if len(self.tabs) == 1:
            self.tab.storage.full = told
            return
        self.tab = self.tabs[self.tab is self.tabs[0]]
        if told:  # by the browser's storage event
            self.tab.commands.catch_up()
            self.shows_the_latest()

    @rule()
    def wait_a_day(self):
        for tab in self.tabs:
            tab.clock = tab.clock._replace(ms=tab.clock.ms + 86_400_000)

    @rule(error=st.sampled_from([YEAR, -YEAR, 0, 0]))
    def set_the_clock(self, error):
        for tab in self.tabs:
            tab.clock = tab.clock._replace(ms=tab.clock.ms - self.clock_error + error)
        self.clock_error = error

    @rule(place=any_place, reloaded=st.booleans())
    def reopen_a_finished_game_and_grade_it(self, place, reloaded):
        if finished := [match for match in self.tab.listed() if match.over]:
            self.tab.navigation.resume(finished[place % len(finished)].id)
            self.grade()
            if reloaded:
                self.reload()
                self.grade()

    @at_table
    @rule()
    def grade(self):
        if result := self.tab.match.credit.result:
            self.tab.profile.log.set_dropped(result, 22.1)

    @rule()
    def export(self):
        lines = {match.id: line(match) for match in self.tab.listed()}
        self.file = backup.export(self.tab.profile).encode(), set(self.results), lines

    @precondition(lambda self: self.file)
    @rule()
    def import_(self):
        file, results, lines = self.file
        backup.merge(self.tab.profile, file)
        self.results |= results
        self.erased -= lines.keys()
        kept = list(map(line, self.tab.listed()))
        assert all(any(ours[: len(one)] == one for ours in kept) for one in lines.values())

    @precondition(lambda self: len(self.reached) > 2)
    @rule(place=any_place, everything=st.booleans())
    def erase(self, place, everything):
        ids = list(self.reached) if everything else [list(self.reached)[place % len(self.reached)]]
        if everything:
            backup.reset(self.tab.profile)
            self.results, self.logged = set(), set()
        else:
            self.tab.games.delete(ids)
        self.erased.update(ids)
        for id in ids:
            del self.reached[id]

    def shows_the_latest(self):
        match = self.tab.match
        if match and match.id in self.reached:
            assert line(match) == self.reached[match.id], "an older state is on show"

    @invariant()
    def no_game_has_vanished_gone_backwards_or_come_back(self):
        now = {match.id: line(match) for match in self.tab.listed()}
        for id, before in self.reached.items():
            assert id in now, "a game has vanished"
            assert now[id][: len(before)] == before, "a game has gone backwards"
        assert not self.erased & now.keys()
        self.reached = now
        self.copied.append(self.tab.address)

    @invariant()
    def each_deal_has_counted_once(self):
        assert sum(map(self.tab.played, GAMES)) == len(self.results)
        assert self.tab.profile.log.figures() == self.tab.profile.log.read().figures()

    @invariant()
    def nothing_that_we_wrote_is_set_aside_or_dropped(self):
        logged = {result.id for result in self.tab.profile.log.read().results}
        assert not self.tab.store.names("aside:"), "something was set aside"
        assert self.logged <= logged, "a result was dropped"
        self.logged = logged


def test_nothing_is_lost_or_counted_twice():
    run_state_machine_as_test(Player, settings=settings(max_examples=100, stateful_step_count=40))


def with_two_games():
    player = Player()
    player.arrive(tabs=1)
    for address in (ADDRESSES[1], ADDRESSES[4]):
        player.follow_link(address, moves=2)
    player.no_game_has_vanished_gone_backwards_or_come_back()
    return player


def test_the_random_player_notices_a_history_entry_that_holds_its_own_copy(monkeypatch):
    player = with_two_games()
    stale = {match.id: Opened(match) for match in player.tab.listed()}
    player.play(moves=1, card=0)
    player.no_game_has_vanished_gone_backwards_or_come_back()
    monkeypatch.setattr(navigation, "reopen", lambda profile, link, id, reloaded: stale[id])
    with pytest.raises(AssertionError, match="older state"):
        player.reload()


def test_the_random_player_notices_a_game_that_is_dropped():
    player = with_two_games()
    player.tab.games.delete([player.tab.listed()[-1].id])
    with pytest.raises(AssertionError, match="vanished"):
        player.no_game_has_vanished_gone_backwards_or_come_back()
