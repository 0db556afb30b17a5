"""Random sequences of all that a player can do, in two tabs or with storage full."""

from itertools import count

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

from game.cups.commands import next_deal
from game.cups.cup import Cup
from game.friends.sending import mark_sent
from game.invitations.commands import first_try
from game.match.match import board_of, result_id
from game.match.series import Series
from game.match.table_setup import Setup
from game.players.levels import LEVELS
from game.rules import GAMES
from game.seats import at_edges, seated
from game.shared_table import hand_out
from game.shared_table.edges import turn_hand_over
from game.storage import backup
from game.storage.owner import is_owners
from game.text.opened import Opened
from game.ui import navigation
from tests.phones import Phones
from tests.tab import Tab

ADDRESSES = [
    "#/daily",
    "#/play?game=ten-solo",
    "#/play?game=ten",
    "#/play?game=ten-solo&deal=5",
    "#/play?game=ten-solo&deal=5&moves=AS",
    "#/play?game=train&rules=turns-4&series=3",
    "#/play?game=train&rules=turns-4&series=2&deal=1&players=human,human",
    "#/play?game=ten&deal=7&players=human,friend",
    "#/play?game=ten&players=human,easy,easy,easy&series=3",
    "#/play?game=ten&seats=4&series=2&shared=1",
    "#/cup?game=ten&players=human,easy,easy,easy&deal=8&deals=2",
    "#/visit/1",
    "#/learn/first",
    "#/daily/2026-12-20",
    "#/puzzle/1",
    "#/",
    "#/games",
]
YEAR = 365 * 86_400_000


def relative(seed, address, games):
    """Return someone who has finished so many games, and is then in the middle of a cup's next."""
    tab = Tab(seed=seed)
    tab.go(address)
    for _ in range(games):
        tab.play(card=seed)
        tab.commands.run(next_deal)
    tab.play(4, card=seed)
    return tab


CUP = next(address for address in ADDRESSES if address.startswith("#/cup"))

SERIES = [address for address in ADDRESSES if "series" in address]
RELATIVES = [
    relative(seed, address, games)
    for seed, (address, games) in enumerate(
        [("#/daily/2026-12-20", 1), ("#/play?game=ten-solo&deal=5", 1), (CUP, 1), (CUP, 2)], 10
    )
]
ADDRESSES += [tab.invite("Mei") for tab in RELATIVES]
THEIR_EXPORTS = [backup.export(tab.profile).encode() for tab in RELATIVES]
any_place = st.integers(0, 99)
at_table = precondition(lambda self: self.tab.match)


def line(match):
    """Every deck and move of a match, in order. Playing on can only add to it."""
    games = [game.record for game in match.games()]
    if in_cup(match):
        entries = match.board.own_line.entries[: match.board.deal_index]
        earlier = zip(match.mode.deals(match.record), entries, strict=False)
        games[:0] = (deal._replace(moves=entry.moves) for deal, entry in earlier)
    return [item for game in games for item in (game.deck, *game.moves)]


def in_cup(match):
    return isinstance(match.mode, Cup)


def own_games(tab):
    """Someone else's cup gives way to the owner's when it is opened."""
    return [match for match in tab.listed() if is_owners(tab.profile, match) or not in_cup(match)]


def games_on(board_line):
    return [entry.moves for entry in board_line.entries]


