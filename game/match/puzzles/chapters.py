"""The shipped puzzles in chapters, one for each idea. Within one, a higher number is harder."""

from game.match.puzzles.puzzle import SHIPPED

CHAPTERS = ("rescue", "deny", "await", "keep", "trap", "wait", "feed")  # The easiest comes first.
# Finding an idea means solving the puzzle, so each one's chapter is kept here by its initial.
INITIALS = (
    "rdrdrdrdrdrdrdrdadrkrdrdrdrdrdrdadrdadrkrkadrkadatrtadrtadatrtrtrdrtrkatatatakrk"
    "akrdrdrtrtakrdrdrtrtrtrkrdrkawrwakakakakrkrwfkrwrkrwrkrwrwrkatrdfdatakrkrdrkrwrk"
    "rkrkrtrkrkrdrkrwrkrkrkrkrkrkrwrkrwrkrkrdrkrkrkrkrkrkrkrkrkrkrdrkrtrdrwawrwrwrwrw"
    "rwrkrkrwrkakrwrwawrtrtrwrtakrtrwrwrwrtrtatrwrkrwrtrkrwrkrtatrkakrwawawrtrkatrkat"
    "rkrkrkrkrwrwrkrtrkrkrkrwfwrtakrwawrkrtawrkrkrwfkawfwrtrwawatrkrtrtawrtrwrkrwrtat"
)


def chapter_of(number: int) -> str:
    return next(name for name in CHAPTERS if name[0] == INITIALS[number - 1])


def numbers_in(chapter: str) -> list[int]:
    return [number for number in range(1, SHIPPED + 1) if INITIALS[number - 1] == chapter[0]]


def next_unsolved(solved: frozenset[int], after: int = 0) -> int:
    """Go on through the puzzle's chapter, and then the later ones."""
    first = CHAPTERS.index(chapter_of(after)) if after else 0
    own = numbers_in(CHAPTERS[first])
    order = sorted(own, key=lambda number: number <= after)
    order += (n for name in CHAPTERS[first + 1 :] + CHAPTERS[:first] for n in numbers_in(name))
    return next((number for number in order if number not in solved | {after}), order[0])
