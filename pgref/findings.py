"""What pgref has to say, as data. `pgref.wording` puts it into words."""

from typing import Any, NamedTuple


class Finding(NamedTuple):
    """A fault, an event or a caveat: its kind, the rule behind it and the numbers involved."""

    kind: str
    rule: str | None
    facts: dict[str, Any]


def finding(kind: str, rule: str | None = None, /, **facts: Any) -> Finding:
    return Finding(kind, rule, facts)


class Problem(Exception):
    """Why there is no ordinary answer."""

    def __init__(self, kind: str, rule: str | None = None, /, **facts: Any) -> None:
        super().__init__(kind, rule, facts)
        self.finding = Finding(kind, rule, facts)
        self.line: int | None = None
        # The pgref.tables.RuleSet in force, where known, so that its cities can be named.
        self.rules: Any = None

    def __str__(self) -> str:
        from pgref import text

        return str(text(self))  # type: ignore[arg-type]


class Refusal(Problem):
    """The rules forbid it."""


class InputError(Problem):
    """The input was not understood."""


class Missing(InputError):
    """The answer depends on something that the position does not say."""
