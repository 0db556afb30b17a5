"""Opens what format 1 stored or exported. It kept games in slots, and a series game by game."""

from dataclasses import replace
from typing import Any

from game.formats.fields import field, list_field, require, typed
from game.match.match import Match
from game.match.save_format import read_match
from game.match.seats import seated
from game.match.series import SINGLE_GAME, rotated
from game.results.balance import Balance, read_balance
from game.results.log import Log
from game.storage.outscored import mark_outscored
from game.storage.profile import Profile


def read_old_match(value: object) -> Match:
    data = typed(value, dict, "game")
    slot, day = field(data, "slot", str), field(data, "day", str)
    require(data, "slot", slot in ("own", "guest", "daily"))
    added: dict[str, Any] = {
        "origin": "daily" if day else "link" if slot == "guest" else "dealt",
        "numbers": [1] * len(list_field(data, "players", str)),
        "earlier": [],
        "copy_of": "",
        "begun": False,
        "practice": False,
    }
    match = read_match(data | added)
    played = len(match.series.scores)
    first = rotated(match.players, -played)
    players = rotated(seated((p.kind for p in first), (p.name for p in first)), played)
    begun = bool(match.decisions() or match.progress.undone or played or match.over)
    undone_after_end = match.credit.counted and not match.over
    credit = match.credit._replace(begun=begun, practice=undone_after_end, counted=match.over)
    return replace(match, players=players, credit=credit)


def upgrade(matches: list[Match], balance: Balance) -> tuple[list[Match], Balance]:
    """Settle what only all the games together can tell. The balance gains their deals' keys."""
    finished, upgraded = {match.id for match in matches if match.over}, []
    for match in matches:
        if any(_continues(later, match) for later in matches):
            match = replace(match, series=SINGLE_GAME)  # The series lives on in its latest game.
        if match.id in finished and not match.over:
            credit = match.credit._replace(copy_of=match.id)
            match = replace(match, id=match.id + "p", series=SINGLE_GAME, credit=credit)
        upgraded.append(match)
    keys = {one.deal_key for one in upgraded if one.over or one.credit.practice}
    return upgraded, balance._replace(deal_keys=balance.deal_keys | keys)


def _continues(later: Match, earlier: Match) -> bool:
    ahead = len(later.series.scores) - len(earlier.series.scores)
    if not earlier.over or ahead < 1 or later.game.name != earlier.game.name:
        return False
    scores = tuple(rotated(game, ahead) for game in earlier.series_so_far.scores)
    return later.series.scores[: len(scores)] == scores


def migrate(profile: Profile) -> None:
    """Nothing old is removed until everything new is stored, and running twice does no harm."""
    store = profile.store
    profile.games.restore()
    old = store.names("game:", "recent:", "totals")
    if not old:
        profile.log.mend()
        return
    loaded = (store.load(name, read_old_match) for name in old if name != "totals")
    matches, now = list(filter(None, loaded)), profile.now().ms
    matches, balance = upgrade(matches, store.load("totals", read_balance) or Balance())
    log = profile.log.merge(Log((), balance))
    profile.games.adopt((m for m in matches if not profile.games.was_deleted(m.id)), now)
    mark_outscored(profile, log)
    if store.all_saved:
        for name in old:
            store.remove(name)
