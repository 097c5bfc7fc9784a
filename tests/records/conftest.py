import pytest

from tests.kit import games


@pytest.fixture(scope="session")
def finished():
    """A short, honest game. Tests that change its repos must make their own."""
    game = games.start()
    games.play(game)
    return game
