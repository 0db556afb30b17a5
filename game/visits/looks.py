"""The card backs and cloths that envelopes open."""

from game.rules.cards import FACE_DOWN
from game.storage.profile import Profile
from game.storage.settings import CHOICES
from game.text.html import Html, tag
from game.text.pictures import drawn
from game.visits.tables import count_envelopes

# By part and name, how many envelopes open it.
LOOKS = {
    "back": dict(zip(CHOICES["back"], (0, 3, 18), strict=True)),
    "cloth": dict(zip(CHOICES["cloth"], (0, 9, 28), strict=True)),
}


def look(profile: Profile, part: str) -> str:
    """Return the chosen back or cloth. After a reset, it may have to be won again."""
    chosen = profile.settings[part]
    plain = CHOICES[part][0]
    won = chosen == plain or LOOKS[part][chosen] <= count_envelopes(profile.envelopes())
    return chosen if won else plain


def newly_opened(before: int, after: int) -> tuple[str, str] | None:
    """Return the part and the name of any look that these envelopes have just opened."""
    looks = ((part, name) for part in LOOKS for name in LOOKS[part])
    return next(((part, name) for part, name in looks if before < LOOKS[part][name] <= after), None)


def sample(part: str, name: str) -> Html:
    return tag(f"span.sample.{part}-{name}", drawn(FACE_DOWN))
