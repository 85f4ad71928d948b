"""The board and the edition, worked out from the text where nobody gave them."""

from collections.abc import Callable
from typing import NamedTuple

from pgref.engine.replay import Record
from pgref.findings import InputError, Problem
from pgref.notation.gazetteer import boards_with_market, is_inferred_first
from pgref.notation.options import Options, choose
from pgref.notation.statements import Statement
from pgref.notation.values import Values
from pgref.tables import Selection, load_rules
from pgref.tables.files import editions_of

Reading = Callable[[Values], Record]
# The board has the name, but twice or in one edition only.
_DOUBTS = ("ambiguous-city", "city-in-other-edition")
_HAS_THE_CITIES = (None, *_DOUBTS)


class _Trial(NamedTuple):
    """What came of reading the text on one board."""

    outcome: Record | Problem
    cities_read: int = 0
    edition_shown: bool = False

    @property
    def kind(self) -> str | None:
        return self.outcome.finding.kind if isinstance(self.outcome, Problem) else None

    def other_boards(self) -> list[str]:
        """The boards that have what this one lacks."""
        facts = self.outcome.finding.facts if isinstance(self.outcome, Problem) else {}
        if self.kind == "no-such-market":
            return boards_with_market(facts["market"])
        return list(facts.get("boards", ()))


def _try(read: Reading, selection: Selection, **reading: bool) -> _Trial:
    try:
        values = Values(load_rules(selection), **reading)
    except Problem as problem:
        return _Trial(problem)
    outcome: Record | Problem
    try:
        outcome = read(values)
    except Problem as problem:
        problem.rules, outcome = values.rules, problem
    # What was read may call for other tables: a variant's line, or regions with their own plants.
    if isinstance(outcome, Record):
        fitting = values.rules.for_zone(outcome.start.zone).selection
    else:
        variants = {*selection.variants, *filter(None, [outcome.finding.facts.get("variant")])}
        fitting = selection._replace(variants=tuple(sorted(variants)))
    if fitting != selection:
        return _try(read, fitting, **reading)
    return _Trial(outcome, values.cities_read, values.edition_confirmed)


def _in_fitting_edition(read: Reading, selection: Selection) -> _Trial:
    sold_for = editions_of(selection.board)
    if selection.edition not in sold_for:
        return _try(read, selection._replace(edition=sold_for[0]))._replace(edition_shown=True)
    trial = _try(read, selection, edition_is_open=True)
    outcome = trial.outcome
    if isinstance(outcome, InputError) and (edition := outcome.finding.facts.get("edition")):
        return _try(read, selection._replace(edition=edition))._replace(edition_shown=True)
    return trial


def _on_fitting_board(on_board: Callable[[str], _Trial], default: _Trial) -> _Trial:
    """Only a board that has the first name that the default lacks can have them all."""
    boards, trials = default.other_boards(), [default]
    first = list(filter(is_inferred_first, boards))
    for group in (first, [board for board in boards if board not in first]):
        tried = {board: on_board(board) for board in group}
        fitting = [board for board, trial in tried.items() if trial.kind in _HAS_THE_CITIES]
        if len(fitting) > 1:
            raise InputError("ambiguous-board", boards=fitting)
        if fitting:
            return tried[fitting[0]]
        trials += tried.values()
    # No board will do, so the fault to report is on the one that came nearest.
    return max(trials, key=lambda trial: (trial.cities_read, not trial.other_boards()))


def under_fitting_rules(statements: list[Statement], options: Options, read: Reading) -> Record:
    selection, unstated = choose(statements, options)

    def on_board(board: str | None) -> _Trial:
        chosen = selection._replace(board=board or selection.board)
        trial = (_in_fitting_edition if "edition" in unstated else _try)(read, chosen)
        if "board" in unstated and trial.kind in _DOUBTS:
            # "Frankfurt" is in doubt only if the cities after it are on this board too.
            rest = _try(read, chosen, lenient=True)
            return rest if rest.other_boards() else trial._replace(cities_read=rest.cities_read)
        return trial

    trial = default = on_board(None)
    if "board" in unstated:
        trial = _on_fitting_board(on_board, default)
    if isinstance(trial.outcome, Problem):
        raise trial.outcome
    shown = {
        "board": trial is not default or (trial.cities_read and not options.default_board),
        "edition": trial.edition_shown,
    }
    owned = {"board": options.default_board, "edition": options.default_edition}
    return trial.outcome._replace(
        defaults=tuple(c for c in sorted(unstated) if not shown[c] and not owned[c]),
        inferred=tuple(c for c in sorted(unstated) if shown[c]),
    )
