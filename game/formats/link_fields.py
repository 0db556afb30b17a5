"""A link's query as named fields, which are refused if the link was cut off or misspelt."""

from collections.abc import Callable, Iterable, Mapping
from zlib import crc32

from game.formats.fields import one_slip_apart
from game.formats.link_cleanup import without_tail
from game.rules.errors import Malformed, Refusal, excerpt

Fields = dict[str, str]
MOST_FIELDS = 200  # ours have under twenty, and tracking tails add a few more
# What a check covers. Links that were sent depend on this, so only a new field may be added.
CHECKED = (
    "game deal deals deck seats rules players order moves past"
    " by sender names faces tally undid swapped unsent board hands bottoms signs first"
)
LONGEST_TRIED = 5000  # In a longer query, a slip is refused without trying the right spelling.


def write_address(route: str, fields: Mapping[str, object], checked: bool = False) -> str:
    """Return an address with these fields.

    `begin` promises an `end`, so that a reader can tell when the link has been cut.

    A link that others depend on is `checked`. The rest may be edited by hand.
    """
    given = {name: str(value) for name, value in fields.items() if value not in (None, "")}
    if checked:
        given = {"check": _check(route, given), **given}
    query = "".join(f"{name}={value}&" for name, value in given.items())
    return f"#/{route}?begin=1&{query}end=1"


def verify(route: str, fields: Fields) -> None:
    """Refuse a link whose check shows that it was changed."""
    if "check" in fields and _plain(fields["check"]) != _check(route, fields):
        raise Malformed("error.link_damaged")


def _check(route: str, fields: Fields) -> str:
    covered = "&".join(f"{n}={_plain(fields[n])}" for n in CHECKED.split() if n in fields)
    return f"{crc32(f'{route}?{covered}'.encode()) % 16**5:05x}"


def _plain(value: str) -> str:
    return value.replace(" ", "").lower()


def read_fields(
    query: str, known: Iterable[str] = (), meaning: Callable[[Fields], object] = bool
) -> Fields:
    """Return the fields. Unknown ones are harmless, unless one is a known field misspelt.

    It counts as misspelt only if the right spelling would give the link another `meaning`.
    """
    if query.count("&") > MOST_FIELDS:
        raise Malformed("error.too_many")
    fields = {}
    loose = []
    for part in query.replace("+", " ").split("&"):
        written, equals, value = part.partition("=")
        name = without_tail(written.replace(" ", "")).lower()
        if equals:
            fields[name] = without_tail(value.strip())
        elif name:
            loose.append(name)
    cut_name = any(whole.startswith(name) for name in loose for whole in known)
    if fields.get("end") != "1" and ("begin" in fields or cut_name):
        raise Malformed("error.link_cut")
    for right in (name for name in known if name not in fields):
        slips = {name: fields[name] for name in fields if one_slip_apart(name, right)}
        slips |= {name: name.removeprefix(right) for name in loose if name.startswith(right)}
        for name, value in slips.items():
            if name in known:
                continue
            if len(query) > LONGEST_TRIED or _would_matter(fields, {right: value}, meaning):
                raise Malformed("error.field", field=excerpt(name), known=right)
    return fields


def _would_matter(fields: Fields, mended: Fields, meaning: Callable[[Fields], object]) -> bool:
    """Whether the right spelling would change the link's meaning.

    A value that the field could never have shows that the field was not meant.
    """

    def attempt(fields: Fields) -> object:
        try:
            return meaning(fields)
        except Malformed:
            return Malformed
        except Refusal as refusal:
            return refusal

    return attempt(fields | mended) not in (Malformed, attempt(fields))
