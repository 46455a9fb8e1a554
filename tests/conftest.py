import pytest
from filelock import FileLock
from hypothesis import settings

from speed_site.build import build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

SITE_URL = "https://kort.example/kortspill/speed/"


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser test spends part of its time waiting."""
    return (yield) + 1


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The built site. The browser tests serve it from another address than it was built for."""
    run = tmp_path_factory.getbasetemp()
    run = run if worker_id == "master" else run.parent  # Workers share one build.
    folder = run / "site"
    with FileLock(run / "site.lock"):
        if not folder.exists():
            build(folder, SITE_URL)
    return folder
