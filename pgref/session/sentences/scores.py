"""Several players' figures in one sentence: "both power 15, Anna has 40 and Bob 52"."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pgref.session.sentences import facts
from pgref.session.sentences.people import name_of, people_in
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word

# The field that a number gives.
_FIELDS = {
    "N.powered": "powers",
    "N.cities": "cities",
    "N.new": "cities",
    "N.goal": "cities",
    "N.plant": "plants",
    "N.cash": "money",
    "N.sum": "money",
    "N.held": "fuel",
}
# A player's figures, by field.
Score = dict[str, list[Word]]


class _Group(NamedTuple):
    """Some names, and the numbers that follow them."""

    people: list[Word]
    figures: list[Word]


def _field(figure: Word) -> str:
    return next(field for tag, field in _FIELDS.items() if figure.has(tag))


def _groups(said: Sentence, people: Sequence[Word]) -> list[_Group]:
    figures = said.figures(*_FIELDS)
    others = {word.text: word for word in people if not word.has("me")}
    groups = [_Group([], [])]
    for before, word in zip(said.words, said.words[1:], strict=False):
        last = groups[-1]
        if word in figures and word.has("for-all") and last.figures:
            groups.append(_Group([], [word]))
        elif word in figures:
            last.figures.append(word)
        elif (
            word in people
            and not last.figures
            and (before in people or before.has("and", "or", "break"))
        ):
            last.people.append(word)
        elif word in people:
            groups.append(_Group([word], []))
        elif word.has("he"):
            groups.append(_Group([*others.values()] if len(others) == 1 else [word], []))
        elif word.has("both", "we") and last.figures:
            groups.append(_Group([], []))
    # Where "she" could be anyone, her figures are left to be asked about.
    return [
        group for group in groups if group.figures and not any(w.has("he") for w in group.people)
    ]


def _shared_out(names: Sequence[str], figures: Sequence[Word]) -> Iterator[tuple[str, Word]]:
    """In "Anna and Bob have 40 and 52" each has their own figure; in "both have 6", the same."""
    for figure in figures:
        alike = [other for other in figures if _field(other) == _field(figure)]
        if len(names) > 1 and len(alike) == len(names):
            yield names[alike.index(figure)], figure
        else:
            yield from ((name, figure) for name in names)


def scores_in(said: Sentence) -> dict[str, Score]:
    people = [word for word in people_in(said) if not word.has("teller")]
    scores: dict[str, Score] = {}
    for group in _groups(said, people):
        named = group.people or (people if said.fits("OfAll") else [])
        names = [*dict.fromkeys(name_of(said, person) for person in named)]
        # No plant is everyone's, so its owner's name was missed.
        figures = [word for word in group.figures if group.people or not word.has("N.plant")]
        for name, figure in _shared_out(names, figures):
            scores.setdefault(name, {}).setdefault(_field(figure), []).append(figure)
    return scores


def _cities_field(said: Sentence, name: str, counts: Sequence[Word]) -> str:
    """The last count holds: "had 5 and now has 7". "Two more" adds to those in the position."""
    if not counts:
        return ""
    said.used.update(
        counts if said.fits("Changed") else (w for w in counts if w.number == counts[-1].number)
    )
    known = said.player(name).city_count
    total = (counts[-1].number or 0) + (known if counts[-1].has("N.new") else 0)
    return f"{total} cities" if total != known or not known else ""


def note_scores(said: Sentence, scores: Mapping[str, Score]) -> None:
    for name, score in scores.items():
        powered = score.get("powers", [])[:1]
        said.used.update(powered)
        facts.note_player(
            said,
            name,
            _cities_field(said, name, score.get("cities", ())),
            "".join(f"powers {word.number}" for word in powered),
            facts.plants_field(said, name, score.get("plants", ())),
            facts.fuel_field(said, name, score["fuel"]) if "fuel" in score else "",
            facts.money_field(said, name, score.get("money", ())),
        )
