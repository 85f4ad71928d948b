"""The clauses as weighted terms.

A clause's cues and its English text give the terms, which serve every language, and its Chinese
text gives character pairs. A term's weights are worked out only when a question has it.
"""

import re
from collections import Counter
from functools import cache, cached_property
from itertools import chain
from math import log
from typing import NamedTuple

from pgref.rulebook.markup import words_only
from pgref.rulebook.prose import entries
from pgref.search.files import settings
from pgref.search.lexicon import lexicon
from pgref.search.topics import Topic, topics
from pgref.tables.clauses import Clause, clauses

# Weights are whole thousandths, so that they are short in JSON and sum alike in any language.
_SCALE = 1000
_NO_TOPIC = Topic({}, [""])
_LIST_NUMBER = re.compile(r"\n\d\.")


class Target(NamedTuple):
    """A clause, with all that ranks it besides its words."""

    id: str
    prior: float
    # The question must name one concept of each group, and none of the clashes.
    needs: list[list[str]]
    # The factor on its score where the question lacks one.
    unasked: float
    clashes: list[str]
    cues: list[list[str]]
    # Where it overrides other clauses: the editions, boards, decks or variants that it is for.
    scope: list[list[str]]
    overrides: list[str]
    # The other edition's clause on the same matter.
    twin: str | None
    table: str | None
    # A question with the first of these concepts, and none outside them, is a plain look-up.
    lookup: list[str]


class _Fields(NamedTuple):
    """How often a clause has each term."""

    title: Counter[str]
    cues: Counter[str]
    text: Counter[str]


def _target(clause: Clause, topic: Topic) -> Target:
    option, rivals = topic.options.get, settings()["rivals"]
    clashes = [id_ for ids in clause.unless.values() for id_ in ids]
    for key, ids in clause.only.items():
        clashes += [id_ for id_ in rivals.get(key, ()) if id_ not in ids]
    return Target(
        id=clause.id,
        prior=float(option("prior", 1)),
        needs=[group.split("/") for group in option("needs", "").split("+") if group],
        unasked=settings()["weights"]["elsewhere" if "board" in clause.only else "unasked"],
        clashes=clashes,
        cues=[[*dict.fromkeys(lexicon().terms(cue))] for cue in topic.cues],
        scope=[list(ids) for ids in clause.only.values()],
        overrides=list(clause.overrides),
        twin=option("twin"),
        table=option("table"),
        lookup=[*lookup.split("/"), *settings()["setting"]] if (lookup := option("lookup")) else [],
    )


def _english_terms(text: str) -> Counter[str]:
    return Counter(lexicon().terms(text.lower().replace("'", "")))


def _fields(target: Target) -> _Fields:
    entry = entries("en", clauses()[target.id].chapter)[target.id]
    text = " ".join((_LIST_NUMBER.sub("", words_only(entry.text)), *entry.misreadings))
    return _Fields(_english_terms(entry.title), Counter(chain(*target.cues)), _english_terms(text))


@cache
def _rarity(holders: int) -> float:
    rarity = log(1 + (len(clauses()) - holders + 0.5) / (holders + 0.5))
    return float(_SCALE * rarity ** settings()["weights"]["rarity_power"])


def _kind_weight(term: str) -> float:
    if term in settings()["broad"]:
        kind = "broad"
    elif term in lexicon().of_the_game:
        kind = "game"
    else:
        kind = "plain" if term in lexicon().concepts else "word"
    return float(settings()["weights"]["kinds"][kind])


def _saturated(count: float) -> float:
    return count / (count + 1)


class Index:
    def __init__(self) -> None:
        written = topics()
        self._topics = [written.get(id_, _NO_TOPIC) for id_ in clauses()]
        self.targets = [*map(_target, clauses().values(), self._topics)]
        self._fields = [*map(_fields, self.targets)]
        # What a text mentions in passing says little of how telling a term is.
        holders = Counter(chain(*({*fields.title, *fields.cues} for fields in self._fields)))
        terms = {*holders, *chain(*(fields.text for fields in self._fields))}
        # How much each term tells the clauses apart.
        self.worth = {term: round(_kind_weight(term) * _rarity(holders[term])) for term in terms}
        # Every unit of the data, the lexicon's own first.
        self._written = dict(lexicon().stems)
        self.known = set(self._written.values())
        self.term_weights = cache(self._term_weights)

    @cached_property
    def cue_worths(self) -> list[list[int]]:
        """For each clause, what each of its cues weighs."""
        worth = self.worth.__getitem__
        return [[sum(map(worth, cue)) for cue in target.cues] for target in self.targets]

    @cached_property
    def words(self) -> list[str]:
        """The English words that a slip may be mended to, the lexicon's own first."""
        least = settings()["limits"]["mend"]
        return [word for word in self._written if len(word) >= least and word.isalpha()]

    @cached_property
    def chinese(self) -> list[str]:
        texts = []
        for clause, topic in zip(clauses().values(), self._topics, strict=True):
            entry = entries("zh-Hans", clause.chapter)[clause.id]
            texts.append(
                " ".join((entry.title, *entry.parts()[:2], *entry.misreadings, *topic.cues))
            )
        return texts

    def _term_weights(self, term: str) -> dict[int, int]:
        """What the term adds to the score of each clause that has it, by the clause's place."""
        weights, found = settings()["weights"], {}
        for at, (title, cues, text) in enumerate(self._fields):
            if term in title or term in cues or term in text:
                count = weights["title"] * title[term] + weights["cues"] * cues[term] / len(
                    self.targets[at].cues
                )
                count += weights["text"] * text[term] / (1 + text.total() / weights["text_length"])
                found[at] = round(self.worth[term] * (weights["presence"] + _saturated(count)))
        return found

    def pair_weights(self, pair: str) -> dict[int, int]:
        counts = {at: text.count(pair) for at, text in enumerate(self.chinese) if pair in text}
        worth = settings()["weights"]["pair"] * _rarity(len(counts))
        return {at: round(worth * _saturated(count)) for at, count in counts.items()}


@cache
def index() -> Index:
    return Index()
