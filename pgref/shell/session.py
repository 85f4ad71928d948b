"""A session that saves each change to a file. It needs no terminal, and prints nothing."""

import os
from contextlib import suppress
from pathlib import Path

from pgref.findings import InputError
from pgref.notation.options import Options
from pgref.session import session
from pgref.session.subject import Voice
from pgref.shell.saving import GameFile
from pgref.terminal.files import LocalFiles
from pgref.wording.catalogue import N_

_NO_STANDARD_INPUT = N_("Leave out “{word}”: a command here uses the game that the shell holds.")


class _FilesButNotInput(LocalFiles):
    """Standard input is where the shell's own lines come from."""

    def read(self, name: str) -> str:
        with suppress(OSError, ValueError):
            if name == "-" or os.path.samestat(Path(name).stat(), os.fstat(0)):
                raise InputError("no-standard-input", message=_NO_STANDARD_INPUT, word=name[:60])
        return super().read(name)


class Session(session.Session):
    """Raises `Problem` if the file cannot be read, and then leaves it alone."""

    def __init__(
        self,
        file: str | Path | None = None,
        options: Options | None = None,
        voice: Voice | None = None,
    ) -> None:
        self.file = GameFile(str(file)) if file else None
        text, save = (self.file.text, self.file.save) if self.file else ("", None)
        super().__init__(text, options, voice, save=save, files=_FilesButNotInput())
