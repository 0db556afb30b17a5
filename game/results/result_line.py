"""A result as the short line that is stored and exported. No letter here may change its meaning."""

import re
from collections.abc import Iterable
from math import inf

from game.formats.fields import read_day
from game.results.result import LATEST_MS, NOT_GRADED, Result, WinOrLoss
from game.rules import GAMES
from game.rules.errors import Malformed, excerpt

GAME_BY_LETTER = {game.letter: name for name, game in GAMES.items()}
LEVEL_BY_LETTER = {
    "a": "alone",
    "e": "easy",
    "m": "medium",
    "h": "hard",
    "x": "expert",
    "c": "computer",
    "f": "friends",
}
ENDING_BY_LETTER: dict[str, WinOrLoss] = {"w": "won", "d": "drawn", "l": "lost"}
LETTER_BY_LEVEL = {level: letter for letter, level in LEVEL_BY_LETTER.items()}
LETTER_BY_ENDING = {ending: letter for letter, ending in ENDING_BY_LETTER.items()}
# the bits of `marks`
ASSISTED = 1
MAY_BE_BEST = 2
LATE = 4
CLAIMED = 8
BASE_32 = "0123456789abcdefghijklmnopqrstuv"

# Format 3 sometimes wrote a time of twelve digits, or a par more than once.
LINE = re.compile(
    r"(?P<id>[0-9a-f]{14})(?P<ended>[0-9a-f]{11,12})(?P<device>[0-9a-f]{4})"
    f"(?P<game>[{''.join(GAME_BY_LETTER)}])"
    r"(?P<seats>[1-5])(?P<level>[aemhxcf])(?P<ending>[wdl])"
    r"(?P<marks>[0-9a-f])(?P<against>[0-9a-v])(?P<score>-?[0-9]{1,4})"
    r"(?:/(?P<par>[0-9]{1,4}))*+"
    r"(?:~(?P<dropped>[0-9]{1,5}))?"
    r"(?:[afpsntj][0-9]{0,9}){0,20}"  # Formats 3 and 4 wrote the house rules.
    r"(?:@(?P<day>[0-9-]{10})(?P<offset>[+-][0-9]{1,3}))?"
    r"(?:#(?P<visit>[0-9]{1,2})(?P<envelopes>[1357]))?"
)


def write_result(result: Result) -> str:
    flags = 0
    if result.assisted:
        flags |= ASSISTED
    if result.may_be_best:
        flags |= MAY_BE_BEST
    if result.late:
        flags |= LATE
    if result.claimed:
        flags |= CLAIMED
    line = (
        f"{result.id}{result.ended_ms:011x}{result.device}"
        f"{GAMES[result.game].letter}{result.seats}{LETTER_BY_LEVEL[result.level]}"
        f"{LETTER_BY_ENDING[result.ending]}{flags:x}{BASE_32[result.against]}{result.score}"
    )
    if result.par:
        line += f"/{result.par}"
    if result.tenths_dropped != NOT_GRADED:
        line += f"~{result.tenths_dropped}"
    if result.day:
        line += f"@{result.day}{result.offset:+}"
    if result.visit:
        line += f"#{result.visit}{result.envelopes}"
    return line


def read_result(line: str) -> Result:
    found = LINE.fullmatch(line)
    if not found or int(found["seats"]) not in GAMES[GAME_BY_LETTER[found["game"]]].seat_counts:
        raise Malformed("error.value", field="results", found=excerpt(line))
    flags = int(found["marks"], 16)
    return Result(
        ended_ms=min(int(found["ended"], 16), LATEST_MS),
        id=found["id"],
        game=GAME_BY_LETTER[found["game"]],
        seats=int(found["seats"]),
        level=LEVEL_BY_LETTER[found["level"]],
        score=int(found["score"]),
        ending=ENDING_BY_LETTER[found["ending"]],
        against=int(found["against"], 32),
        assisted=bool(flags & ASSISTED),
        may_be_best=bool(flags & MAY_BE_BEST),
        claimed=bool(flags & CLAIMED),
        par=int(found["par"] or 0),
        device=found["device"],
        day=read_day(found["day"]) if found["day"] else "",
        late=bool(flags & LATE),
        offset=int(found["offset"] or 0),
        visit=int(found["visit"] or 0),
        envelopes=int(found["envelopes"] or 0),
        tenths_dropped=int(found["dropped"] or NOT_GRADED),
    )


def read_results(
    lines: Iterable[str], most_unreadable: float = inf
) -> tuple[list[Result], list[str]]:
    """Return the results, and apart from them the lines that can't be read."""
    results = []
    unreadable = []
    for line in lines:
        try:
            results.append(read_result(line))
        except Malformed:
            unreadable.append(line)
            if len(unreadable) > most_unreadable:
                raise
    return results, unreadable
