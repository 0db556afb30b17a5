import pytest
from filelock import FileLock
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
def site(tmp_path_factory, worker_id):
    """The build that ships, in a folder that puts it under a sub-path when its parent is served.

    The first worker to want it builds it for all.
    """
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent
    folder = shared / "host" / "red spots"
    with FileLock(shared / "build.lock"):
        if not folder.exists():
            build(folder)
    return folder
