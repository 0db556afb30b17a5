"""Makes storage ready for this release, at each start."""

from game.storage.migration import migrate
from game.storage.profile import Profile
from game.storage.recovery import bring_back


def prepare(profile: Profile) -> None:
    migrate(profile)
    bring_back(profile)
    profile.log.mend()
