"""What the storage tests share: the released samples, and storage that fails."""

import json

from game.storage import backup
from tests.helpers import CASES
from tests.tab import NOON, Tab
from tools.memory_storage import MemoryStorage

EVENING = NOON._replace(ms=NOON.ms + 11 * 3_600_000)  # after the samples were made


THIRD_DAY = NOON._replace(ms=NOON.ms + 48 * 3_600_000)


def stored(sample):
    return json.loads((CASES / f"storage-{sample}.json").read_text("utf-8"))


def contents(tab):
    return json.loads(backup.export(tab.profile))


class Closed(BaseException):
    """The tab was closed."""


def exported(tab):
    return backup.export(tab.profile).encode()


def finish(tab, ending, seats=2):
    """Play a game of Jiezhugan that ends so for the person."""
    while True:
        tab.deals = getattr(tab, "deals", 0) + 1
        query = f"game=jiezhugan&deal={tab.deals}&players=human{',easy' * (seats - 1)}"
        if Tab().start(query).progress.outcome.of(0) == ending:
            return tab.start(query)


class Refusing(MemoryStorage):
    """It fails at some of its writes, which are numbered from when `failing` is set."""

    failing = ()
    failure = OSError
    writes = 0

    def set(self, key, text):
        self.writes += 1
        if self.writes in self.failing:
            raise self.failure
        super().set(key, text)


def failing_from(tab, write, failure, length):
    tab.storage.writes = 0
    tab.storage.failure = failure
    tab.storage.failing = range(write, write + length)