class Player(RuleBasedStateMachine):
    @initialize(tabs=st.sampled_from([1, 2]))
    def arrive(self, tabs):
        self.tab = Tab()
        self.tabs = [self.tab, Tab(self.tab.storage, seed=1)][:tabs]
        self.copied = []  # addresses that have been in the address bar
        self.reached = {}  # each begun game's line, by id
        self.erased = set()
        self.results = set()  # the id of each deal played to its end outside practice
        self.file = None
        self.clock_error = 0
        self.logged = set()  # the ids of the results
        self.finished_here = set()  # the moves of each game
        self.their_games = {}  # by a relative's id
        self.on_boards = {}  # the games on each line, by its match's id and its person's
        self.seeds = count(100)
        self.phones = Phones()
        for tab in RELATIVES:
            self.note_relative(tab)

    def note_relative(self, tab):
        (own,) = (
            line
            for line in board_of(tab.match).lines
            if line.person.id == board_of(tab.match).owner.id
        )
        self.their_games[own.person.id] = games_on(own)

    def open(self, address):
        match = self.tab.go(address)
        if match and match.is_shared and "shared=1" in address and not match.decisions():
            self.phones.scan(match)  # A link's table offers each edge its code.
        return match

    def note_result(self, match):
        self.finished_here.add(match.record.moves)
        if not match.script and not match.flags.practice:
            self.results.add(result_id(match.record, match.players))

    @rule(address=st.sampled_from(ADDRESSES), moves=st.sampled_from([2, 0, 99]))
    def follow_link(self, address, moves):
        if self.open(address):
            self.play(moves, card=0)

    @rule(place=any_place)
    def paste_an_old_address(self, place):
        self.open(self.copied[place % len(self.copied)])

    @rule(place=any_place, moves=st.sampled_from([2, 0]))
    def continue_from_the_list(self, place, moves):
        if listed := self.tab.listed():
            self.tab.go("#/games")
            self.tab.navigation.resume(listed[place % len(listed)].id)
            self.play(moves, card=0)

    @at_table
    @rule(moves=st.sampled_from([1, 3, 99]), card=any_place)
    def play(self, moves, card):
        self.phones_hold_the_table_cards()
        was_over = self.tab.match.over
        match = self.tab.play(moves, card)
        if was_over or not match.over:
            return
        self.note_result(match)
        if not match.script and not match.flags.practice:
            *_, last = self.tab.profile.log.read().results
            assert last.id.startswith(match.deal_key), "an older result comes after it"
            assert last[0] < self.tab.clock.ms + 3_600_000, "it is dated in the future"

    @at_table
    @rule(finish=st.booleans())
    def new_game(self, finish):
        if finish:
            self.play(99, card=0)
        self.tab.commands.new_game()

    @rule(games=st.sampled_from([1, 3]), moves=st.sampled_from([0, 2, 99]))
    def set_up_a_shared_table(self, games, moves):
        players = at_edges(seated(["human"] * 4), shared=True)
        self.tab.commands.deal(Setup(GAMES["ten"](4, ("peek",)), players, Series(games)))
        self.play(moves, card=0)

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
        if not self.tab.match.over and self.tab.commands.redo() and self.tab.match.over:
            self.note_result(self.tab.match)

    @at_table
    @rule()
    def stop_the_series(self):
        self.tab.commands.catch_up()
        match = self.tab.match
        if not (match and match.may_stop):
            return
        game = [match.record.deck, *match.record.moves]
        was_played = match.decisions() and not match.over
        self.tab.commands.stop_series()
        assert not was_played or game in map(line, self.tab.listed()), "its game was lost"
        self.reached.pop(match.id, None)  # The player asked.

    @at_table
    @rule(moves=st.sampled_from([99, 4, 0]))
    def go_on_in_the_cup(self, moves):
        if self.tab.commands.run(next_deal):
            self.play(moves, card=1)

    @at_table
    @rule(level=st.sampled_from(LEVELS))
    def take_a_hint_and_change_the_level(self, level):
        if self.tab.match.allows.hints and not self.tab.match.over:
            self.tab.commands.take_hint()
        self.tab.commands.set_level(level)

    @precondition(lambda self: self.tab.match and self.tab.match.is_shared)
    @rule(seat=st.integers(0, 3))
    def turn_a_hand_over(self, seat):
        self.tab.commands.run(turn_hand_over, seat)

    @precondition(lambda self: self.tab.match and self.tab.match.friends)
    @rule()
    def send_the_turn(self):
        self.tab.commands.run(mark_sent)

    @at_table
    @rule(name=st.sampled_from(["", "Mei"]), card=any_place, then_stop=st.booleans())
    def share_the_deal_and_open_a_reply(self, name, card, then_stop):
        self.tab.commands.run(first_try)
        link = self.tab.invite(name)
        match = self.tab.match
        if not link and match and not match.script and match.allows.sharing:
            link = match.link(0)
        friend = Tab(seed=next(self.seeds), at=self.tab.clock)
        if link and friend.go(link) and friend.play(card=card) and (reply := friend.invite(name)):
            self.note_relative(friend)
            self.tab.go(reply)
        if then_stop:
            self.stop_the_series()

    @rule(address=st.sampled_from(SERIES), moves=any_place, shares=st.booleans())
    def play_on_into_a_series(self, address, moves, shares):
        self.follow_link(address, moves=99)
        self.tab.commands.new_game()
        self.play(moves % 6, card=0)
        if shares:
            self.share_the_deal_and_open_a_reply("", card=moves, then_stop=moves % 3 > 0)

    @rule(place=any_place)
    def import_a_relatives_export(self, place):
        self.tab.profile.settings["name"] = "Bao"
        backup.merge(self.tab.profile, THEIR_EXPORTS[place % len(RELATIVES)])
        theirs = RELATIVES[place % len(RELATIVES)]
        self.results |= {result.id for result in theirs.profile.log.read().results}
        self.erased -= {match.id for match in theirs.listed()}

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
        if result := self.tab.match.flags.result:
            self.tab.profile.log.set_dropped(result, 22.1)

    @rule()
    def export(self):
        lines = {match.id: line(match) for match in own_games(self.tab)}
        self.file = backup.export(self.tab.profile).encode(), set(self.results), lines

    @precondition(lambda self: self.file)
    @rule()
    def import_(self):
        file, results, lines = self.file
        backup.merge(self.tab.profile, file)
        self.results |= results
        self.erased -= lines.keys()
        kept = list(map(line, self.tab.listed()))
        assert all(any(ours[: len(line)] == line for ours in kept) for line in lines.values())

    @precondition(lambda self: len(self.reached) > 2)
    @rule(place=any_place, everything=st.booleans())
    def erase(self, place, everything):
        ids = list(self.reached) if everything else [list(self.reached)[place % len(self.reached)]]
        if everything:
            backup.reset(self.tab.profile)
            self.results = set()
            self.logged = set()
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
        now = {match.id: line(match) for match in own_games(self.tab)}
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
    def phones_hold_the_table_cards(self):
        """With two tabs there can be two tables, and the phones can follow only one."""
        match = self.tab.match
        if match and hand_out.with_phones(match) and not match.over and len(self.tabs) == 1:
            self.phones.follow(self.tab)
            self.phones.check(match)

    @invariant()
    def nobodys_line_changes_but_by_their_own_play(self):
        now = {}
        for match in self.tab.listed():
            for board_line in board_of(match).lines:
                id = board_line.person.id
                games = games_on(board_line)
                if id in self.their_games:
                    assert games == self.their_games[id][: len(games)], "their line has changed"
                else:
                    assert {*games} <= self.finished_here, "the player's line has another's game"
                key = match.id, match.record.deck if not in_cup(match) else None, id
                before = self.on_boards.get(key, [])
                assert games[: len(before)] == before, "a line has lost a game"
                now[key] = games
        self.on_boards = now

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
    for address in (ADDRESSES[1], SERIES[0]):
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


def test_the_random_player_notices_a_line_that_someone_else_extends(monkeypatch):
    monkeypatch.setattr(navigation, "for_owner", lambda profile, match: match)
    player = with_two_games()
    player.import_a_relatives_export(place=2)
    player.tab.navigation.resume(RELATIVES[2].match.id)
    player.play(moves=99, card=0)
    with pytest.raises(AssertionError, match="their line has changed"):
        player.nobodys_line_changes_but_by_their_own_play()
