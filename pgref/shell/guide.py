"""What `help` and `show` print."""

from pgref.cli.terminal import lay_out
from pgref.notation.document import to_document
from pgref.notation.writing import Writer
from pgref.shell.commands import NAMES, name_in
from pgref.shell.replies import Notice, shell_words
from pgref.shell.table import Table
from pgref.wording import blocks
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_EXAMPLES = (
    (N_("Anna: Essen; money 50"), N_("A line of the position. Type it again to change it.")),
    (N_("Anna +Köln"), N_("Place a house, or lift it with -. Turn and cash are not checked.")),
    (N_("players: Anna, Bob"), N_("Seat the players of a new game.")),
    (N_("Anna build Köln"), N_("Play a move. End it with ? to have it judged but not played.")),
    (N_("builds Anna"), N_("Any command, with its options. Add --help to see them.")),
    (N_("Who wins a tie?"), N_("A question about the rules.")),
    (N_("undo"), N_("Take back the last change.")),
    (N_("show"), N_("The position, as text to copy.")),
    (N_("quit"), N_("Leave. So does Ctrl-D.")),
)


def _help_blocks(language: str) -> blocks.Blocks:
    words = shell_words(language)
    yield blocks.Table((), [[words.say(typed), words.say(does)] for typed, does in _EXAMPLES], "ll")
    names = (" ".join(dict.fromkeys((name_in(name, language), name))) for name in NAMES)
    yield blocks.Line()
    yield blocks.Line(words.say("Commands: {names}.", names=Words(language).listed(names)))
    yield blocks.Line(words.say("Tab completes a word. A whole position or record can be pasted."))


def help_page(language: str) -> Notice:
    text = lay_out(_help_blocks(language))
    return Notice({"kind": "help", "commands": list(NAMES), "text": text}, _help_blocks)


def shown(table: Table, language: str) -> Notice:
    position = table.position
    text = Writer(position.rules, language).position(position)
    data = {"text": text, "record": table.sheet.text, "position": to_document(position)}
    # A position is written once, even for a mixed table.
    written = {language: [blocks.Verbatim(text.rstrip("\n"))]}
    return Notice({"kind": "shown", **data}, lambda language: written.get(language, ()))
