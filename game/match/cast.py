"""The characters who play the computer's seats. Their names and portraits are in assets/."""

from game.match.seats import Players
from game.players.levels import LEVELS

CAST = ("bao", "mei", "fu", "lan", "lin")  # the first four stand for the levels, easiest first


def characters(players: Players) -> dict[int, str]:
    """Return, by seat, the character named, or the level's own, or else the next that is free."""
    computers = [seat for seat, player in enumerate(players) if player.computer]
    chosen = {seat: players[seat].name for seat in computers if players[seat].name in CAST}
    for seat in sorted({*computers} - {*chosen}, key=lambda seat: players[seat].number):
        own = LEVELS.index(players[seat].kind)
        chosen[seat] = next(one for one in CAST[own:] + CAST[:own] if one not in chosen.values())
    return chosen
