"""When a tap or key may act again, so that none lands on something that has only just appeared."""

from collections.abc import Callable

# In seconds.
DOUBLE_CLICK = 0.35
BETWEEN_TAPS = 1.0  # someone who taps to hurry the cards taps again within this
LONGEST_GUARD = 2.5  # by then it has been seen, however long the tapping goes on


class InputGuard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._click_ends = self._tapping_ends = float("-inf")

    def clicked(self) -> None:
        self._click_ends = self._clock() + DOUBLE_CLICK

    def hurried(self) -> None:
        self._tapping_ends = self._clock() + BETWEEN_TAPS

    @property
    def quiet(self) -> bool:
        """Whether a click now would be a new one, and not the rest of a double or triple."""
        return self._clock() >= self._click_ends

    def seconds_left(self, appeared: float, least: float = 0) -> float:
        """Until something that appeared at that time, and needs `least` to be read, may act."""
        seen = max(appeared + least, min(self._tapping_ends, appeared + LONGEST_GUARD))
        return max(seen, self._click_ends) - self._clock()
