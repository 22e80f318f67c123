import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from sideman.cli import main
from sideman.testing import Tabletop
from tests.evening import MARLOWE, Evening
from tests.serving import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that only open tables on it."""
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.kill()


@pytest.fixture
def own_server(tmp_path):
    """A server that a test may kill."""
    running = Server(tmp_path / "data")
    yield running
    running.kill()


@pytest.fixture
def tabletop(tmp_path):
    """Opens a table for a game, without a server."""
    opened = []

    def open_table(game):
        opened.append(Tabletop(game, tmp_path))
        return opened[-1]

    yield open_table
    for table in opened:
        table.close()


@pytest.fixture
def sideman():
    """Runs a command line, given as a user would type it."""
    return lambda line, typed=None: CliRunner().invoke(
        main, line, typed, catch_exceptions=False, prog_name="sideman"
    )


@pytest.fixture
def marlowe():
    return MARLOWE


@pytest.fixture
def evening(tmp_path):
    table = Evening(tmp_path)
    yield table
    table.close()
