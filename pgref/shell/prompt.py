"""Lines typed at a terminal. Nothing else imports prompt_toolkit."""

import os
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import ColorDepth

from pgref.folding import printable
from pgref.notation.lines import clean_line
from pgref.shell.completion import completions
from pgref.shell.session import Session
from pgref.shell.status import status
from pgref.terminal.layout import wrap

_MOVES_IN_HISTORY = 200


class _Completer(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        language = self.session.voice.languages[0]
        typed, words = completions(document.text_before_cursor, self.session.kept, language)
        return (Completion(word, -typed) for word in words)


def typed_lines(session: Session) -> Iterator[str]:
    """Each is a line, or all the lines of a paste."""
    moves = session.kept.record.moves if session.kept.record else ()
    earlier = map(clean_line, moves[1:][-_MOVES_IN_HISTORY:])
    prompt: PromptSession[str] = PromptSession(
        history=InMemoryHistory([line for line in earlier if line]),
        completer=_Completer(session),
        complete_while_typing=False,
        reserve_space_for_menu=6,
        color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None,
    )
    while True:
        player, lines = status(session.kept, session.voice.languages[0])
        width = prompt.output.get_size().columns
        bar = "\n".join(part for line in lines for part in wrap(printable(line), width - 1))
        prompt.bottom_toolbar = bar or None
        try:
            yield prompt.prompt(f"pgref [{player}]> " if player else "pgref> ")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
