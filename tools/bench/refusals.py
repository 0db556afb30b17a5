"""The time and memory that refusing the largest bad files and links takes, each in a process."""

import resource
from collections.abc import Callable
from multiprocessing import get_context
from random import Random
from time import perf_counter

from game.controller.routes import address_in, read_route
from game.formats import copied_text
from game.modes import read_mode
from game.results.moment import Moment
from game.rules.errors import Refusal
from game.storage import backup
from game.storage.profile import Profile
from game.storage.store import Store
from tools.memory_storage import MemoryStorage, MemoryTabStorage

FILE = 39_000_000
LINK = 1_900_000
EXPORT = f'{{"v":4,"kind":"{backup.KIND}","results":['
PLAY = "#/play?game=ten&deal=1&"


def filled(start: str, unit: str, size: int, end: str = "") -> bytes:
    return start.encode() + unit.encode() * (size // len(unit.encode())) + end.encode()


FILES: dict[str, Callable[[], bytes]] = {
    "[ alone": lambda: filled("", "[", FILE),
    "[ in an export": lambda: filled(EXPORT, "[", FILE),
    "empty lists": lambda: filled(EXPORT, "[],", FILE),
    "numbers": lambda: filled(EXPORT, "0,", FILE),
    "bad lines": lambda: filled(EXPORT, f'"{"x" * 36}",', FILE, '""]}'),
    "one long text": lambda: filled(EXPORT + '"', "x", FILE),
    "escapes": lambda: filled(EXPORT + '"', "\\\\", FILE),
    "copied text": lambda: filled(copied_text.BEGIN, "a", FILE),
}
LINKS: dict[str, Callable[[], bytes]] = {
    "240,000 fields": lambda: (PLAY + "".join(f"{n:x}=1&" for n in range(240_000))).encode(),
    "moves": lambda: filled(PLAY + "moves=", "AS,", LINK),
    "a deck": lambda: filled(PLAY + "deck=", "AS", LINK),
    "players": lambda: filled(PLAY + "players=", "a,", LINK),
    "rules": lambda: filled(PLAY + "rules=", "a,", LINK),
    "spaces": lambda: filled(PLAY + "moves=", "AS ", LINK),
    "hashes": lambda: filled("#/x", "#", LINK),
    "escapes": lambda: filled("#/x", "%2525252541a", LINK),
    "slips": lambda: filled(PLAY + "mves=1&move=1&mover=1&moves2=1&rule=1&deck=", "AS", LINK),
}


def refuse(kind: str, name: str) -> str:
    store = Store(MemoryStorage(), MemoryTabStorage(), print)
    profile = Profile(store, lambda: Moment(0, 0), Random(0), read_mode)
    content = (FILES if kind == "file" else LINKS)[name]()
    began = perf_counter()
    try:
        if kind == "file":
            backup.merge(profile, content)
        else:
            read_route(address_in(content.decode()) if kind == "pasted" else content.decode())
        outcome = "accepted"
    except Refusal as refusal:
        outcome = refusal.key
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    return f"{kind}, {name}: {perf_counter() - began:.2f} s, {megabytes:.0f} MB, {outcome}"


def main() -> None:
    cases = [("file", name) for name in FILES]
    cases += [(kind, name) for name in LINKS for kind in ("link", "pasted")]
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for case in cases:
            print(pool.apply(refuse, case))


if __name__ == "__main__":
    main()
