"""Plans against a search of every legal order of building."""

import random

import pytest

from pgref.engine.building import place_houses
from pgref.engine.outcome import Outcome
from pgref.engine.sites import Sites
from pgref.tables import Selection, load_rules
from tests.support import table

# A zone, and how many cities can be searched in it.
ZONES = {
    "japan": ("east, centre, west", 4),
    "uk-ireland": ("ireland, northern-ireland, wales", 4),
    "australia": ("west, south-east", 4),
    "bremen": ("centre, north, west", 4),
    "south-africa": ("north, north-east", 4),
    "manhattan": ("manhattan", 3),
}


def seeded_table(board, seed, own):
    """Bob has a few houses, and Anna has `own` of them, all built by the rules."""
    rng, cities = random.Random(seed), load_rules(Selection(board, "recharged")).board.cities
    more = f"step: {rng.randint(1, 3)} / round: 4"
    if board == "manhattan":  # Blocking most of it keeps the search short, and the routes long.
        more = f"blocked: {', '.join(rng.sample(list(cities), 62))}"
    state = table(
        f"map: {board} / regions: {ZONES[board][0]} / {more} / Anna: no cities / Bob: no cities"
    )
    for name in ["Bob"] * 4 + ["Anna"] * own:
        state = state.play(f"{name} build {rng.choice(sorted(state.prices(name)))}")
    return state


def least_totals(position, most):
    """By set of new cities, the least that any order costs, with or without a jump."""
    least, frontier = {}, {(frozenset(), False): (0, position)}
    for _ in range(most):
        following = {}
        for (built, jumped), (paid, before) in frontier.items():
            sites = Sites(before, before.player("Anna"))
            for jumps, totals in ((False, sites.totals()), (True, sites.totals_on_request())):
                for city, total in totals.items():
                    key = built | {city}, jumped or jumps
                    if key not in following or paid + total < following[key][0]:
                        outcome = Outcome(before)
                        place_houses(outcome, "Anna", [city], [city] * jumps)
                        following[key] = paid + total, outcome.position
        frontier = following
        for (built, _), (paid, _) in frontier.items():
            least[built] = min(paid, least.get(built, paid))
    return least


@pytest.mark.parametrize("own", [0, 2])
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("board", ZONES)
def test_no_order_beats_the_plan(board, seed, own):
    state, most = seeded_table(board, seed, own), ZONES[board][1]
    least = least_totals(state.position, most)
    for count in range(1, most + 1):
        best = min(total for built, total in least.items() if len(built) == count)
        assert state.plan("Anna", count=count).data["total"] == best
        assert len(state.plan("Anna", budget=best - 1).data["order"]) < count
    for built in random.Random(seed).sample(sorted(map(sorted, least)), 25):
        plan = state.plan("Anna", cities=", ".join(built))
        assert plan.data["total"] == least[frozenset(built)], built


def test_a_plan_that_needs_the_jump():
    state = table("map: japan / step: 1 / round: 3 / Anna: Tokyo, Chiba; jump unused; money 28")
    plan = state.plan("Anna", cities="Asahikawa, Sapporo")
    assert (plan.data["total"], plan.data["order"]) == (28, ["Sapporo", "Asahikawa"])
    assert state.play("Anna build jump Sapporo, Asahikawa").position.player("Anna").money == 0
