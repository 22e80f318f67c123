import json

import pytest

from sideman.games.supers import GAME


@pytest.fixture
def table(tabletop):
    return tabletop(GAME)


@pytest.fixture
def work(sideman):
    """The result of a rule, from the command line."""

    def result(line):
        done = sideman(f"supers {line} --json")
        assert done.exit_code == 0, done.output
        return json.loads(done.stdout)["result"]

    return result
