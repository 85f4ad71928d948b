"""Verdicts on a position, a move or a record."""

from pgref.answers.verdicts import Check, Judgement, Replay
from pgref.findings import Finding
from pgref.wording.blocks import Blocks, Line, Style
from pgref.wording.findings import arithmetic, cited_line, finding_line, sentence
from pgref.wording.standings import word_winner
from pgref.wording.words import Words


def word_check(check: Check, words: Words) -> Blocks:
    if check.legal:
        yield Line(words.say("Nothing in this position is impossible."), "yes")
        return
    text = words.plural(
        "This position has {count} fault.", "This position has {count} faults.", len(check.faults)
    )
    yield Line(text, "no")
    yield from (cited_line(fault, words) for fault in check.faults)


def _was_meant(hint: Finding, fault: Finding | None) -> bool:
    """A jump that was left unsaid explains the refusal, unless another price was claimed."""
    if fault is None or hint.kind not in ("cheaper-jump", "cheaper-with-jump"):
        return False
    return fault.facts.get("claim") in (None, hint.facts["price"])


def word_judge(judgement: Judgement, words: Words) -> Blocks:
    first = judgement.headline
    meant = [hint for hint in judgement.hints if _was_meant(hint, judgement.fault)]
    line = finding_line(first, words, "yes" if judgement.legal else "no")
    yield line._replace(text=words.joined([line.text, *(sentence(hint, words) for hint in meant)]))
    yield from arithmetic(first, words)
    for hint in (hint for hint in judgement.hints if hint not in meant):
        if hint.kind in ("stock", "no-stock"):
            yield Line(words.say("Afterwards: {text}", text=sentence(hint, words)), indent=1)
        else:
            yield finding_line(hint, words, indent=1)
    yield from (cited_line(event, words) for event in judgement.events if event is not first)


def _move_line(line: int | None, move: str, words: Words) -> str:
    return words.say("Line {line}: {text}", line=line, text=move)


def _tally(replay: Replay, words: Words) -> str:
    legal = words.plural("The {count} move is legal.", "All {count} moves are legal.", replay.moves)
    unchecked = words.plural(
        "{count} correction is not checked.",
        "{count} corrections are not checked.",
        len(replay.corrections),
    )
    checked = legal if replay.moves else words.say("There is no move to check.")
    return words.joined([checked, unchecked if replay.corrections else ""])


def word_replay(replay: Replay, words: Words) -> Blocks:
    for scene in replay.story:
        if scene.move:
            style: Style = "heading" if scene.legal else "no"
            yield Line(_move_line(scene.line, scene.move, words), style)
        yield from (cited_line(event, words) for event in scene.events)
    if replay.legal:
        yield Line(_tally(replay, words), "yes")
    for line, move, fault in replay.faults:
        reason = cited_line(fault, words)
        if move:
            yield from (Line(_move_line(line, move, words), "no"), reason)
        else:
            yield Line(words.say("In the header: {text}", text=reason.text), "no", 0, reason.rules)
        yield from arithmetic(fault, words)
    if replay.ranking_:
        yield from word_winner(replay.ranking_, words)
    elif replay.round and replay.phase:
        text = words.say(
            "The game stands in round {round}, at {phase}.", round=replay.round, phase=replay.phase
        )
        yield Line(text, indent=1)
