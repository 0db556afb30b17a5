"""The turn loop, with a presenter that only takes notes."""

import asyncio

from game.match.turns import Turns
from tests.tab import Tab


class Notes(list):
    def __init__(self, query):
        self.tab = Tab()
        self.turns = Turns(self.tab.visit(query), self.tab.commands.play)
        self.hands = set()  # every hand card that it was shown

    def run(self):
        self.clear()
        asyncio.run(self.turns.run(self))
        return self

    def play(self):
        self.tab.commands.play(next(iter(self.turns.view().moves)))
        return self.run()

    async def show_events(self, frames):
        self.hands.update(*(view.hand for _, view in frames))
        assert not any(view.moves for _, view in frames)
        self.append(frames[0][0].seat)

    def show_position(self):
        self.hands.update(self.turns.view().hand)
        self.position = self.turns.shown

    async def think(self, thoughts):
        return list(thoughts)[-1]

    async def offer_moves(self):
        self.append("offer")

    async def ask_to_pass(self, seat):
        self.append(f"pass to {seat}")

    async def show_result(self):
        self.append("result")


def test_computers_move_until_a_person_is_needed_and_their_hands_never_show():
    notes = Notes("game=ten&deal=1&players=easy,human,hard")
    assert notes.run() == [0, "offer"]
    for _ in range(7):
        assert notes.play() == [1, 2, 0, "offer"]
    assert notes.play() == [1, 2, "result"]
    assert notes.hands == set(notes.tab.match.record.deck[8:16])


def test_between_people_a_hand_shows_only_from_its_reveal_to_the_end_of_its_move():
    notes = Notes("game=ten&deal=1&players=human,human")
    assert (notes.run(), notes.turns.view().hand, notes.turns.view().moves) == (
        ["pass to 0"],
        (),
        {},
    )
    notes.turns.reveal_hand()
    assert notes.run() == ["offer"]
    assert (notes.play(), notes.turns.view().hand) == ([0, "pass to 1"], ())
    assert notes.hands < set(notes.tab.match.record.deck[:12])
    notes.turns.reveal_hand()
    notes.tab.commands.undo()
    notes.turns.skip_ahead()
    assert notes.run() == ["pass to 0"]


def test_a_blind_game_needs_no_passing_and_can_play_itself():
    notes = Notes("game=train&deal=1&players=human,human&rules=turns-6")
    assert (notes.run().copy(), notes.play()) == (["offer"], [0, "offer"])
    notes.turns.automatic = True
    assert (len(notes.run()), notes[-1]) == (6, "result")


def test_the_loop_ends_if_another_tab_has_made_the_move():
    notes = Notes("game=ten&deal=1&players=easy,human")
    other = Tab(notes.tab.storage, seed=1)
    other.go(notes.tab.address)
    other.play(1)
    assert notes.run() == []


def test_each_position_is_shown_and_from_the_persons_own_seat():
    notes = Notes("game=ten&deal=1&players=easy,human").run()
    assert (notes.position, notes.turns.view().seat, notes.turns.latest_view().seat) == (1, 1, 1)
    assert {view.seat for _, view in notes.turns.frames(1)} == {1}


def test_nobody_talks_at_a_table_of_computers():
    match = Tab().start("game=ten&deal=14&players=easy,easy,easy,easy")
    assert {Turns(match, bool, shown).remark() for shown in range(25)} == {None}
