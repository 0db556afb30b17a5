"""A family's chat. People open any link in any order, twice or never, in any of their browsers."""

from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from game.friends.markup import who_are_you
from game.invitations.commands import invite
from game.match.match import board_of
from game.match.turns import Turns
from game.people import Person
from tests.markup import read
from tests.tab import Tab

TABLES = [
    "game=ten&players=human,friend",
    "game=ten&rules=peek&players=human,friend,easy,friend",
    "game=ten&players=human,friend,friend,friend",
    "game=jiezhugan&players=human,friend,friend,friend,friend",
]
any_place = st.integers(0, 99)
where = st.sampled_from(
    ["home", "home", "chat", "forgetful"]
)  # Some have no name, and some the same name or animal.
people = st.tuples(st.sampled_from(["", "", "阿姨", "Mei"]), st.sampled_from(["", "tiger"])).map(
    lambda parts: Person(*parts)
)
families = st.lists(people, min_size=5, max_size=5)


class Chat(RuleBasedStateMachine):
    @initialize(table=st.sampled_from(TABLES), turns=st.sampled_from([0, 0, 22]), people=families)
    def begin(self, table, turns, people):
        self.people = people
        self.seeds = count(1)
        self.browsers = {}
        self.links = []
        self.opened = []
        first = self.browser(0, "home")
        self.seats = [0, *first.visit(table).friends]
        first.take_turn()
        self.post(first)
        for _ in range(turns):
            self.reply("home", card=0, sends=True, undoes=False)

    def browser(self, seat, name):
        if name == "forgetful" or (seat, name) not in self.browsers:
            self.browsers[seat, name] = tab = Tab(seed=next(self.seeds))
            if name == "home":
                tab.profile.settings.introduce(self.people[seat])
        return self.browsers[seat, name]

    def post(self, tab):
        self.links.append((tab.send(), tab.match.record, tab.match.turn))
        self.opened.append((tab, tab.match.record))

    def open(self, seat, name, link):
        """People answer truthfully. Until they have, no hand may be on show."""
        tab = self.browser(seat, name)
        (address, record, _) = link
        if not bool(tab.go(address).people):
            turns = Turns(tab.match, bool)
            assert turns.view().hand == turns.latest_view().hand == ()
            answers = read(who_are_you(tab.match)).texts("button")
            assert len({answer.removesuffix("to play") for answer in answers}) == len(answers)
            tab.take_seat(seat)
        self.opened.append((tab, record))
        return tab

    def move(self, tab, card, sends, undoes):
        if tab.match.turn in tab.match.people:
            tab.take_turn(card)
            if undoes and tab.commands.undo():
                tab.take_turn(card + 1)
        if sends and tab.match.is_unsent:
            self.post(tab)

    @rule(
        name=where, card=any_place, sends=st.sampled_from([True, True, False]), undoes=st.booleans()
    )
    def reply(self, name, card, sends, undoes):
        if (turn := self.links[-1][2]) is not None:
            self.move(self.open(turn, name, self.links[-1]), card, sends, undoes)

    @rule(
        who=any_place, name=where, which=any_place, card=st.none() | any_place, sends=st.booleans()
    )
    def open_any_link(self, who, name, which, card, sends):
        seat = self.seats[who % len(self.seats)]
        tab = self.open(seat, name, self.links[-1 - which % len(self.links)])
        if card is not None:
            self.move(tab, card, sends, undoes=False)

    @rule(who=any_place, name=where)
    def forward_the_address_bar(self, who, name):
        if (turn := self.links[-1][2]) is not None:
            self.move(mover := self.open(turn, "home", self.links[-1]), 0, False, False)
            self.links.append(link := (mover.address, mover.match.record, mover.match.turn))
            others = [seat for seat in self.seats if seat != turn]
            self.open(others[who % len(others)], name, link)
            self.post(mover)

    @invariant()
    def nobody_is_in_anothers_seat(self):
        for (seat, _), tab in self.browsers.items():
            assert not tab.match or tab.match.people == [seat]

    def teardown(self):
        last = self.links[-1]
        for (seat, name), tab in [*self.browsers.items()]:
            if name != "forgetful":
                shown = self.open(seat, name, last).match
                assert shown.record.continues(last[1]), "they disagree"
                sent = shown.record.up_to(shown.mode.sent)
                assert any(record.continues(sent) for _, record, _ in self.links)
                assert tab.played(shown.game.name) == any(match.over for match in tab.listed())
        kept = {id(tab): tab.listed() for tab, _ in dict(self.opened).items()}
        for tab, record in self.opened:
            assert any(match.reached(record) for match in kept[id(tab)]), "a sent move was lost"


def test_nobody_sees_anothers_hand_no_sent_move_is_lost_and_all_agree():
    run_state_machine_as_test(Chat, settings=settings(max_examples=60, stateful_step_count=25))


class CupChat(RuleBasedStateMachine):
    """Replies cross, since each person answers whichever link they happen to open."""

    @initialize(people=families, deals=st.sampled_from([1, 3]))
    def begin(self, people, deals):
        self.people = people[:4]
        self.seeds = count(1)
        self.browsers = {}
        self.scores = {}  # what was played in each browser
        host = self.browser(0, "home")
        host.go(f"#/cup?game=ten&players=human,easy,easy,easy&deals={deals}")
        self.links = []
        self.post(host)

    def browser(self, who, name):
        if (who, name) not in self.browsers:
            self.browsers[who, name] = tab = Tab(seed=next(self.seeds))
            tab.profile.settings.introduce(self.people[who])
            self.scores[tab] = []
        return self.browsers[who, name]

    def post(self, tab):
        self.links.append(tab.commands.run(invite))

    @rule(who=st.integers(0, 3), name=where, which=any_place, card=any_place, sends=st.booleans())
    def play_a_deal(self, who, name, which, card, sends):
        tab = self.browser(who, name)
        if not tab.go(self.links[-1 - which % len(self.links)]).over:
            self.scores[tab].append(tab.take_turn(card).scores[0])
        if sends:
            self.post(tab)

    def teardown(self):
        for tab in self.scores:
            self.post(tab)
        played = {tab.profile.settings.person.id: scores for tab, scores in self.scores.items()}
        boards = []
        for tab in self.scores:
            for link in self.links:
                tab.go(link)
            boards.append(board_of(tab.reload()).lines)
        assert all(lines == boards[0] for lines in boards), "they disagree"
        listed = {line.person.id: [game.scores[0] for game in line.entries] for line in boards[0]}
        assert listed == played


def test_in_a_cup_each_browser_has_one_line_of_what_it_played_and_all_agree():
    run_state_machine_as_test(CupChat, settings=settings(max_examples=25, stateful_step_count=10))
