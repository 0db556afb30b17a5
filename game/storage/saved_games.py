"""Where games are kept: a few unfinished ones of each kind, and the most recently finished."""

from game.match.match import SLOTS, Match, read_match
from game.storage.store import Store

RECENT = 20
LEFT = "left"  # the slot for a game that another has displaced


def _name(game: str, slot: str) -> str:
    return f"game:{game}:{slot}"


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._holder: dict[str, str] = {}  # the id that we last saved under each name

    def get(self, game: str, slot: str) -> Match | None:
        return self._store.load(_name(game, slot), read_match)

    def unfinished(self, start: str = "") -> list[Match]:
        return self._load_all(self._store.names(f"game:{start}"))

    def waiting(self) -> list[Match]:
        """The games worth offering to continue, latest first."""
        names = [name for name in self._store.names("game:") if not name.endswith(LEFT)]
        begun = [match for match in self._load_all(names) if match.begun]
        return sorted(begun, key=lambda match: -match.saved_at)

    def recent(self) -> list[Match]:
        return self._load_all(self._store.names("recent:")[::-1])

    def newer_than(self, match: Match) -> Match | None:
        """The same match as it was saved later, from another tab or page of the history."""
        if self._ours(match):
            return None
        copies = self.unfinished(f"{match.game.name}:") + self._load_all(self._done(match))
        later = [s for s in copies if s.id == match.id and s.revision > match.revision]
        return max(later, key=lambda copy: copy.revision, default=None)

    def put(self, match: Match) -> None:
        name, left = (_name(match.game.name, slot) for slot in (match.slot, LEFT))
        if self._ours(match):
            held: Match | None = match
        else:
            held = self._store.load(name, read_match)
            # Only the id is wanted, and reading a whole game means replaying it.
            if self._store.load(left, lambda data: data.get("id")) == match.id:
                self._store.remove(left)
        if match.over:
            self._remember(match)
        if not match.settled:
            if held and held.id != match.id and held.begun:
                self._store.save(left, held.to_data())
            self._store.save(name, match.to_data())
            self._holder[name] = match.id
        elif held and held.id == match.id:
            self._store.remove(name)

    def leave(self, match: Match) -> None:
        """Take a game out of its slot, keeping it if it can be brought back."""
        name = _name(match.game.name, match.slot)
        if match.begun and not match.settled:
            self._store.save(_name(match.game.name, LEFT), match.to_data())
        held = match if self._ours(match) else self._store.load(name, read_match)
        if held and held.id == match.id:
            self._store.remove(name)

    def drop(self, match: Match) -> None:
        self._store.remove(_name(match.game.name, match.slot))

    def adopt(self, match: Match) -> None:
        """Take in an imported game without displacing any of ours."""
        held = {slot: self.get(match.game.name, slot) for slot in (*SLOTS, LEFT)}
        same = {slot: copy for slot, copy in held.items() if copy and copy.id == match.id}
        copies = [*same.values(), *self._load_all(self._done(match))]
        if any(copy.revision >= match.revision for copy in copies):
            return
        for slot in same:
            self._store.remove(_name(match.game.name, slot))
        room = [
            slot
            for slot in (match.slot, "guest", LEFT)
            if slot in same or not (copy := held[slot]) or not copy.begun
        ]
        if match.over or not room:
            self._remember(match)
        if room and not match.settled:
            match.slot = match.slot if room[0] == LEFT else room[0]
            self._store.save(_name(match.game.name, room[0]), match.to_data())

    def _ours(self, match: Match) -> bool:
        name = _name(match.game.name, match.slot)
        return self._holder.get(name) == match.id and self._store.as_we_left_it(name)

    def _done(self, match: Match) -> list[str]:
        return [name for name in self._store.names("recent:") if name.endswith(f":{match.id}")]

    def _remember(self, match: Match) -> None:
        for name in self._done(match):
            self._store.remove(name)
        self._store.save(f"recent:{match.saved_at:014}:{match.id}", match.to_data())
        for name in self._store.names("recent:")[:-RECENT]:
            if self._store.load(name, dict):  # anything unreadable is set aside instead
                self._store.remove(name)

    def _load_all(self, names: list[str]) -> list[Match]:
        return [match for name in names if (match := self._store.load(name, read_match))]
