import pytest
from hypothesis import settings

from game.site.build import build
from game.site.sources import messages
from game.text.wording import set_language

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


ENGLISH = messages("en")


@pytest.fixture(autouse=True)
def _in_english():
    set_language(ENGLISH)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The build that ships, in a folder that puts it under a sub-path when its parent is served."""
    folder = tmp_path_factory.mktemp("host") / "red spots"
    build(folder)
    return folder
