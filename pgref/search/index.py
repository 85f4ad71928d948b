"""The clauses as weighted terms.

The English text gives the concepts, which serve every language, and the Chinese text gives
character pairs. A term's weights are worked out only when a question has it.
"""

import re
from collections import Counter
from functools import cache, cached_property
from math import log
from typing import NamedTuple

from pgref.rulebook.markup import words_only
from pgref.rulebook.prose import entries
from pgref.search.files import settings
from pgref.search.lexicon import is_chinese, lexicon
from pgref.search.topics import Topic, topics
from pgref.tables.clauses import Clause, clauses

# Weights are whole thousandths, so that they are short in JSON and sum alike in any language.
_SCALE = 1000
_LIST_NUMBER = re.compile(r"\n\d\.")


class Target(NamedTuple):
    """A clause, with all that ranks it besides its words."""

    id: str
    prior: float
    # The question must name one concept of each group, and none of the clashes.
    needs: list[list[str]]
    clashes: list[str]
    cues: list[list[str]]
    overrides: list[str]
    # The other edition's clause on the same matter.
    twin: str | None
    table: str | None


def _target(clause: Clause, topic: Topic) -> Target:
    option = topic.options.get
    rivals = settings()["rivals"]
    clashes = [id_ for ids in clause.unless.values() for id_ in ids]
    for key, ids in clause.only.items():
        clashes += [id_ for id_ in rivals.get(key, ()) if id_ not in ids]
    return Target(
        id=clause.id,
        prior=float(option("prior", 1)),
        needs=[group.split("/") for group in option("needs", "").split("+") if group],
        clashes=clashes,
        cues=[list(dict.fromkeys(lexicon().terms(cue))) for cue in topic.cues],
        overrides=list(clause.overrides),
        twin=option("twin"),
        table=option("table"),
    )


def _rarity(holders: int, among: int) -> float:
    return log(1 + (among - holders + 0.5) / (holders + 0.5))


def _saturated(count: float) -> float:
    return count / (count + float(settings()["weights"]["saturation"]))


class Index:
    def __init__(self) -> None:
        self._topics = topics()
        self.targets = [
            _target(clause, self._topics.get(clause.id, Topic({}, [])))
            for clause in clauses().values()
        ]
        # For each clause, the terms of its title, its cues and its text.
        self._fields = [self._fields_of(target) for target in self.targets]
        terms = {term for fields in self._fields for field in fields for term in field}
        self.terms = sorted(terms)
        self.known = terms | {stem for form in lexicon().forms for stem in form.split()}
        self._written = list(lexicon().stems)

    @staticmethod
    def _fields_of(target: Target) -> tuple[Counter[str], ...]:
        entry = entries("en", clauses()[target.id].chapter)[target.id]
        text = " ".join((_LIST_NUMBER.sub("", words_only(entry.text)), *entry.misreadings))
        title, body = (lexicon().terms(t.lower().replace("'", "")) for t in (entry.title, text))
        return Counter(title), Counter(t for cue in target.cues for t in cue), Counter(body)

    @cached_property
    def words(self) -> list[str]:
        """The English words that a slip may be mended to, the lexicon's own first."""
        least = settings()["limits"]["mend"]
        return [word for word in self._written if len(word) >= least and not is_chinese(word)]

    @cached_property
    def chinese(self) -> list[str]:
        texts = []
        for clause in clauses().values():
            entry = entries("zh-Hans", clause.chapter)[clause.id]
            cues = self._topics[clause.id].cues if clause.id in self._topics else []
            texts.append(
                " ".join((entry.title, entry.title, entry.text, *entry.misreadings, *cues))
            )
        return texts

    def rarity(self, term: str) -> int:
        holders = self._holders[term]
        return round(_SCALE * _rarity(holders, len(self.targets)))

    @cached_property
    def _holders(self) -> Counter[str]:
        return Counter(t for title, cues, body in self._fields for t in {*title, *cues, *body})

    def term_weights(self, term: str) -> dict[int, int]:
        """What the term adds to the score of each clause that has it, by the clause's place."""
        weights, rarity = settings()["weights"], self.rarity(term)
        found = {}
        for at, (title, cues, body) in enumerate(self._fields):
            if term in title or term in cues or term in body:
                count = weights["title"] * title[term] + weights["cues"] * cues[term]
                count += weights["text"] * body[term] / (1 + body.total() / weights["text_length"])
                found[at] = round(rarity * _saturated(count))
        return found

    def pair_weights(self, pair: str) -> dict[int, int]:
        counts = {at: text.count(pair) for at, text in enumerate(self.chinese) if pair in text}
        rarity = _SCALE * settings()["weights"]["pair"] * _rarity(len(counts), len(self.targets))
        return {at: round(rarity * _saturated(count)) for at, count in counts.items()}


@cache
def index() -> Index:
    return Index()
