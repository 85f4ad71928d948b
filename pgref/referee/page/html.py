"""The page's own ways of writing an element: its classes, actions and ARIA states."""

import json
from collections.abc import Iterable
from typing import TypeAlias

from pgref.tags import Markup, element

Html = Markup
Content: TypeAlias = "str | int | Iterable[Content] | None"
# The name of a function in the `registry`, then its arguments.
Action = tuple[object, ...]
Value = str | float | Action | None


def _written(name: str, value: Value) -> Value:
    is_state = isinstance(value, bool) and name.startswith("aria")
    return json.dumps(value, ensure_ascii=False) if is_state or isinstance(value, tuple) else value


def tag(name: str, /, *children: Content, **attributes: Value) -> Html:
    """`name` may carry classes: "p.hint" is `<p class="rf-hint">`."""
    name, *classes = filter(None, name.split("."))
    attributes["class"] = " ".join(f"rf-{each}" for each in classes) or None
    return element(name, children, {key: _written(key, value) for key, value in attributes.items()})


def button(action: Action, /, *children: Content, style: str = "", **attributes: Value) -> Html:
    return tag(f"button.{style}", *children, data_do=action, **attributes)
