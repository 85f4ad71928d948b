"""What a verdict takes for granted, said in its first line.

An alternative is worded like the answer itself, and only what reads differently is shown.
"""

from collections.abc import Callable, Iterator, Sequence

from pgref.answers.answer import Alternative, Answer
from pgref.wording.blocks import Block, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.findings import provided, sentence
from pgref.wording.notes import CONDITIONS, PROVISOS
from pgref.wording.words import Words

Wording = Callable[[Answer, Words], list[Block]]


def _rows(blocks: Sequence[Block]) -> list[Sequence[object]]:
    return [row for block in blocks if isinstance(block, Table) for row in block.rows]


def _marked(ours: list[Block], printed: list[Block], words: Words) -> Iterator[Block]:
    """Each line and row that the rulebook would not give is marked as a house rule."""
    usual, mark = _rows(printed), words.say("(house rule)")
    for block in ours:
        if isinstance(block, Line) and block.text and block not in printed:
            yield block._replace(text=words.joined([block.text, mark]))
        elif isinstance(block, Table) and any(row not in usual for row in block.rows):
            rows = [[*row, "" if row in usual else mark] for row in block.rows]
            headers = block.headers and [*block.headers, ""]
            yield block._replace(headers=headers, rows=rows, align=block.align + "l")
        else:
            yield block


def _differing(theirs: list[Block], ours: list[Block]) -> Iterator[Block]:
    usual = _rows(ours)
    for block in theirs:
        if isinstance(block, Line) and block not in ours:
            yield block._replace(style="plain", indent=2)
        elif isinstance(block, Table) and (rows := [r for r in block.rows if r not in usual]):
            yield block._replace(rows=block.rows if block.whole else rows, indent=2, rules=())


def _headline(blocks: list[Block]) -> str:
    return blocks[0].text if blocks and isinstance(blocks[0], Line) else ""


def _in_other_edition(
    answer: Answer,
    ours: list[Block],
    edition: str | None,
    other: Answer | None,
    word: Wording,
    words: Words,
) -> tuple[str, list[Block]]:
    """A clause for the first line, and any blocks that spell it out."""
    if other is None:
        return words.say("{edition} may differ.", edition=edition), []
    theirs = word(other, Words(words.language, other.rules, titles=words.titles))
    usual, unusual, headline = answer.verdict.number, other.verdict.number, _headline(theirs)
    if usual != unusual and _headline(ours).replace(str(usual), str(unusual)) == headline:
        return words.say("In {edition}: {number}.", edition=edition, number=unusual), []
    name, other_name = (words.table("editions", one.rules.edition) for one in (answer, other))
    if headline and headline == _headline(ours).replace(name, other_name):
        ours, theirs = ours[1:], theirs[1:]
    elif headline != _headline(ours):
        return words.say("In {edition}: {text}", edition=edition, text=headline), []
    gained, lost = list(_differing(theirs, ours)), list(_differing(ours, theirs))
    if gained:
        details = [Line(words.say("In {edition}:", edition=edition), indent=1), *gained]
    elif lost:
        details = [Line(words.say("Not in {edition}:", edition=edition), indent=1), *lost]
    else:
        return "", []
    return words.say("{edition} differs, as below.", edition=edition), details


def _regions_out(zones: Sequence[Alternative]) -> list[str]:
    return list(dict.fromkeys(region for zone in zones for region in zone.out_of_play))


def _price_in(zones: Sequence[Alternative], words: Words) -> str:
    numbers = {zone.answer.verdict.number for zone in zones if zone.answer}
    if None in numbers:
        return words.say("perhaps no route")
    most = max(number or 0 for number in numbers)
    exact = len(numbers) == 1 and all(len(zone.out_of_play) == 1 for zone in zones)
    return str(most) if exact else words.say("up to {number}", number=most)


def _in_other_zones(
    zones: list[Alternative], elsewhere: list[Alternative], words: Words
) -> Iterator[str]:
    """`elsewhere` are those of another edition. Where the regions are the same, one phrase does."""
    ours, theirs = _regions_out(zones), _regions_out(elsewhere)
    together = set(ours) == set(theirs)
    if zones:
        price = _price_in(zones, words)
        if together:
            price = words.say(
                "{price}, or {number} in {edition}",
                price=price, number=_price_in(elsewhere, words), edition=elsewhere[0].edition,
            )  # fmt: skip
        message = N_("With {region_options} out of play: {price}.")
        yield words.say(message, region_options=ours, price=price)
    if elsewhere and not together:
        yield words.say(
            "In {edition}, with {region_options} out of play: {price}.",
            edition=elsewhere[0].edition, region_options=theirs, price=_price_in(elsewhere, words),
        )  # fmt: skip


def _taken_for_granted(answer: Answer, words: Words) -> Iterator[str]:
    # Each of these says less than something else that is there.
    redundant = {
        "edition-differs": bool(answer.alternatives),
        "crosses-empty": answer.noting("whole-board"),
    }
    kinds = [kind for kind in CONDITIONS if not redundant.get(kind)]
    notes = [note for kind in kinds for note in answer.notes if note.kind == kind]
    provisos = [note for note in notes if note.kind in PROVISOS]
    if answer.command == "next":
        yield provided(provisos, words, N_("The moves below assume that {facts}."))
    else:
        yield provided(provisos, words)
    yield from (sentence(note, words) for note in notes if note not in provisos)


def with_conditions(answer: Answer, word: Wording, words: Words) -> list[Block]:
    blocks = ours = word(answer, words)
    if answer.noting("house-rule"):
        printed = answer.without_house_rules
        usual = word(printed, words) if printed else ours[1:]
        blocks = list(_marked(ours, usual, words))
    zones = [other for other in answer.alternatives if other.out_of_play]
    elsewhere = [zone for zone in zones if zone.edition]
    clauses = [*_in_other_zones([zone for zone in zones if not zone.edition], elsewhere, words)]
    for edition, out_of_play, other in answer.alternatives:
        if not out_of_play:
            clause, details = _in_other_edition(answer, ours, edition, other, word, words)
            clauses.append(clause)
            blocks = blocks + details
    clauses += _taken_for_granted(answer, words)
    if not any(clauses):
        return blocks
    first, *rest = blocks if _headline(blocks) else [Line(style="heading"), *blocks]
    assert isinstance(first, Line)
    return [first._replace(text=words.joined([first.text, *clauses])), *rest]
