"""The card backs and cloths that envelopes open."""

from game.storage.profile import Profile
from game.storage.settings import CHOICES
from game.visits.tables import count_envelopes

# By part and name, how many envelopes open it.
LOOKS = {
    "back": dict(zip(CHOICES["back"], (0, 3, 18), strict=True)),
    "cloth": dict(zip(CHOICES["cloth"], (0, 9, 28), strict=True)),
}


def look(profile: Profile, part: str) -> str:
    """Return the chosen back or cloth. After a reset, it may have to be won again."""
    chosen, plain = profile.settings[part], CHOICES[part][0]
    won = chosen == plain or LOOKS[part][chosen] <= count_envelopes(profile.envelopes())
    return chosen if won else plain
