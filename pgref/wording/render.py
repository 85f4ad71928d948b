"""An answer in words: the verdict and its conditions, the arithmetic, the caveats, then the rule."""

from collections.abc import Container, Sequence
from dataclasses import replace
from importlib import import_module

from pgref.answers.answer import Answer, Context, Zone
from pgref.findings import Problem
from pgref.wording.blocks import Block, Blocks, Line
from pgref.wording.conditions import with_conditions
from pgref.wording.findings import finding_line, problem_blocks
from pgref.wording.notes import ASIDES, CONDITIONS
from pgref.wording.words import Words

# Each command is worded by `word_<command>(body, words)` in its module, loaded on first use.
_MODULES = {
    **dict.fromkeys(("income", "refill", "setup", "plant"), "lookups"),
    **dict.fromkeys(("path", "builds", "plan"), "building"),
    **dict.fromkeys(("fuel", "power", "order", "winner"), "standings"),
    **dict.fromkeys(("check", "judge", "replay"), "verdicts"),
    **dict.fromkeys(("next", "new"), "turns"),
    **dict.fromkeys(("rule", "term"), "rulebook"),
    "diff": "differences",
    **dict.fromkeys(("ask", "status"), "ask"),
    "map": "board",
}
# Traditional Chinese has 階段 as its own word for a Step.
_SAYS_STEP_OTHERWISE = "zh-Hans"


def _zone(zone: Zone, words: Words) -> str:
    if zone.zone_cities:
        return words.say("Zone: {cities}.", cities=zone.zone_cities)
    if zone.regions is None:
        return words.say("Zone: the whole board.")
    return words.say("Zone: {regions}.", regions=zone.regions)


def _setting(context: Context, words: Words) -> str:
    parts = words.tables(context)
    if context.players:
        parts.append(words.say("{count} players", count=context.players))
    if context.step:
        parts.append(words.say("Step {step}", step=context.step))
    return words.listed(parts)


def _without(answer: Answer, kinds: Container[str]) -> Answer:
    return replace(answer, notes=tuple(note for note in answer.notes if note.kind not in kinds))


def caveats(answer: Answer, words: Words, *, why: bool = False) -> list[Line]:
    """Its notes, a line each. Those that decide nothing wait for `why`."""
    hidden = set() if why else set(ASIDES)
    if words.language != _SAYS_STEP_OTHERWISE:
        hidden.add("stage-is-step")
    notes = (note for note in answer.notes if note.kind not in hidden)
    return list(dict.fromkeys(finding_line(note, words, "note", 1) for note in notes))


def footer(answer: Answer, words: Words, *, why: bool = False, game: bool = True) -> Blocks:
    """What follows the verdict and its arithmetic."""
    if game and not why and answer.command == "fuel":
        # "coal 3" may have been meant as a price, so say how it was read.
        yield from (finding_line(n, words, "note", 1) for n in answer.notes if n.kind == "stock")
    yield from caveats(_without(answer, CONDITIONS), words, why=why)
    context, cites, parts = answer.context, answer.cites, []
    if why and context and context.zone_:
        yield Line(_zone(context.zone_, words), "note", 1)
    if cites:
        parts.append(words.plural("Rule {rules}", "Rules {rules}", len(cites), rules=cites))
    if game and context:
        parts.append(_setting(context, words))
    if parts:
        yield Line(" · ".join(parts), "note", 1, cites)


def body_blocks(answer: Answer, words: Words) -> list[Block]:
    module = import_module(f"pgref.wording.{_MODULES[answer.command]}")
    return list(getattr(module, f"word_{answer.command}")(answer.body, words))


def render(
    answer: Answer | Problem,
    languages: Sequence[str] = ("en",),
    *,
    why: bool = False,
    game: bool = True,
    titles: bool = False,
) -> list[Block]:
    """In each language in turn.

    `why` adds the notes that decide nothing. Without `game`, the board and the rest of the setting
    go unsaid, for a front that has already shown them. `titles` cites rules by title in English too.
    """
    voices = [Words(language, answer.rules, titles=titles) for language in languages]
    if isinstance(answer, Problem):
        return [block for words in voices for block in problem_blocks(answer, words)]
    if not game:
        answer = _without(
            answer, ("on-board", "edition-inferred", "stage-is-step", "links-from-one-source")
        )
    blocks: list[Block] = []
    for words in voices:
        blocks += [Line()] if blocks else []
        blocks += with_conditions(answer, body_blocks, words)
        blocks += footer(answer, words, why=why, game=game)
    return blocks
