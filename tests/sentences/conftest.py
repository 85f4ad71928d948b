import pytest

from pgref.answers.game import read_game
from tests.sentences.positions import POSITIONS


@pytest.fixture(scope="session")
def games():
    return {name: read_game(text) for name, text in POSITIONS.items()}
