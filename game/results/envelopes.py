"""The red envelopes won on the visits: by visit, a bit for each goal that was ever met."""

from collections.abc import Iterable
from typing import Any

from game.formats.fields import list_field, require
from game.results.result import Result

Envelopes = dict[int, int]
NO_ENVELOPES: Envelopes = {}


def with_more(won: Envelopes, more: Iterable[tuple[int, int]]) -> Envelopes:
    won = dict(won)
    for visit, bits in more:
        won[visit] = won.get(visit, 0) | bits
    return dict(sorted(won.items()))


def envelopes_after(won: Envelopes, results: Iterable[Result]) -> Envelopes:
    return with_more(won, ((result.visit, result.envelopes) for result in results if result.visit))


def write_envelopes(won: Envelopes) -> dict[str, Any]:
    return {"envelopes": [won.get(visit + 1, 0) for visit in range(max(won, default=0))]}


def read_envelopes(data: dict[str, Any]) -> Envelopes:
    by_visit = list_field(data, "envelopes", int)
    require(data, "envelopes", len(by_visit) < 100 and all(0 <= bits < 8 for bits in by_visit))
    return {visit: bits for visit, bits in enumerate(by_visit, 1) if bits}
