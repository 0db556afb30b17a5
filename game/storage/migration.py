"""Opens what format 1 stored or exported. It kept games in slots, and a series game by game."""

from dataclasses import replace
from typing import Any

from game.formats.fields import field, list_field, require, typed
from game.match.calendar import DailyScores
from game.match.match import Match
from game.match.save_format import read_match
from game.match.seats import seated
from game.match.series import SINGLE_GAME, rotated
from game.storage.profile import Profile
from game.storage.recent_keys import joined
from game.storage.totals import Totals, read_totals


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


def upgrade(matches: list[Match], totals: Totals, daily: DailyScores) -> tuple[list[Match], Totals]:
    """Settle what only all the games together can tell. The totals gain their deals' keys."""
    finished, upgraded = {match.id for match in matches if match.over}, []
    for match in matches:
        if any(_continues(later, match) for later in matches):
            match = replace(match, series=SINGLE_GAME)  # The series lives on in its latest game.
        if match.id in finished and not match.over:
            credit = match.credit._replace(copy_of=match.id)
            match = replace(match, id=match.id + "p", series=SINGLE_GAME, credit=credit)
        mark_if_outscored(match, daily)
        upgraded.append(match)
    keys = dict.fromkeys(one.deal_key for one in upgraded if one.over or one.credit.practice)
    return upgraded, totals._replace(deal_keys=joined(" ".join(keys), totals.deal_keys))


def mark_if_outscored(match: Match, daily: DailyScores) -> None:
    """A finished daily deal is practice if another score stands for its date."""
    standing = daily.scores.get(match.occasion.index_key(match.game))
    if match.over and standing not in (None, match.scores[0]):
        match.mark_practice()


def _continues(later: Match, earlier: Match) -> bool:
    ahead = len(later.series.scores) - len(earlier.series.scores)
    if not earlier.over or ahead < 1 or later.game.name != earlier.game.name:
        return False
    scores = tuple(rotated(game, ahead) for game in earlier.series_so_far.scores)
    return later.series.scores[: len(scores)] == scores


def migrate(profile: Profile) -> None:
    """Nothing old is removed until everything new is stored, and running twice does no harm."""
    store = profile.store
    old = store.names("game:", "recent:", "totals")
    if not old:
        return
    loaded = (store.load(name, read_old_match) for name in old if name != "totals")
    matches, now = list(filter(None, loaded)), profile.now().ms
    totals = store.load("totals", read_totals) or Totals("", {})
    matches, totals = upgrade(matches, totals, profile.daily_scores())
    store.save("results", profile.totals().merged(totals, now).to_data())
    profile.games.adopt((m for m in matches if not profile.games.was_deleted(m.id)), now)
    if store.all_saved:
        for name in old:
            store.remove(name)
