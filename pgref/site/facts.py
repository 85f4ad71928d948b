"""The figures and conditions of one game that the lesson and the aid may name."""

from functools import cache

from pgref.site.club import Volume
from pgref.site.figures import set_up_of
from pgref.site.games import Choice
from pgref.tables import RuleSet, load_rules, shipped

_LIMITS = (
    "players",
    "regions",
    "boxed",
    "boxed_plug",
    "boxed_socket",
    "dealt",
    "max_plants",
    "step2",
    "end",
)


def _spaces(rules: RuleSet) -> list[tuple[int, ...]]:
    return [track.prices for market in rules.markets for track in rules.tracks(market).values()]


@cache
def facts_of(volume: Volume, choice: Choice) -> dict[str, object]:
    """Those that depend on the player count are None where there is none."""
    rules, set_up = choice.rules, set_up_of(choice).body
    words, limits = volume.words_for(rules), set_up.limits_
    coal = sum(laid["coal"]["count"] for laid in set_up.fuel.values() if "coal" in laid)
    return {
        **{key: getattr(limits, key) for key in _LIMITS},
        **{edition: edition == rules.edition for edition in shipped("editions")},
        "market": words.listed(words.plant(plant.json_id) for plant in limits.market or ()),
        "top": words.listed(words.plant(plant.json_id) for plant in set_up.top),
        "all_regions": len(rules.board.regions),
        "some_regions": limits.regions != len(rules.board.regions),
        "no_spare_coal": coal == rules.tokens["coal"],
        "later_steps": rules.last_step > 1,
        "cities_break_ties": "cities" in rules.tie_break,
        "special": bool(choice.special_rules),
        "usual_deck": not choice.overriding("classic-deck-setup", "recharged-deck-setup"),
        "usual_houses": not choice.overriding("city-slots"),
        "usual_spaces": _spaces(rules) == _spaces(load_rules()),
    }
