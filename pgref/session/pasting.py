"""Several lines at once. All of them are kept, or none."""

from pgref.findings import InputError, Problem
from pgref.notation.lines import clean_line, without_fences
from pgref.notation.titles import title_alone
from pgref.session import strict
from pgref.session.changes import Edit
from pgref.session.dialogue import IGNORED, NOTED, Dialogue, Effect
from pgref.session.replies import Reply
from pgref.wording.catalogue import N_

_ALONE = N_("Type “{word}” on its own, not in a paste.")
_REFUSED = N_("Nothing from the paste was kept.")


def _line(dialogue: Dialogue, line: str, *, first: bool) -> Effect:
    text = clean_line(line)
    if strict.session_command(line, dialogue.kept):
        raise InputError("alone", message=_ALONE, word=text[:60])
    if first and not strict.read_command(line, dialogue.kept) and (title := title_alone(text)):
        return dialogue.titled(title)
    # Among lines of data, other words are more likely a slip than a question.
    return dialogue._replace(takes_sentences=strict.is_asked(text)).answer(line)


def paste(dialogue: Dialogue, text: str) -> tuple[list[Reply], Effect]:
    """The replies, and what the lines come to together."""
    voice, entered, replies = dialogue.voice, list[str](), list[Reply]()
    for number, line in enumerate(without_fences(text).splitlines(), start=1):
        before = dialogue.kept
        try:
            if not clean_line(line):
                continue
            entered.append(clean_line(line))
            effect = _line(dialogue, line, first=len(entered) == 1)
        except Problem as problem:
            problem.line, problem.rules = number, problem.rules or before.position.rules
            effect = Effect(problem)
        dialogue = dialogue._replace(kept=effect.kept or before)
        start = before.position
        # A run of position lines gets one reply.
        if effect.outcome is NOTED and replies and replies[-1].outcome is NOTED:
            start = (replies.pop().edit or Edit(start, start)).before
        edit = effect.kept and Edit(
            start, effect.kept.position, effect.is_play, is_judged=effect.is_judged
        )
        if not (reply := Reply(effect.outcome, voice, edit)).ok:
            refusal = InputError("paste-refused", message=_REFUSED)
            return [reply, Reply(refusal, voice)], Effect(refusal)
        replies += [] if effect.outcome is IGNORED else [reply]
    summary = " … ".join(entered[:1] + entered[1:][-1:])
    return replies or [Reply(IGNORED, voice)], Effect(NOTED, dialogue.kept, summary)
