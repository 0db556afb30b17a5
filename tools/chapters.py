"""Writes which puzzles are in each chapter, so that listing them solves nothing."""

from textwrap import fill

from game.puzzles.idea import idea
from game.puzzles.puzzle import read_puzzle
from game.site.sources import PACKAGE, puzzle_lines

FILE = PACKAGE / "puzzles" / "chapter_numbers.py"
HEAD = '''"""Each chapter's puzzles. `tools.chapters` writes this file."""

# fmt: off
NUMBERS = {
'''


def source() -> str:
    chapters: dict[str, list[int]] = {}
    for puzzle in map(read_puzzle, puzzle_lines()):
        name = idea(puzzle).key.removeprefix("idea.")
        chapters.setdefault("mixed" if name in ("plain", "order") else name, []).append(
            puzzle.number
        )
    entries = (
        fill(f'"{name}": {tuple(numbers)},', 100, initial_indent=" " * 4, subsequent_indent=" " * 8)
        for name, numbers in chapters.items()
    )
    return HEAD + "\n".join(entries) + "\n}\n"


if __name__ == "__main__":
    FILE.write_text(source())
