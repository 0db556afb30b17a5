"""Rules about the source that no linter checks."""

import re
from dataclasses import fields

from game.match.match import Match
from game.site.sources import ROOT, read


def files_matching(folder, pattern):
    paths = (ROOT / folder).rglob("*.py")
    return sorted(
        path.relative_to(ROOT).as_posix() for path in paths if re.search(pattern, read(path))
    )


def test_no_test_imports_another():
    assert files_matching("tests", r"(?m)^from tests\.(\w+\.)*test_") == []


def test_a_match_is_changed_only_by_its_own_methods():
    parts = "|".join(field.name for field in fields(Match))
    assert files_matching("game", rf"(?<!self)\.({parts})(, [\w.]+)* [|+]?= ") == []
