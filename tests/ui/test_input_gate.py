import pytest

from game.ui.input_gate import LONGEST_WAIT, Box, InputGate, Kind, Point, Target, Verdict

CARD = Target(Kind.HAND_CARD, "card", Box(100, 500, 70, 98), "KC", on_table=True, draggable=True)
ON_TABLE = Target(Kind.TABLE_CARD, "other", Box(100, 200, 70, 98), "KS", on_table=True)
BUTTON = Target(Kind.CONTROL, "button", Box(0, 480, 300, 120))
EDGE = Target(Kind.OTHER, "edge")
MIDDLE = (135, 550)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def press(gate, clock, target, *path, seconds=0.0, over_table=False):
    gate.pointer_down(1, Point(*path[0]), target, by_touch=True)
    for point in path[1:]:
        gate.pointer_moved(1, Point(*point))
    clock.now += seconds
    return gate.pointer_up(1, Point(*path[-1]), over_table)


def first_to_act(taps, appeared, least=0.0):
    """A card is played at 0, and each later tap hurries the cards unless it may act."""
    gate = InputGate(clock := Clock())
    press(gate, clock, CARD, MIDDLE)
    for clock.now in taps:
        if clock.now >= appeared and gate.seconds_left(appeared, least) <= 0:
            return clock.now
        gate.hurried()
        press(gate, clock, EDGE, MIDDLE)
    return None


@pytest.mark.parametrize(
    ("taps", "appeared", "least", "acts"),
    [
        ([0.5, 1.2], 0.75, 0, None),
        ([0.5, 1.2, 1.9, 3.0], 0.75, 0, 3.0),
        ([1.6], 1.5, 0, 1.6),
        ([1.6, 2.7], 1.5, 0.6, 2.7),
        ([0.2], 0, 0, None),
    ],
    ids=["hurrying", "after a pause", "the hand at once", "the curtain later", "a double click"],
)
def test_a_tap_acts_only_on_what_there_was_time_to_see(taps, appeared, least, acts):
    assert first_to_act(taps, appeared, least) == acts


def test_steady_tapping_is_not_locked_out_for_ever():
    assert first_to_act([n / 2 for n in range(1, 20)], appeared=1) == 1 + LONGEST_WAIT


@pytest.mark.parametrize(
    ("path", "seconds", "over_table", "verdict"),
    [
        ([MIDDLE], 5, False, Verdict.TAP),
        ([MIDDLE, (165, 590), (105, 510)], 2, False, Verdict.TAP),
        ([(102, 502), (102, 486)], 0.1, False, Verdict.TAP),
        ([MIDDLE, (135, 300), MIDDLE], 0.3, False, Verdict.PUT_BACK),
        ([MIDDLE, (140, 460)], 0.15, False, Verdict.THROW),
        ([MIDDLE, (140, 460)], 2, False, Verdict.PUT_BACK),
        ([MIDDLE, (300, 490)], 0.15, False, Verdict.PUT_BACK),
        ([MIDDLE, (140, 250)], 4, True, Verdict.THROW),
    ],
    ids=["held", "shaken", "slid", "came back", "flicked", "stopped short", "sideways", "dragged"],
)
def test_what_a_press_on_a_card_comes_to(path, seconds, over_table, verdict):
    gate = InputGate(clock := Clock())
    assert press(gate, clock, CARD, *path, seconds=seconds, over_table=over_table) == verdict
    assert (gate.takes_click(from_pointer=True), gate.takes_click(False)) == (False, True)


def test_where_the_page_scrolls_a_swipe_throws_nothing():
    gate = InputGate(clock := Clock())
    fixed = CARD._replace(draggable=False)
    assert press(gate, clock, fixed, MIDDLE, (135, 250), over_table=True) == Verdict.NOTHING


@pytest.mark.parametrize("menu", [True, False])
def test_a_cancelled_press_is_a_tap_only_if_it_brought_the_menu(menu):
    gate = InputGate(Clock())
    gate.pointer_down(1, Point(*MIDDLE), CARD, by_touch=True)
    assert not menu or gate.long_press()
    assert gate.pointer_cancelled(1) == (Verdict.TAP if menu else Verdict.NOTHING)


@pytest.mark.parametrize("resting_on", [EDGE, CARD._replace(card="2H")])
def test_a_resting_thumb_blocks_nothing_and_plays_nothing(resting_on):
    gate = InputGate(clock := Clock())
    gate.pointer_down(7, Point(*MIDDLE), resting_on, by_touch=True)
    assert press(gate, clock, CARD, MIDDLE) == Verdict.TAP
    clock.now += 2
    assert press(gate, clock, BUTTON, MIDDLE) == Verdict.CLICK
    assert gate.pointer_up(7, Point(*MIDDLE), over_table=False) == Verdict.NOTHING


@pytest.mark.parametrize(("gap", "second"), [(0.7, Verdict.NOTHING), (1.5, Verdict.TAP)])
def test_a_double_tap_aims_once(gap, second):
    gate = InputGate(clock := Clock())
    assert press(gate, clock, ON_TABLE, (130, 240)) == Verdict.TAP
    clock.now += gap
    assert press(gate, clock, ON_TABLE, (130, 240)) == second


def test_the_spot_of_a_press_that_dealt_is_guarded_until_it_is_stale_or_another_is_pressed():
    gate = InputGate(clock := Clock())
    for wait, elsewhere, guarded in ((2.5, False, True), (3.5, False, False), (0.5, True, False)):
        clock.now += 9
        press(gate, clock, BUTTON, MIDDLE)
        gate.cards_changed_hands()
        clock.now += wait
        if elsewhere:
            press(gate, clock, EDGE, (10, 10))
        assert (gate.guarded_spot == MIDDLE) == guarded


def test_enter_that_dealt_is_not_taken_again_until_another_key_is():
    gate = InputGate(clock := Clock())
    assert gate.takes_key("Enter", held_down=False)
    gate.cards_changed_hands()
    clock.now += 2
    keys = [gate.takes_key(key, held_down=False) for key in ("Enter", "ArrowLeft", "Enter")]
    assert keys == [False, True, True]
