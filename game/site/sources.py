"""The files that the site is made from, in a checkout or an installed package."""

import tomllib
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent.parent
ROOT = PACKAGE / "_root" if (PACKAGE / "_root").is_dir() else PACKAGE.parent
ASSETS = ROOT / "assets"


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """Return a folder's files.

    Leave out the hidden files that a file manager or an editor puts beside ours.
    """
    paths = (path for path in folder.rglob("*") if path.suffix in suffixes or not suffixes)
    return sorted(path for path in paths if path.is_file() and path.name[0] not in ".#~")


def puzzle_lines() -> list[str]:
    return read(ASSETS / "puzzles.jsonl").splitlines()


def messages(language: str) -> dict[str, str]:
    """Return a language's words, by dotted key."""

    def flatten(table: dict[str, Any], prefix: str) -> dict[str, str]:
        flat: dict[str, str] = {}
        for key, value in table.items():
            is_table = isinstance(value, dict)
            flat |= flatten(value, f"{prefix}{key}.") if is_table else {prefix + key: value}
        return flat

    return flatten(tomllib.loads(read(ASSETS / "messages" / f"{language}.toml")), "")
