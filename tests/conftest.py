import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--require-chromium", action="store_true", help="fail, not skip, without a Chromium"
    )


@pytest.fixture
def serve(tmp_path):
    """Starts a server on loopback, with any limits given, and stops it after the test."""
    from serving import Server

    started = []

    def start(**options):
        started.append(Server(tmp_path, **options))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def server(serve):
    return serve()
