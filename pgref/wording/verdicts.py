"""Verdicts on a position, a move or a record."""

from pgref.answers.answer import Data
from pgref.wording.blocks import Blocks, Line
from pgref.wording.findings import arithmetic, cited, sentence
from pgref.wording.standings import word_winner
from pgref.wording.words import Words


def word_check(data: Data, words: Words) -> Blocks:
    if data["legal"]:
        yield Line(words.say("Nothing in this position is impossible."), "yes")
        return
    count = len(data["faults"])
    yield Line(
        words.plural(
            "This position has {count} fault.", "This position has {count} faults.", count
        ),
        "no",
    )
    for fault in data["faults"]:
        yield Line(cited(fault, words), indent=1)


def word_judge(data: Data, words: Words) -> Blocks:
    first, *following = [data["fault"]] if data["fault"] else data["events"]
    yield Line(sentence(first, words), "yes" if data["legal"] else "no")
    yield from arithmetic(first, words)
    for hint in data["hints"]:
        yield Line(sentence(hint, words), indent=1)
    for event in following:
        yield Line(cited(event, words), indent=1)


def _move_line(scene: Data, words: Words) -> str:
    return words.say("Line {line}: {text}", line=scene["line"], text=scene["move"])


def word_replay(data: Data, words: Words) -> Blocks:
    for scene in data.get("story", ()):
        if scene["move"]:
            yield Line(_move_line(scene, words), "heading" if scene["legal"] else "no")
        yield from (Line(cited(event, words), indent=1) for event in scene["events"])
    if data["legal"]:
        yield Line(
            words.plural(
                "The {count} move is legal.", "All {count} moves are legal.", data["moves"]
            ),
            "yes",
        )
    for fault in data["faults"]:
        if fault["move"]:
            yield Line(_move_line(fault, words), "no")
            yield Line(cited(fault, words), indent=1)
        else:
            yield Line(words.say("In the header: {text}", text=cited(fault, words)), "no")
        yield from arithmetic(fault, words)
    position = data["position"]
    if "ranking" in data:
        yield from word_winner(data, words)
    elif position["round"] and position["phase"]:
        yield Line(words.say("The game stands in round {round}, at {phase}.", **position), indent=1)
