"""The facts in a sentence, written as lines of a position."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pgref.session.sentences.people import name_of, person_of
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word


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


def counts_of_fuel(said: Sentence) -> list[Word]:
    """Those to buy or burn. The only count of a fuel is one of them, however idle it looks."""
    counted = {fuel_of(said, word) for word in said.all("N.tokens") if word.has("fuel-count", "a")}
    return [
        word
        for word in said.all("N.tokens", "fuel-count")
        if word.has("N.tokens")
        or (
            word.has("aside", "unsure")
            and fuel_of(said, word) not in counted
            and not said.beside(word, "past", "have")
        )
    ]


def _amount(count: Word) -> int:
    """A coal, or the last barrel, has no number."""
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


def money_field(said: Sentence, name: str, sums: Sequence[Word]) -> str:
    said.used.update(sums[:1])
    return f"money {sums[0].number}" if sums and sums[0].number != said.player(name).money else ""


def plants_field(said: Sentence, name: str, plants: Sequence[Word]) -> str:
    """Those that the position already gives the player are only being pointed at."""
    said.used.update(plants)
    owned = said.player(name).plants or ()
    new = [word.number for word in plants if all(word.number != plant.number for plant in owned)]
    return f"plants {listed([*(plant.id for plant in owned), *dict.fromkeys(new)])}" if new else ""


def fuel_field(said: Sentence, name: str, counts: Sequence[Word]) -> str:
    is_purchase = said.kind.startswith("fuel") and not said.has("have")
    lacking = [w for w in said.words if w.has("excluded") and w.has("fuel") and not is_purchase]
    said.used.update(lacking)
    stated = dict.fromkeys((word.value("fuel") for word in lacking), 0) | tokens(said, counts)
    held = said.player(name).fuel
    known = dict(held.present()) if held else {}
    bought = [word for word in counts if said.beside(word, "buy", "take", "more", "add")]
    for fuel in tokens(said, (word for word in bought if not word.has("N.held"))):
        stated[fuel] += known.get(fuel, 0)
    if held is not None and all(known.get(fuel, 0) == count for fuel, count in stated.items()):
        return ""
    return listed(f"{fuel} {count}" for fuel, count in (known | stated).items())


def _belongs_to(said: Sentence, name: str, word: Word) -> bool:
    person = person_of(said, word)
    return person is None or name_of(said, person) == name


def note_belongings(
    said: Sentence, name: str, *fields: str, plants: Sequence[Word] = (), fuel: Sequence[Word] = ()
) -> None:
    """The player's plants and fuel as given, and any cash that they are said to have."""
    cash = [word for word in said.figures("N.cash") if _belongs_to(said, name, word)]
    if said.fits("Afterwards"):
        cash = []  # It is what they would be left with.
    held = [word for word in fuel if _belongs_to(said, name, word)]
    own = (
        plants_field(said, name, plants),
        fuel_field(said, name, held),
        money_field(said, name, cash),
    )
    note_player(said, name, *fields, *own)


def note_houses(said: Sentence, name: str, places: Iterable[Word]) -> None:
    owned = said.player(name).cities
    if new := [city for city in said.cities(places) if city not in owned]:
        note_player(said, name, listed([*owned, *new]))
    elif not said.fits("Seated"):
        note_player(said, name, "no cities")


def note_passes(said: Sentence, but: str = "") -> None:
    """Those who are said to have passed, where the position does not have it yet."""
    position = said.position
    key, known = ("out", position.auction.out) if position.auction else ("passed", position.passed)
    people = (person_of(said, word) for word in said.all("pass"))
    names = {person.value("player") for person in people if person and person.has("player")}
    if not (new := sorted(names.difference(known, position.done_buying, [but]))):
        return
    if position.turn in new or position.phase != "auction":
        raise said.doubt("pass-first", player=new[0])
    said.lines.append(f"{key}: {listed([*known, *new])}")


def _stock(said: Sentence, spaces: Sequence[Word], counts: Sequence[Word]) -> str:
    """The cheapest space says it all, as the dearer ones are full."""
    if not spaces:
        said.used.add(counts[0])
        return str(_amount(counts[0]))
    said.used.update(spaces, counts)
    cheapest = min(spaces, key=_amount)
    if len(counts) == len(spaces):
        return f"{_amount(counts[spaces.index(cheapest)])}@{cheapest.number}"
    nearest = min(counts, key=lambda count: abs(count.start - cheapest.start), default=None)
    return f"{_amount(nearest) if nearest else ''}@{cheapest.number}"


def note_fuel_market(said: Sentence) -> None:
    counts = said.all("N.stock")
    by_fuel: dict[str, tuple[list[Word], list[Word]]] = {}
    for word in (*said.all("N.space"), *counts):
        if fuel := fuel_of(said, word):
            spaces, on_them = by_fuel.setdefault(fuel, ([], []))
            (on_them if word in counts else spaces).append(word)
    cheapest = min((word.number or 0 for word in said.all("N.space")), default=0)
    # "7 and 8 are full" goes without saying.
    said.used.update(
        word
        for word in said.figures("unsure")
        if 0 < cheapest < (word.number or 0) and said.beside(word, "full")
    )
    if not by_fuel and said.fits("OpeningPrices"):
        said.lines.append("fuel: opening")
    if by_fuel:
        market = next(iter(said.values("side")), "fuel")
        stocks = (f"{fuel} {_stock(said, *words)}" for fuel, words in by_fuel.items())
        said.lines.append(f"{market}: {listed(stocks)}")
