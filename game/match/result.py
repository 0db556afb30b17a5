"""What one finished game adds to the statistics, and the short line that it is kept as."""

import re
from typing import Literal, NamedTuple

from game.formats.fields import read_day
from game.rules import GAMES
from game.rules.errors import Malformed, excerpt

Ending = Literal["won", "drawn", "lost"]

# Stored lines depend on these letters, so none may ever change its meaning.
GAME_LETTERS = {"s": "ten-solo", "t": "ten", "j": "jiezhugan", "k": "train"}
LEVEL_LETTERS = {"a": "alone", "e": "easy", "m": "medium", "h": "hard", "x": "expert"}
LEVEL_LETTERS |= {"c": "computer", "f": "friends"}
ENDING_LETTERS: dict[str, Ending] = {"w": "won", "d": "drawn", "l": "lost"}
RULE_LETTERS = {"a": "aces-", "f": "red-fives-", "p": "peek", "s": "starter", "n": "no-chain"}
RULE_LETTERS |= {"t": "turns-", "j": "jack-hook"}

_LINE = re.compile(
    r"([0-9a-f]{14})([0-9a-f]{11})([0-9a-f]{4})([stjk])([1-5])([aemhxcf])([wdl])([0-7])([0-9a-v])"
    r"(-?[0-9]{1,4})(?:/([0-9]{1,4}))?((?:[afpsntj][0-9]{0,9})*)(?:@([0-9-]{10})([+-][0-9]{1,3}))?"
    r"(?:#([0-9]{1,2})([1357]))?"
)


class Result(NamedTuple):
    at: int  # This is in milliseconds since 1970.
    id: str  # It is the same on any device, and begins with the deal's key.
    game: str
    seats: int
    level: str
    score: int
    ending: Ending
    rules: str = ""  # These are as `short_rules` writes them.
    against: int = 0  # This has a bit for each of the cast who was at the table.
    assisted: bool = False
    may_be_best: bool = False
    par: int = 0  # It is 0 if it isn't known.
    device: str = "0000"
    day: str = ""  # Only a daily deal has this and the next two.
    late: bool = False  # A late daily deal adds to no streak.
    offset: int = 0  # The local clock was this many minutes ahead of UTC.
    visit: int = 0  # Only a visit that was passed has this and the next.
    envelopes: int = 0  # This has a bit for each goal that was met.


def short_rules(rules: tuple[str, ...]) -> str:
    pairs = RULE_LETTERS.items()
    return "".join(
        rule.replace(name, key)
        for key, name in pairs
        for rule in sorted(rules)
        if rule.startswith(name)
    )


_LETTERS = {name: key for key, name in (*GAME_LETTERS.items(), *LEVEL_LETTERS.items())}


def write_result(one: Result) -> str:
    marks = one.assisted + 2 * one.may_be_best + 4 * one.late
    table = f"{_LETTERS[one.game]}{one.seats}{_LETTERS[one.level]}{one.ending[0]}{marks}"
    par, day = f"/{one.par}" if one.par else "", one.day and f"@{one.day}{one.offset:+}"
    against = "0123456789abcdefghijklmnopqrstuv"[one.against]
    rest = f"{par}{one.rules}{day}" + f"#{one.visit}{one.envelopes}" * bool(one.visit)
    return f"{one.id}{one.at:011x}{one.device}{table}{against}{one.score}{rest}"


def read_result(line: str) -> Result:
    found = _LINE.fullmatch(line)
    if not found or int(found[5]) not in GAMES[GAME_LETTERS[found[4]]].seat_counts:
        raise Malformed("error.value", field="results", found=excerpt(line))
    id, at, device, game, seats, level, ending, marks, against, score, par, rules, day, offset = (
        found.groups("")[:-2]
    )
    return Result(
        *(int(at, 16), id, GAME_LETTERS[game], int(seats), LEVEL_LETTERS[level], int(score)),
        *(ENDING_LETTERS[ending], rules, int(against, 32), marks in "1357", marks in "2367"),
        *(int(par or 0), device, day and read_day(day), marks in "4567", int(offset or 0)),
        *(int(found[15] or 0), int(found[16] or 0)),
    )
