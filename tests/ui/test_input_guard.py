import pytest

from game.ui.input_guard import LONGEST_GUARD, InputGuard


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def first_to_act(taps, appeared, least=0.0):
    """A card is played at 0, and each later tap hurries the cards unless it may act."""
    guard = InputGuard(clock := Clock())
    guard.clicked()
    for clock.now in taps:
        if clock.now >= appeared and guard.seconds_left(appeared, least) <= 0:
            return clock.now
        guard.hurried()
        guard.clicked()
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
    assert first_to_act([n / 2 for n in range(1, 20)], appeared=1) == 1 + LONGEST_GUARD
