"""Building and planning. A test has the name of its ruling."""

from random import Random

import pytest

import pgref
from pgref.engine import plan
from tests.support import after, notes, player, refused, table

RULEBOOK = "Anna: Essen, Münster / Bob: Düsseldorf, Köln / step: "
WEST = ["Essen", "Duisburg", "Düsseldorf", "Dortmund", "Münster", "Osnabrück", "Kassel"]


def test_the_rulebook_example_in_step_1():
    state = table(RULEBOOK + "1")
    assert [state.prices("Anna")[city] for city in ("Duisburg", "Dortmund", "Aachen")] == [
        10,
        12,
        21,
    ]
    assert state.prices("Bob")["Duisburg"] == 12


def test_the_recharged_rulebook_example():
    assert refused("edition: recharged / Anna:", "Anna build Düsseldorf, Dortmund for 27") is None


def test_regions_are_shared():
    assert "Trier" in table("regions: west, south-west / Anna: Essen / Bob: Köln / step: 1").prices(
        "Anna"
    )


def test_no_build_required():
    assert refused("round: 1 / phase: build / Anna:", "Anna pass") is None


def test_first_city_empty():
    assert refused("step: 2 / Anna: / Bob: Köln", "Anna build Köln") == "first-city-empty"
    full = table(f"regions: west / step: 3 / Anna: / Bob: {', '.join(WEST)} / Cleo: Essen")
    assert full.prices("Anna") == dict.fromkeys(WEST[1:], 15)
    assert "inferred" in notes(full.builds("Anna"))


def test_city_slots():
    position = "Anna: Duisburg / Bob: Essen / Cleo: Essen / step: "
    assert refused(position + "2", "Anna build Essen") == "city-slots"
    assert refused(position + "3", "Anna build Essen for 20") is None


def test_empty_city_costs_10():
    assert refused(RULEBOOK + "3", "Anna build Duisburg for 20") == "empty-city-costs-10"


def test_one_house_per_city():
    assert refused(RULEBOOK + "3", "Anna build Essen") == "one-house-per-city"
    assert refused(RULEBOOK + "3", "Anna build Köln, Köln") == "one-house-per-city"


def test_double_city():
    assert refused("Anna: Paris 1", "Anna build Paris 2, Paris 3 for 20") is None


def test_pass_through_cities():
    aachen = next(
        b for b in table(RULEBOOK + "1").builds("Anna").data["builds"] if b["city"] == "Aachen"
    )
    assert aachen["route"] == ["Essen", "Düsseldorf", "Aachen"]


def test_no_route_outside_zone():
    costs = [
        table(f"edition: recharged / regions: {zone}").path("Dortmund", "Würzburg").data["cost"]
        for zone in ("west, east, south-west", "west, east")
    ]
    assert costs == [33, 37]
    cut_off = "regions: Firenze, Venezia, Milano / Anna: Firenze"
    assert refused(cut_off, "Anna build Livorno") == "no-route-outside-zone"


def test_pay_links_again():
    assert table("step: 1 / Anna: Essen, Köln / Bob: Düsseldorf").prices("Anna")["Aachen"] == 17


def test_cheapest_route():
    verdict = table(RULEBOOK + "2").judge("Anna build Köln for 19")
    assert verdict.data["rule"] == "cheapest-route"
    assert "Building Düsseldorf first (17) would bring Köln down to 19." in pgref.text(verdict)


def test_chain_builds():
    best = table(RULEBOOK + "2").plan("Anna", cities="Köln, Düsseldorf").data
    assert (best["order"], [b["total"] for b in best["builds"]]) == (
        ["Düsseldorf", "Köln"],
        [17, 19],
    )


def test_single_network():
    assert refused("Anna: Essen", "Anna build Berlin for 10") == "cheapest-route"


def test_build_beyond_capacity():
    assert (
        len(
            player(after("Anna: Essen; plants 3", "Anna build Duisburg, Münster"), "Anna")["cities"]
        )
        == 3
    )


def test_house_limit():
    cities = list(table("").position.rules.board.cities)
    assert refused(f"Anna: {', '.join(cities[:23])}", f"Anna build {cities[23]}") is None


def test_the_step_is_asked_for_only_where_it_matters():
    position = table("Anna: Essen / Bob: Köln")
    assert position.judge("Anna build Duisburg").ok
    with pytest.raises(pgref.Missing):
        position.judge("Anna build Köln")


def test_a_disputed_link_is_mentioned():
    assert "disputed-link" in notes(table("map: usa / edition: recharged").path("Chicago", "Omaha"))
    assert "disputed-link" not in notes(
        table("map: usa / edition: classic").path("Chicago", "Omaha")
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_plan_matches_trying_every_order(seed):
    random = Random(seed)
    zone = [*WEST, "Aachen", "Köln", "Trier", "Wiesbaden", "Frankfurt-M", "Mannheim", "Saarbrücken"]
    own, rival = random.sample(zone, seed % 3), random.sample(zone, 9)
    state = table(
        f"regions: west, south-west / step: 2 / Anna: {', '.join(own)} / Bob: {', '.join(rival)}"
    )

    def cheapest(position, count):
        offers = position.prices("Anna").items()
        return count and min(
            price + cheapest(position.play(f"Anna +{city}"), count - 1) for city, price in offers
        )

    best = state.plan("Anna", count=3).data
    assert best["total"] == cheapest(state, 3)
    assert state.judge(f"Anna build {', '.join(best['order'])} for {best['total']}").ok
    assert len(state.plan("Anna", budget=best["total"]).data["order"]) == 3
    assert len(state.plan("Anna", budget=best["total"] - 1).data["order"]) == 2


def test_a_plan_past_the_limit_of_work_is_refused(monkeypatch):
    monkeypatch.setattr(plan, "MAX_WORK", 10)
    with pytest.raises(pgref.InputError) as error:
        table("Anna: Essen").plan(count=12)
    assert error.value.finding.kind == "plan-too-large"


def test_a_plan_for_more_cities_than_are_open_is_impossible():
    assert not table("regions: west / Anna: Essen").plan(count=7).ok
