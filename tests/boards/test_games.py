"""A whole game on each of the later boards, played on boardgamers/powergrid by a bot."""

import pytest

import pgref
from tests.support import GAMES

# The winner, with the cities powered and the money.
WINNERS = {
    "australia-classic-3p-1": ("Anna", 15, 93),
    "baden-wuerttemberg-recharged-3p-1": ("Cleo", 16, 83),
    "benelux-classic-3p-1": ("Cleo", 19, 14),
    "brazil-recharged-3p-1": ("Bob", 17, 104),
    "bremen-recharged-3p-1": ("Anna", 13, 23),
    "central-europe-recharged-3p-1": ("Anna", 17, 74),
    "europe-recharged-4p-1": ("Dev", 18, 28),
    "india-recharged-3p-1": ("Bob", 17, 128),
    "japan-classic-2p-1": ("Anna", 20, 14),
    "manhattan-recharged-3p-1": ("Cleo", 18, 23),
    "middle-east-recharged-3p-1": ("Bob", 16, 45),
    "north-america-recharged-3p-1": ("Cleo", 18, 19),
    "northern-europe-classic-3p-1": ("Bob", 14, 37),
    "quebec-recharged-3p-1": ("Cleo", 17, 6),
    "russia-classic-3p-1": ("Bob", 17, 9),
    "south-africa-recharged-4p-1": ("Bob", 15, 84),
    "spain-portugal-classic-3p-1": ("Cleo", 17, 38),
    "uk-ireland-recharged-3p-1": ("Anna", 13, 12),
}


@pytest.mark.parametrize("name", WINNERS)
def test_a_game_is_legal_to_its_end(name):
    replayed = pgref.replay(GAMES / f"{name}.txt")
    winner = replayed.data["ranking"][0]
    assert replayed.ok
    assert (winner["player"], winner["powered"], winner["money"]) == WINNERS[name]
    assert pgref.read(GAMES / f"{name}.txt").check().ok
