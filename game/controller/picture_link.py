"""Where the QR code on a picture leads."""

from collections.abc import Callable

from game.cups.cup import Cup
from game.daily.mode import Daily
from game.invitations.commands import links_for_picture
from game.match.match import Match
from game.storage.profile import Profile

# In bytes. A longer link needs a code too fine to survive a chat app's shrinking.
LONGEST = 458


def picture_link(profile: Profile, match: Match, public: Callable[[str], str]) -> str:
    """Return the fullest link to a cup or a daily deal that fits, and otherwise the site's."""
    can_join = isinstance(match.mode, Cup | Daily)
    for link in map(public, links_for_picture(profile, match) if can_join else []):
        if len(link.encode()) <= LONGEST:
            return link
    return public("")
