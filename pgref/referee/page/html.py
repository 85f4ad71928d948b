"""HTML. All text passes through here, so none of it can become markup."""

import json
from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from pgref.folding import printable


class Html(str):
    """Text that is HTML already."""


# None and False are left out, so that `condition and tag(...)` can be a child.
Content: TypeAlias = "str | int | Iterable[Content] | None"
# The name of a function in the `registry`, then its arguments.
Action = tuple[object, ...]
Value = str | float | Action | None


def joined(content: Content) -> Html:
    if isinstance(content, Html):
        return content
    if content is None or content is False:
        return Html()
    if isinstance(content, str | int):
        return Html(escape(printable(str(content))))
    return Html("".join(map(joined, content)))


def _attribute(name: str, value: Value) -> str:
    name = name.rstrip("_").replace("_", "-")
    if value is None:
        return ""
    if isinstance(value, tuple):
        value = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, bool):
        return f' {name}="{escape(str(value))}"'
    if name.startswith("aria-"):
        return f' {name}="{str(value).lower()}"'
    return f" {name}" if value else ""


def tag(name: str, /, *children: Content, **attributes: Value) -> Html:
    """`name` may carry classes: "p.hint" is `<p class="rf-hint">`."""
    name, *classes = filter(None, name.split("."))
    attributes["class"] = " ".join(f"rf-{each}" for each in classes) or None
    opening = f"<{name}{''.join(map(_attribute, attributes, attributes.values()))}>"
    return Html(opening if name == "input" else f"{opening}{joined(children)}</{name}>")


def button(action: Action, /, *children: Content, style: str = "", **attributes: Value) -> Html:
    return tag(f"button.{style}", *children, data_do=action, **attributes)
