"""Commands that the tables answer. They import no more than they use, to start quickly."""

from pgref.answers import lookups
from pgref.answers.answer import Answer
from pgref.findings import InputError
from pgref.session.subject import Subject


def income(subject: Subject, cities: int | None = None) -> Answer:
    return lookups.income(subject.rules()[0], cities)


def refill(subject: Subject) -> Answer:
    if subject.has_position:
        from pgref.answers import fuel

        return fuel.refill(subject.game())
    rules, defaults = subject.rules()
    return lookups.refill(rules, subject.players, subject.options.step, defaults)


def setup(subject: Subject, count: int | None = None) -> Answer:
    if count and subject.options.players and subject.players != count:
        raise InputError("options-clash", choices=["N", "--players"])
    rules, defaults = subject.rules()
    return lookups.setup(rules, count or subject.players, defaults)


def plant(subject: Subject, plants: str = "") -> Answer:
    from pgref.notation.values import Values

    rules, _ = subject.rules()
    return lookups.plant(rules, Values(rules).plants_and_twins(plants) if plants else ())
