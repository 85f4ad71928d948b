"""An answer in words: the verdict, the arithmetic, the caveats, then the rule."""

from collections.abc import Sequence
from importlib import import_module

from pgref.answers.answer import Answer, Data
from pgref.findings import Problem
from pgref.wording.blocks import Block, Blocks, Line
from pgref.wording.findings import problem_blocks, sentence
from pgref.wording.words import Words

# Each command is worded by `word_<command>(data, words)` in its module, loaded on first use.
_MODULES = {
    **dict.fromkeys(("income", "refill", "setup", "plant"), "lookups"),
    **dict.fromkeys(("path", "builds", "plan"), "building"),
    **dict.fromkeys(("fuel", "power", "order", "winner"), "standings"),
    **dict.fromkeys(("check", "judge", "replay"), "verdicts"),
    **dict.fromkeys(("next", "new"), "turns"),
    **dict.fromkeys(("rule", "term"), "rulebook"),
    "diff": "differences",
    "ask": "ask",
    "map": "board",
}


def _zone(context: Data, words: Words) -> str:
    if context.get("zone_cities"):
        return words.say("Zone: {cities}.", cities=context["zone_cities"])
    if context["regions"] is None:
        return words.say("Zone: the whole board.")
    return words.say("Zone: {regions}.", regions=context["regions"])


def _setting(context: Data, words: Words) -> str:
    parts = words.tables(context)
    if context.get("players"):
        parts.append(words.say("{count} players", count=context["players"]))
    if context.get("step"):
        parts.append(words.say("Step {step}", step=context["step"]))
    return words.listed(parts)


def footer(data: Data, words: Words) -> Blocks:
    for note in data["notes"]:
        yield Line(sentence(note, words), "note", 1)
    if "regions" in data["context"]:
        yield Line(_zone(data["context"], words), "note", 1)
    parts = [_setting(data["context"], words)]
    if cites := data["cites"]:
        parts.insert(0, words.plural("Rule {rules}", "Rules {rules}", len(cites), rules=cites))
    yield Line(" · ".join(parts), "note", 1)


def render(answer: Answer | Problem, languages: Sequence[str] = ("en",)) -> list[Block]:
    """In each language in turn."""
    if isinstance(answer, Problem):
        voices = (Words(language, answer.rules) for language in languages)
        return [block for words in voices for block in problem_blocks(answer, words)]
    module = import_module(f"pgref.wording.{_MODULES[answer.command]}")
    blocks: list[Block] = []
    for language in languages:
        words = Words(language, answer.rules)
        blocks += [Line()] if blocks else []
        blocks += getattr(module, f"word_{answer.command}")(answer.data, words)
        if "context" in answer.data:
            blocks += footer(answer.data, words)
    return blocks
