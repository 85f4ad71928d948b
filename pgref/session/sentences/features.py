"""What the weights look at. Any change here calls for `python -m tests.sentences.training`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, product

from pgref.folders import data_path
from pgref.folding import fold
from pgref.search.weights import Weights
from pgref.session.sentences.lexicon import first_names
from pgref.session.sentences.looks import QUESTION_WORDS, Looks
from pgref.session.sentences.words import Word

_ALWAYS = "*"
# How many words to a side count one by one, and how many as a heap.
_NEAR, _FAR = 3, 6
_MANY = 3
_SIZES = (0, 1, 2, 3, 4, 6, 8, 12, 16, 22, 35, 60)
_SENTENCE_ENDS = ("", ".", "!", "?")


def _size(number: int) -> str:
    return str(next((size for size in _SIZES if number <= size), "big"))


def _spelt(text: str) -> str:
    return "".join(fold(text).split())


def _sides(word: Word, among: Sequence[Word]) -> dict[str, Sequence[Word]]:
    """The words on each side, nearest first."""
    at = among.index(word)
    return {"<": among[:at][::-1], ">": among[at + 1 :]}


def of_sentence(looks: Looks) -> set[str]:
    words, seated = looks.significant, "-" if looks.phase is None else "+"
    units = [unit for word in looks.spoken for unit in looks.units[word]]
    found = {_ALWAYS, f"in:{looks.phase}", seated, f"length:{_size(len(words))}", *units}
    found.update(map("_".join, pairwise(units)))
    found.update(f"{prefix}:{tag}" for prefix in ("t", seated) for tag in looks.tags_of(words))
    for first, second in pairwise(words):
        found.update(map("~".join, product(looks.tags[first], looks.tags[second])))
    for at, word in enumerate(words, 1):
        for asking in word.tags.keys() & QUESTION_WORDS:
            found.update(f"{asking}>{tag}" for tag in looks.tags_until_break(words[at : at + _FAR]))
    found.update(f"?{unit}" for word in looks.asking for unit in looks.units[word])
    found.update(f"?:{tag}" for tag in looks.tags_of(looks.asking))
    found.update(f"{seated}{sign}{min(_MANY, units.count(sign))}" for sign in "%@#")
    found.update(f"size:{_size(word.number)}" for word in words if word.number is not None)
    return found


def _of_neighbours(looks: Looks, word: Word, kind: str) -> Iterator[str]:
    units, tags = {}, {}
    for side, others in _sides(word, looks.spoken).items():
        units[side] = near = ["".join(looks.units[other]) for other in others[:_NEAR]]
        yield from (side + near[0], side + "_".join(near[:2]))
        yield from (f"{side}.{one}" for one in near)
    for side, others in _sides(word, looks.significant).items():
        tags[side] = each = [looks.tags[other] for other in others[:_NEAR]]
        yield from (f"{side}{at}:{tag}" for at, some in enumerate(each) for tag in some)
        yield from (f"{side}:{'~'.join(pair)}" for pair in product(*each[:2]))
        yield from (f"{kind}{side}{tag}" for tag in each[0])
        yield from (f"{side}{side}{tag}" for tag in looks.tags_until_break(others[:_FAR]))
    yield f"{units['<'][0]}[]{units['>'][0]}"
    yield from map("[]:".join, product(tags["<"][0], tags[">"][0]))


def _of_figure(looks: Looks, word: Word, kind: str, earlier: Mapping[Word, str]) -> Iterator[str]:
    number, numbers = word.number or 0, [figure.number or 0 for figure in looks.figures]
    size, last = _size(number), ["none", *earlier.values()][-1]
    yield from (f"#{size}", f"{kind}#{size}", f"{last}#{size}")
    extreme = "<" * (number == min(numbers)) + ">" * (number == max(numbers))
    yield f"{kind}:{min(_MANY, len(numbers))}{extreme}"
    if not word.text.isdigit():
        yield f"is:{_spelt(word.text)}"
    # In "Anna has 5 cities and 40, Bob 4 and 52", each figure is like the rival's in that place.
    alike = [role for other, role in earlier.items() if looks.figures[other] == looks.figures[word]]
    yield from (f"like:{role}" for role in alike[-1:])


def _of_person_or_city(looks: Looks, word: Word, kind: str) -> Iterator[str]:
    rivals = [other for other in looks.significant if looks.units[other] == looks.units[word]]
    place = f"{min(_MANY, rivals.index(word))}of{min(_MANY, len(rivals))}"
    asks, has_me = word in looks.asking, any(other.has("me") for other in looks.significant)
    yield from (place, f"{kind}:{place}", f"{place}:{has_me}")
    yield from (f"{place}:asks:{asks}", f"{kind}:asks:{asks}")
    for rival in (other for other in rivals[:_MANY] if other.who != word.who):
        yield f"rival:asks:{rival in looks.asking}:{asks}"
        for side, others in _sides(rival, looks.significant).items():
            yield from (f"rival{side}{tag}" for tag in looks.tags[others[0]])


def of_word(looks: Looks, word: Word, kind: str, earlier: Mapping[Word, str]) -> set[str]:
    """`earlier` has the roles of the words of its sort that come before it."""
    # A first person who was wrongly taken to act would rule the right one out.
    roles = ["none", *(() if word.has("player", "someone") else earlier.values())]
    found = {_ALWAYS, kind, f"{kind}:in:{looks.phase}", *_of_neighbours(looks, word, kind)}
    found.update(f"{prefix}={tag}" for prefix in ("", kind) for tag in looks.tags[word])
    found.update((f"last:{roles[-1]}", f"{kind}:last:{roles[-1]}", f"last:{'_'.join(roles[-2:])}"))
    found.update(f"{kind}:had:{role}" for role in roles[1:])
    if word.has("figure"):
        return found.union(_of_figure(looks, word, kind, earlier))
    return found.union(_of_person_or_city(looks, word, kind))


def _of_chinese_name(name: str, inside: Sequence[Word]) -> Iterator[str]:
    yield from (f"first:{name[0]}", f"last:{name[-1]}", f"twice:{name[0] == name[-1]}")
    yield "shape:" + "".join("?" if word.has("unknown") else "k" for word in inside)
    yield from (f"has:{character}" for character in name)


def _of_latin_name(typed: str, before: Sequence[Word], after: Sequence[Word]) -> Iterator[str]:
    name, opens = fold(typed), before[0].text in _SENTENCE_ENDS
    # The first word of all has a capital anyway.
    capitals = any(word.text.istitle() and word.has("unknown") for word in (*before[:-2], *after))
    yield f"case:{typed.istitle()}:{opens}:{capitals}"
    yield f"listed:{name in first_names() or name.removesuffix('s') in first_names()}"
    yield from (f"ends:{name[-2:]}", f"ends:{name[-3:]}", f"long:{_size(len(name))}")


def of_name(
    text: str, inside: Sequence[Word], before: Sequence[Word], after: Sequence[Word]
) -> set[str]:
    """Some words that may be a name. `before` has the nearest first."""
    typed = text[inside[0].start : inside[-1].end]
    name, is_han = _spelt(typed), inside[0].is_han
    found = {_ALWAYS, f"is:{name}", f"again:{fold(text).count(name) > 1}"}
    found.update(_of_chinese_name(name, inside) if is_han else _of_latin_name(typed, before, after))
    for side, others in (("<", before[:_NEAR]), (">", after[:_NEAR])):
        found.add(side + ("#" if others[0].number else _spelt(others[0].text)))
        found.update(f"{side}{at}:{tag}" for at, other in enumerate(others) for tag in other.tags)
        found.update(f"{side}listed" for other in others[:2] if fold(other.text) in first_names())
    return found


@cache
def weights(name: str) -> Weights:
    """Those for "kinds", for "names", or for the roles of a sort of word."""
    return Weights.read(data_path("locales") / "sentences" / "weights" / f"{name}.txt")
