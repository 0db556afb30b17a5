"""The shipped puzzles in chapters, one for each idea. Within one, a higher number is harder."""

from game.puzzles.chapter_numbers import NUMBERS

# The easiest comes first. The last has the puzzles that show none of the ideas.
CHAPTERS = ("rescue", "deny", "await", "keep", "trap", "wait", "feed", "mixed")


def chapter_of(number: int) -> str:
    return next(name for name in CHAPTERS if number in NUMBERS[name])


def numbers_in(chapter: str) -> list[int]:
    return list(NUMBERS[chapter])


def next_unsolved(solved: frozenset[int], after: int = 0) -> int:
    """Go on through the puzzle's chapter, and then the later ones."""
    first = CHAPTERS.index(chapter_of(after)) if after else 0
    own = numbers_in(CHAPTERS[first])
    order = sorted(own, key=lambda number: number <= after)
    order += (n for name in CHAPTERS[first + 1 :] + CHAPTERS[:first] for n in numbers_in(name))
    return next((number for number in order if number not in solved | {after}), order[0])
