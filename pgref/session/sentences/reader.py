"""One sentence, read against a game."""

from contextlib import suppress

from pgref.answers.game import Game
from pgref.findings import InputError, Problem, finding
from pgref.folding import normalise
from pgref.session.sentences.kinds import KINDS
from pgref.session.sentences.kinds.general import rules_question
from pgref.session.sentences.kinds.powering import settle_doubtful
from pgref.session.sentences.questions import question_about
from pgref.session.sentences.reading import NotCovered, Reading, RulesQuestion, SpokenMove, Unclear
from pgref.session.sentences.sentence import Doubt, Sentence
from pgref.session.sentences.supposing import supposing
from pgref.session.sentences.tagging import Tagged, tag

LONGEST_SENTENCE = 500
_SETTING = {
    "N.players": ("players", "player_count"),
    "N.step": ("step", "step"),
    "N.round": ("round", "round"),
}


def _tables_named(tagged: Tagged, game: Game) -> list[str]:
    """The lines for a board or an edition that the game does not already have."""
    selection = game.position.rules.selection
    editions = [
        *dict.fromkeys(word.value("edition") for word in tagged.words if word.has("edition"))
    ]
    lines = [
        f"map: {board}"
        for board in tagged.boards[:1]
        if board != selection.board or "board" in game.defaults
    ]
    return lines + [
        f"edition: {edition}"
        for edition in editions
        if len(editions) == 1 and (edition != selection.edition or "edition" in game.defaults)
    ]


def _note_setting(said: Sentence) -> None:
    for role, (key, field) in _SETTING.items():
        words = said.all(role)
        # In "we were in Step 1 and are now in Step 2", the last holds.
        for word in words[-1:]:
            known = getattr(said.position, field)
            if word.number != known and not (key == "round" and (known or not said.fits("Seated"))):
                said.lines.append(f"{key}: {word.number}")
        said.used.update(words)


def _checked(said: Sentence, reading: Reading) -> Reading:
    """What was passed over may have changed the answer, so it is asked about."""
    if isinstance(reading, RulesQuestion | NotCovered):
        return reading
    if word := said.unexplained():
        if said.fits("General"):
            return rules_question(said)
        raise said.doubt("unexplained", word=word.text)
    if isinstance(reading, SpokenMove) and not reading.asked:
        # Only a move that is understood to the last word, by a known player, is played.
        sure = (
            not said.unknown and not said.has("someone") and said.fits("Seated") and not said.lines
        )
        reading = reading._replace(asked=not sure)
    return reading._replace(lines=tuple(said.lines))


def _read(text: str, tagged: Tagged, game: Game, speaker: str | None) -> Reading:
    said = Sentence(text, tagged, game, speaker)
    for kind in KINDS:
        said.start_over()
        _note_setting(said)
        if reading := kind(said):
            return _checked(said, reading)
    if said.fits("ForNoClause"):
        raise said.doubt("not-understood")
    return rules_question(said)


def _afresh(text: str, game: Game, speaker: str | None) -> Reading:
    tagged = tag(text, game)
    if len(tagged.boards) > 1 and not any(word.has("board") for word in tagged.words):
        return Unclear(
            finding("which-board", boards=tagged.boards),
            None,
            f"{{}}, {text}",
            ("board", "map"),
            sentence=text,
        )
    tables = _tables_named(tagged, game)
    try:
        reading = _read(text, tagged, supposing(game, tables).game() if tables else game, speaker)
    except Doubt as doubt:
        reading = doubt.unclear
    except InputError as error:
        reading = question_about(error, text)
    return reading._replace(lines=(*tables, *reading.lines), sentence=text)


def _as_reply(text: str, game: Game, speaker: str | None, question: Unclear) -> Reading | None:
    reply = Sentence(text, tag(text, game), game, speaker)
    if reply.fits("NoReply"):
        return None
    if question.line is not None:
        template = question.line.replace("@", "") if "@" in text else question.line
        lines = (*question.lines, text if ":" in text else template.replace("{}", text))
        with suppress(Problem):
            reading = _afresh(question.sentence, supposing(game, lines).game(), speaker)
            return reading._replace(lines=tuple(dict.fromkeys((*lines, *reading.lines))))
        return None
    words = [word for word in reply.words if not word.has("break", "the", "and", "is", "for")]
    if words and all(word.has(*question.awaits) for word in words):
        answer = text[words[0].start : words[-1].end]
        return _afresh((question.within or "{}").replace("{}", answer), game, speaker)
    return None


def read_sentence(
    text: str, game: Game, speaker: str | None = None, after: Unclear | None = None
) -> Reading:
    """`speaker` is who "I" am. The text is taken as the answer to `after`, if it is one."""
    if len(text) > LONGEST_SENTENCE:
        raise InputError("sentence-too-long", limit=LONGEST_SENTENCE)
    text = " ".join(normalise(text).split())
    return (after and _as_reply(text, game, speaker, after)) or _afresh(text, game, speaker)


def doubtful_power(text: str, game: Game) -> Unclear | None:
    """The question to put to "Bob powers 4", where he has plant 4 and could power 4 cities."""
    text = normalise(text[:LONGEST_SENTENCE])
    said = Sentence(text, tag(text, game), game, None)
    try:
        for word in said.all("N.doubtful") if not said.has("N.plant") else ():
            settle_doubtful(said, said.subject(), word)
    except Doubt as doubt:
        return (
            doubt.unclear._replace(sentence=text)
            if doubt.unclear.question.kind == "plant-or-cities"
            else None
        )
    return None
