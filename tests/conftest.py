import gc

import pytest
from filelock import FileLock
from hypothesis import settings

from game.site.build import build
from game.site.sources import messages
from game.text.wording import set_language

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


ENGLISH = messages("en")
set_language(ENGLISH)  # Some tests make their links as they are collected.


def pytest_collection_finish():
    """Walking every module and test in search of garbage would take a tenth of Python's time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _in_english():
    set_language(ENGLISH)


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory, worker_id):
    """For what the first worker to want it makes for all."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session")
def site(common_folder):
    """The build that ships. Serving its parent puts it under a sub-path."""
    folder = common_folder / "host" / "red spots"
    with FileLock(common_folder / "build.lock"):
        if not folder.exists():
            build(folder)
    return folder
