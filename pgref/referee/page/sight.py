"""What every screen needs to know of a position, worked out once."""

from functools import cached_property

from pgref.answers.answer import Answer
from pgref.answers.building import Plan
from pgref.engine import agenda
from pgref.engine.check import faults
from pgref.engine.legal import choices
from pgref.engine.moves import Choices
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import Finding, Problem


class Sight:
    def __init__(self, position: Position) -> None:
        self.position = position
        # By player and cities.
        self.plans: dict[tuple[str, tuple[str, ...] | None], Answer[Plan] | Problem] = {}

    @cached_property
    def faults(self) -> list[Finding]:
        return faults(self.position)

    @cached_property
    def turn(self) -> Choices | Finding | None:
        """The moves that are due, or why they are not known. None where turns are not kept."""
        position = self.position
        if not (position.turn or position.due or position.phase == "over"):
            return None
        try:
            agenda.run(outcome := Outcome(position))
            return choices(outcome.position)
        except Problem as problem:
            return problem.finding
