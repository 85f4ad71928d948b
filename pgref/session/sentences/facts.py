"""The facts in a sentence, written as lines of a position."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pgref.session.sentences.sentence import Sentence, is_article
from pgref.session.sentences.words import Word

# What a number may say of a player, the more exact tag first.
_ROLES = {
    "N.powered": "powers",
    "N.doubtful": "powers",
    "N.cities": "cities",
    "N.plant": "plants",
    "N.cash": "money",
    "N.money": "money",
}


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def claiming(move: str, claim: int | None) -> str:
    return move if claim is None else f"{move} for {claim}"


def fuel_text(tokens: Mapping[str, int]) -> str:
    return listed(f"{count} {fuel}" for fuel, count in tokens.items())


def fuel_of(said: Sentence, count: Word) -> str | None:
    """The fuel that a number counts: the one just after it, or else the last one spoken of."""
    before, after, clause = said.before(count), said.after(count), said.clause(count)
    touching = next(word for word in after if not word.has("piece", "elektro", "more", "of"))
    nearby = sorted([*before, *after], key=lambda word: word not in clause)
    candidates = nearby if count.has("trailing") else [touching, *nearby]
    return next((word.value("fuel") for word in candidates if word.has("fuel")), None)


def _amount(count: Word) -> int:
    """ "A coal" and "the last barrel" have no number."""
    return 1 if count.number is None else count.number


def tokens(said: Sentence, counts: Iterable[Word]) -> dict[str, int]:
    found: Counter[str] = Counter()
    for count in counts:
        if fuel := fuel_of(said, count):
            said.used.add(count)
            found[fuel] += _amount(count)
    if len(found) == 1 and said.has("each"):  # "Coal and oil, two of each."
        return dict.fromkeys(said.values("fuel"), found.total())
    return dict(found)


def note_player(said: Sentence, name: str, *fields: str) -> None:
    if given := [field for field in fields if field]:
        said.lines.append(f"{name}: {'; '.join(given)}")


def money_field(said: Sentence, name: str, words: Sequence[Word]) -> str:
    said.used.update(words[:1])
    changed = words and words[0].number != said.player(name).money
    return f"money {words[0].number}" if changed else ""


def plants_field(said: Sentence, name: str, words: Sequence[Word]) -> str:
    """Plants that the position already gives the player are only being pointed at."""
    said.used.update(words)
    owned = [plant.id for plant in said.player(name).plants or ()]
    numbers = [plant.number for plant in said.player(name).plants or ()]
    new = [word.number for word in words if word.number not in numbers]
    return f"plants {listed(dict.fromkeys([*owned, *new]))}" if new else ""


def fuel_field(said: Sentence, name: str, words: Sequence[Word]) -> str:
    held = said.player(name).fuel
    known = dict(held.present()) if held else {}
    lacking = [word for word in said.words if word.has("excluded") and word.has("fuel")]
    said.used.update(lacking)
    now = known | dict.fromkeys((word.value("fuel") for word in lacking), 0) | tokens(said, words)
    if held is not None and all(known.get(fuel, 0) == count for fuel, count in now.items()):
        return ""
    return listed(f"{fuel} {count}" for fuel, count in now.items())


def note_belongings(
    said: Sentence,
    name: str,
    *,
    plants: Sequence[Word] = (),
    fuel: Sequence[Word] = (),
    more: str = "",
) -> None:
    cash = [word for word in said.all("N.cash") if not word.has("N.space")]
    held = fuel_field(said, name, fuel)
    note_player(
        said, name, more, plants_field(said, name, plants), held, money_field(said, name, cash)
    )


def note_houses(said: Sentence, name: str, places: Iterable[Word]) -> None:
    owned = said.player(name).cities
    if new := [city for city in said.cities(places) if city not in owned]:
        note_player(said, name, listed([*owned, *new]))
    elif not said.fits("Seated"):
        note_player(said, name, "no cities")


def _stock(said: Sentence, fuel: str, spaces: list[Word], counts: list[Word]) -> str:
    """The cheapest space says it all, as the dearer ones are full."""
    if not spaces:
        said.used.update(counts[:1])
        return f"{fuel} {_amount(counts[0])}"
    at = min(range(len(spaces)), key=lambda index: spaces[index].number or 0)
    cheapest = spaces[at]
    nearest = sorted(
        counts,
        key=lambda count: (count not in said.clause(cheapest), abs(count.start - cheapest.start)),
    )
    count = counts[at] if len(counts) == len(spaces) else next(iter(nearest), None)
    said.used.update(spaces, counts)
    return f"{fuel} {_amount(count) if count else ''}@{cheapest.number}"


def note_fuel_market(said: Sentence, counts: Sequence[Word]) -> None:
    spaces, side = said.all("N.space"), said.values("side")
    described = []
    for fuel in dict.fromkeys(filter(None, (fuel_of(said, word) for word in (*spaces, *counts)))):
        own = [
            [word for word in words if fuel_of(said, word) == fuel] for words in (spaces, counts)
        ]
        described.append(_stock(said, fuel, *own))
    if described:
        said.lines.append(f"{side[0] if side else 'fuel'}: {listed(described)}")


def _role(word: Word) -> str | None:
    return next((role for tag, role in _ROLES.items() if word.has(tag)), None)


def _figures_by_group(said: Sentence) -> list[tuple[list[str], list[Word]]]:
    """Each run of names, with the numbers that follow it. "Both" speaks of everyone."""
    people = [word for word in said.people() if not word.has("teller")]
    groups: list[tuple[list[Word], list[Word]]] = [([], [])]
    others = [word for word in people if not word.has("me")]
    for word in said.words:
        if word.has("he") and len({other.text for other in others}) == 1:
            groups.append(([others[0]], []))
        elif word in people:
            if (
                groups[-1][1]
                or not groups[-1][0]
                or not said.before(word)[0].has("and", "or", "break", "player", "someone")
            ):
                groups.append(([], []))
            groups[-1][0].append(word)
        elif word.has("both", "we") and groups[-1][1]:
            groups.append(([], []))
        elif (
            word.number is not None
            and word not in said.used
            and word.has("N", "N.tokens", *_ROLES)
            and not is_article(word)
        ):
            groups[-1][1].append(word)
    everyone = [*dict.fromkeys(map(said.name_of, people))]
    shared = everyone if said.has("both", "tie", "same", "we") else []
    return [
        ([*map(said.name_of, names)] or shared, figures) for names, figures in groups if figures
    ]


def _share_out(names: Sequence[str], figures: Sequence[Word]) -> Iterable[tuple[str, Word]]:
    """ "Anna and Bob have 40 and 52" gives each their own figure."""
    for figure in figures:
        alike = [other for other in figures if _role(other) == _role(figure) or other.has("N")]
        if len(names) > 1 and len(alike) == len(names):
            yield names[alike.index(figure)], figure
        else:
            yield from ((name, figure) for name in names)


def standings(said: Sentence, usual: Sequence[str]) -> dict[str, dict[str, list[Word]]]:
    """Each player's figures, by what they count.

    A bare number counts what the one before spoke of ("Anna has 5 cities, Bob 4"), or else the
    first of `usual` that the player still lacks.
    """
    found: dict[str, dict[str, list[Word]]] = {}
    previous: list[str] = []
    for names, figures in _figures_by_group(said):
        for name, figure in _share_out(names, figures):
            own = found.setdefault(name, {})
            stated = {*own, *map(_role, figures)}
            lacking = (role for role in (*previous, *usual) if role not in stated)
            is_fuel = figure.has("N.tokens") and said.has("fuel")
            if figure.has("N") and said.is_known_already(figure):
                continue
            if role := "fuel" if is_fuel else _role(figure) or next(lacking, None):
                own.setdefault(role, []).append(figure)
        previous = (
            [
                role
                for figure in figures
                for role, words in found.get(names[0], {}).items()
                if figure in words
            ]
            if names
            else []
        )
    return found


def note_standings(said: Sentence, figures: Mapping[str, Mapping[str, Sequence[Word]]]) -> None:
    for name, own in figures.items():
        fields = []
        for word in own.get("cities", ())[-1:]:
            count, known = word.number or 0, said.player(name).city_count
            added = any(other.has("more") for other in said.clause(word))
            total = count + known if added else count
            fields.append(f"{total} cities" if total != known or not known else "")
            said.used.update(own["cities"])
        for word in own.get("powers", ())[:1]:
            fields.append(f"powers {word.number}")
            said.used.add(word)
        fields.append(plants_field(said, name, own.get("plants", ())))
        fields.append(fuel_field(said, name, own["fuel"]) if "fuel" in own else "")
        note_player(said, name, *fields, money_field(said, name, own.get("money", ())))
