"""The characters who play the computer's seats. Their names and portraits are in assets/."""

from game.formats.link_fields import Fields
from game.formats.links import write_link
from game.formats.record import Record
from game.players.levels import LEVELS, Taste
from game.seats import Players, face_up_seats, is_shared, kinds_of, numbered_from, seated

CAST = ("bao", "mei", "fu", "lan", "lin")  # the first four stand for the levels, easiest first


def characters(players: Players) -> dict[int, str]:
    """Return, by seat, the character named, or the level's own, or else the next that is free."""
    computers = [seat for seat, player in enumerate(players) if player.computer]
    chosen = {seat: players[seat].name for seat in computers if players[seat].name in CAST}
    for seat in sorted({*computers} - {*chosen}, key=lambda seat: players[seat].number):
        own = LEVELS.index(players[seat].kind)
        chosen[seat] = next(name for name in CAST[own:] + CAST[:own] if name not in chosen.values())
    return chosen


def table_link(
    record: Record, players: Players, speed: str | None = None, extra: Fields | None = None
) -> str:
    """Return a link that seats the same characters, so that they choose as they do here."""
    plain = seated(kinds_of(players))
    cast = characters(players)
    firsts = (n for n in range(len(players)) if characters(numbered_from(plain, n)) == cast)
    order = {"order": str(first)} if (first := next(firsts, 0)) else {}
    edges = {}
    if is_shared(players):
        edges = {"shared": "1", "faceup": ",".join(map(str, face_up_seats(players)))}
    return write_link(record, kinds_of(players), speed, order | edges | (extra or {}))


TASTES: dict[str, Taste] = {
    "bao": lambda card: card[0] in "JQK",  # She likes to show the pictures.
    "mei": lambda card: card[1] == "C",  # Clubs are plum blossom, as her name is.
    "fu": lambda card: card[0] == "4",  # Four is unlucky, so he gets rid of it.
    "lan": lambda card: card[1] in "DC",  # She holds on to her hearts and spades.
    "lin": lambda card: card[1] == "S",  # He begins with the first suit.
}
