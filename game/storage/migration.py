"""Opens what format 1 stored or exported. It kept games in slots, and a series game by game."""

from typing import Any

from game.formats.fields import field, list_field, typed
from game.match.daily import DailyScores
from game.match.match import SINGLE_GAME, Match
from game.match.save_format import read_match
from game.match.seats import seated
from game.match.series import rotated
from game.rules.errors import Malformed, excerpt
from game.storage.profile import Profile
from game.storage.recent_keys import joined
from game.storage.totals import Totals, read_totals


def read_old_match(value: object) -> Match:
    data = typed(value, dict, "game")
    if (slot := field(data, "slot", str)) not in ("own", "guest", "daily"):
        raise Malformed("error.value", field="slot", found=excerpt(slot))
    added: dict[str, Any] = {
        "origin": "daily" if field(data, "day", str) else "link" if slot == "guest" else "dealt",
        "numbers": [1] * len(list_field(data, "players", str)),
        "earlier": [],
        "copy_of": "",
        "begun": False,
        "practice": False,
    }
    match = read_match(data | added)
    played = len(match.series.scores)
    first = rotated(match.players, -played)
    match.players = rotated(seated((p.kind for p in first), (p.name for p in first)), played)
    match.begun = bool(match.decisions() or match.undone or played or match.over)
    match.practice = match.counted and not match.over  # undone after its end
    match.counted = match.over
    return match


def upgrade(matches: list[Match], totals: Totals, daily: DailyScores) -> Totals:
    """Settle what only all the games together can tell. The totals gain their deals' keys."""
    finished = {match.id for match in matches if match.over}
    continued = [match for match in matches if any(_continues(m, match) for m in matches)]
    for match in continued:
        match.series = SINGLE_GAME  # the series lives on in its latest game
    for match in matches:
        if match.id in finished and not match.over:
            match.copy_of, match.id, match.series = match.id, match.id + "p", SINGLE_GAME
        if match.over and daily.scores.get(match.day, match.scores[0]) != match.scores[0]:
            match.practice = True
    keys = dict.fromkeys(match.deal_key for match in matches if match.over or match.practice)
    return totals._replace(counted=joined(" ".join(keys), totals.counted))


def _continues(later: Match, earlier: Match) -> bool:
    ahead = len(later.series.scores) - len(earlier.series.scores)
    if not earlier.over or ahead < 1 or later.game.name != earlier.game.name:
        return False
    scores = tuple(rotated(game, ahead) for game in earlier.tally.scores)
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
    totals = upgrade(matches, totals, profile.daily_scores())
    store.save("results", profile.totals().merged(totals, now).to_data())
    profile.games.adopt((m for m in matches if not profile.games.was_deleted(m.id)), now)
    if store.all_saved:
        for name in old:
            store.remove(name)
