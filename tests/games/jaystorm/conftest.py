import pytest

from sideman.games.jaystorm import GAME


@pytest.fixture
def table(tabletop):
    return tabletop(GAME)


@pytest.fixture
def ana(table):
    return table.join("Ana")


@pytest.fixture
def draft(table, ana):
    return table.move("add-character", ana).result["character"]
