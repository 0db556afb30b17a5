"""A browser tab in plain Python: real navigation and storage code over a list and a dict."""

from itertools import count
from random import Random

from game.controller.commands import Commands
from game.cups.commands import next_deal
from game.friends.seating import take_seat
from game.friends.sending import link_to_send, mark_sent
from game.invitations.commands import invite
from game.match import save_format
from game.modes import read_mode
from game.players.levels import suggest
from game.results.moment import Moment
from game.shared_table import hand_out
from game.site.sources import puzzle_lines
from game.storage.profile import Profile
from game.storage.recovery import prepare
from game.storage.store import Store
from game.ui.navigation import Navigation
from tests.markup import read
from tools.memory_storage import MemoryStorage, MemoryTabStorage

NOON = Moment(1_798_200_000_000, 0)  # 2026-12-25 12:00 UTC

SOLO = "#/play?game=ten-solo&deal=5"
CUP = "#/cup?game=ten&seats=4&players=human,hard,hard,hard&deal=500&deals=3"


def read_match(value):
    return save_format.read_match(value, read_mode)


class History:
    def __init__(self):
        self.entries = [("", "")]
        self.place = 0
        self.going_back = False

    def current(self):
        return self.entries[self.place]

    def push(self, address, state):
        self.place += 1
        self.entries[self.place :] = [(address, state)]

    def replace(self, address, state):
        self.entries[self.place] = (address, state)

    def back(self):
        self.going_back = True  # a browser does it later


class Screen:
    def __init__(self, profile):
        self.page = ""
        self.notice = None
        self.sheet = False
        # the seat whose code is on show
        self._profile = profile
        self.hand_out = None

    def _show(self, page):
        self.page = page
        self.notice = None
        self.sheet = False
        self.hand_out = None

    def show_page(self, name, returning):
        self._show(name or "front")
        self.returning = returning

    def show_hands(self, hands):
        self._show("hand")
        self.hands = hands

    def show_spoiler(self, spoiler):
        self._show("spoiler")

    def fetch_puzzles(self):
        self._show("fetching")

    def show_match(self, opened):
        self._show("table")
        self.opened = opened
        words = opened.notice.words if opened.notice else opened.welcome
        self.notice = words and read(words).text
        if not opened.by_another_tab:
            self.hand_out = hand_out.resume(self._profile, opened.match)

    def show_refusal(self, refusal):
        self.notice = refusal.key

    def show_deleted(self):
        self.notice = "deleted"

    def close_sheet(self):
        was_open = self.sheet
        self.sheet = False
        return was_open


class Tab:
    """Its clock ticks once a reading, and its warnings are kept."""

    def __init__(self, storage=None, seed=0, at=NOON):
        self.storage = MemoryStorage() if storage is None else storage
        self.history = History()
        self.clock = at
        self.warnings = []
        self._own = MemoryTabStorage()
        self._visits = count(seed * 1000)
        self.reload()

    def reload(self):
        self.store = Store(self.storage, self._own, self.warnings.append)
        self.profile = Profile(self.store, self.now, Random(next(self._visits)), read_mode)
        self.games, self.screen = self.profile.games, Screen(self.profile)
        prepare(self.profile)
        self.navigation = Navigation(self.profile, self.history, self.screen)
        self.commands = Commands(self.profile, self.navigation)
        self.navigation.follow_address(reloaded=True)
        return self.match

    def now(self):
        self.clock = self.clock._replace(ms=self.clock.ms + 1)
        return self.clock

    @property
    def match(self):
        return self.navigation.match

    @property
    def address(self):
        return self.history.current()[0]

    @property
    def moves(self):
        return len(self.match.record.moves)

    def listed(self):
        return list(self.games.listed())

    def saved(self, id):
        return self.store.load(f"match:{id}", dict)

    def played(self, game="ten-solo"):
        return self.profile.total(game).played

    def go(self, address):
        self.history.push(address, "")
        self.navigation.follow_address()
        if self.screen.page == "fetching":
            self.navigation.puzzle_lines = puzzle_lines()
            self.navigation.follow_address()
        return self.match

    def visit(self, query):
        return self.go(f"#/play?{query}")

    def travel(self, steps):
        if 0 <= self.history.place + steps < len(self.history.entries):
            self.history.place += steps
            self.history.going_back = False
            self.navigation.follow_address()
            if self.history.going_back:
                self.travel(-1)
        return self.match

    def open_sheet(self):
        self.screen.sheet = True
        self.navigation.sheet_opened()

    def play(self, moves=1000, card=0):
        """Moves for whichever seat is to play."""
        self.take_the_links_seat()
        match = self.match
        while moves and not match.over:
            hand = [move for move in match.progress.view(match.turn).moves if not move.target]
            if not self.commands.play(hand[card % len(hand)]):
                break
            moves -= 1
        self.navigation.update_address()
        return match

    def start(self, query, moves=1000):
        self.visit(query)
        return self.play(moves)

    def send(self):
        self.commands.run(mark_sent)
        return link_to_send(self.match)

    def invite(self, name):
        self.profile.settings["name"] = name
        return self.commands.run(invite)

    def take_seat(self, seat):
        self.commands.run(take_seat, seat)

    def take_the_links_seat(self):
        if self.match.asking:
            self.take_seat(self.match.mode.link_seat)

    def take_turn(self, card=0):
        """Play until it is a friend's turn. Computers play as they would on the page."""
        self.take_the_links_seat()
        match = self.match
        while match.turn not in (*match.friends, None):
            if match.players[match.turn].computer:
                *_, move = match.thoughts(match.turn)
                self.commands.play(move)
            else:
                self.play(1, card)
        self.navigation.update_address()
        return match


def plays(link, card=0, seed=None):
    """People who play differently are different people."""
    tab = Tab(seed=card if seed is None else seed)
    tab.go(link)
    tab.take_turn(card)
    return tab


def enters(link, deals, seed):
    """Return someone who has played so many deals, and their score in each."""
    tab = Tab(seed=seed)
    scores = []
    tab.go(link)
    for _ in range(deals):
        tab.commands.run(next_deal)
        scores.append(tab.take_turn(card=seed).scores[tab.match.first_person])
    return tab, scores


def play_out(tab):
    while not (match := tab.match).settled:
        if match.over:
            tab.commands.new_game()
        else:
            own = "hard" if match.turn in match.people else "easy"
            tab.commands.play(suggest(own, match.game, match.progress.view(match.turn), 0))
    return match


def passed(count):
    tab = Tab()
    while len(won := tab.profile.envelopes()) < count:
        tab.go(f"#/visit/{len(won) + 1}")
        play_out(tab)
    return tab
