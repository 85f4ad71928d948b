"""The figures and conditions of one game that the lesson and the aid may name."""

from collections import Counter
from functools import cache

from pgref.answers import lookups
from pgref.site.club import Volume
from pgref.site.figures import set_up_of
from pgref.site.games import Choice
from pgref.tables import FUELS, RuleSet, load_rules, shipped

_FROM_SET_UP = (
    *("players", "money", "regions", "boxed", "boxed_plug", "boxed_socket", "dealt"),
    *("max_plants", "step2", "end"),
)
_DECK_CLAUSES = ("classic-deck-setup", "recharged-deck-setup")


def _spaces(rules: RuleSet) -> list[tuple[int, ...]]:
    return [track.prices for market in rules.markets for track in rules.tracks(market).values()]


@cache
def facts_of(volume: Volume, choice: Choice) -> dict[str, object]:
    """Those that depend on the player count are None where there is none."""
    rules, set_up = choice.rules, set_up_of(choice).data
    words, box = volume.words_for(rules), load_rules()
    cards = {key: set_up[key] and words.listed(set_up[key]) for key in ("market", "top")}
    return {
        **{key: set_up[key] for key in _FROM_SET_UP},
        **cards,
        **{edition: edition == rules.edition for edition in shipped("editions")},
        **{f"house{place}": price for place, price in enumerate(rules.house_prices, 1)},
        **{fuel: box.tokens[fuel] for fuel in FUELS},
        "plant_count": len(box.cards),
        "houses": box.houses,
        "on_sale": rules.plant_market.on_sale,
        "discount_bid": rules.special.get("discount-token", {}).get("bid", False),
        "per_space": max(
            Counter(rules.tracks(rules.markets[0])["coal"].prices).values(), default=0
        ),
        "usual_spaces": _spaces(rules) == _spaces(box),
        "firings": rules.storage_firings,
        "least_income": lookups.income(rules, 0).data["income"],
        "usual_deck": not choice.overriding(*_DECK_CLAUSES),
        "usual_houses": not choice.overriding("city-slots"),
        "special": bool(choice.special_rules),
    }
