"""Where games are kept: a few unfinished ones of each kind, and the most recently finished."""

from game.play.sitting import SLOTS, Sitting, read_sitting
from game.play.store import Store

RECENT = 20
LEFT = "left"  # the slot for a game that another has displaced


def _name(game: str, slot: str) -> str:
    return f"game:{game}:{slot}"


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._holder: dict[str, str] = {}  # the id that we last saved under each name

    def get(self, game: str, slot: str) -> Sitting | None:
        return self._store.load(_name(game, slot), read_sitting)

    def unfinished(self, start: str = "") -> list[Sitting]:
        return self._load_all(self._store.names(f"game:{start}"))

    def waiting(self) -> list[Sitting]:
        """The games worth offering to continue, latest first."""
        names = [name for name in self._store.names("game:") if not name.endswith(LEFT)]
        begun = [sitting for sitting in self._load_all(names) if sitting.begun]
        return sorted(begun, key=lambda sitting: -sitting.saved_at)

    def recent(self) -> list[Sitting]:
        return self._load_all(self._store.names("recent:")[::-1])

    def newer_than(self, sitting: Sitting) -> Sitting | None:
        """The same sitting as it was saved later, from another tab or page of the history."""
        if self._ours(sitting):
            return None
        copies = self.unfinished(f"{sitting.game.name}:") + self._load_all(self._done(sitting))
        later = [s for s in copies if s.id == sitting.id and s.revision > sitting.revision]
        return max(later, key=lambda copy: copy.revision, default=None)

    def put(self, sitting: Sitting) -> None:
        name, left = (_name(sitting.game.name, slot) for slot in (sitting.slot, LEFT))
        if self._ours(sitting):
            held: Sitting | None = sitting
        else:
            held = self._store.load(name, read_sitting)
            # Only the id is wanted, and reading a whole game means replaying it.
            if self._store.load(left, lambda data: data.get("id")) == sitting.id:
                self._store.remove(left)
        if sitting.over:
            self._remember(sitting)
        if not sitting.settled:
            if held and held.id != sitting.id and held.begun:
                self._store.save(left, held.to_data())
            self._store.save(name, sitting.to_data())
            self._holder[name] = sitting.id
        elif held and held.id == sitting.id:
            self._store.remove(name)

    def leave(self, sitting: Sitting) -> None:
        """Take a game out of its slot, keeping it if it can be brought back."""
        name = _name(sitting.game.name, sitting.slot)
        if sitting.begun and not sitting.settled:
            self._store.save(_name(sitting.game.name, LEFT), sitting.to_data())
        held = sitting if self._ours(sitting) else self._store.load(name, read_sitting)
        if held and held.id == sitting.id:
            self._store.remove(name)

    def drop(self, sitting: Sitting) -> None:
        self._store.remove(_name(sitting.game.name, sitting.slot))

    def adopt(self, sitting: Sitting) -> None:
        """Take in an imported game without displacing any of ours."""
        held = {slot: self.get(sitting.game.name, slot) for slot in (*SLOTS, LEFT)}
        same = {slot: copy for slot, copy in held.items() if copy and copy.id == sitting.id}
        copies = [*same.values(), *self._load_all(self._done(sitting))]
        if any(copy.revision >= sitting.revision for copy in copies):
            return
        for slot in same:
            self._store.remove(_name(sitting.game.name, slot))
        room = [
            slot
            for slot in (sitting.slot, "guest", LEFT)
            if slot in same or not (copy := held[slot]) or not copy.begun
        ]
        if sitting.over or not room:
            self._remember(sitting)
        if room and not sitting.settled:
            sitting.slot = sitting.slot if room[0] == LEFT else room[0]
            self._store.save(_name(sitting.game.name, room[0]), sitting.to_data())

    def _ours(self, sitting: Sitting) -> bool:
        name = _name(sitting.game.name, sitting.slot)
        return self._holder.get(name) == sitting.id and self._store.as_we_left_it(name)

    def _done(self, sitting: Sitting) -> list[str]:
        return [name for name in self._store.names("recent:") if name.endswith(f":{sitting.id}")]

    def _remember(self, sitting: Sitting) -> None:
        for name in self._done(sitting):
            self._store.remove(name)
        self._store.save(f"recent:{sitting.saved_at:014}:{sitting.id}", sitting.to_data())
        for name in self._store.names("recent:")[:-RECENT]:
            if self._store.load(name, dict):  # anything unreadable is set aside instead
                self._store.remove(name)

    def _load_all(self, names: list[str]) -> list[Sitting]:
        return [sitting for name in names if (sitting := self._store.load(name, read_sitting))]
