"""The actions that a control can name."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from pgref.referee.page.html import Action
from pgref.referee.page.visit import Visit

Arguments = ParamSpec("Arguments")
Function = TypeVar("Function", bound=Callable[..., None])

_ACTIONS: dict[object, Callable[..., None]] = {}


def action(function: Function) -> Function:
    """It takes the visit, then arguments that JSON can hold."""
    assert _ACTIONS.setdefault(function.__name__, function) is function
    return function


def does(
    function: Callable[Concatenate[Visit, Arguments], None],
    *arguments: Arguments.args,
    **_: Arguments.kwargs,
) -> Action:
    return (function.__name__, *arguments)


def perform(visit: Visit, named: Action) -> None:
    name, *arguments = visit.action = named
    _ACTIONS[name](visit, *arguments)
