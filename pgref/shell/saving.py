"""The shell's FILE."""

import codecs
import os
import re
import stat
from itertools import count
from pathlib import Path

from pgref.findings import InputError
from pgref.session.record_text import is_json
from pgref.terminal.files import MAX_BYTES, decode, file_error, replace_file
from pgref.wording.catalogue import N_

# Some GBK is also valid UTF-8, in which 小毛 reads as a word of two-byte letters alone.
_MIGHT_BE_CHINESE = re.compile(r"(?<![A-Za-z\x80-\u07ff])[\xc0-\u07ff][\x80-\u07ff]*+(?![A-Za-z])")
_NOT_A_FILE = N_("{file} is not an ordinary file, so a game cannot be saved in it.")
_NO_FOLDER = N_("The folder for {file} does not exist.")
_JSON_FILE = N_(
    "{file} is JSON, which the shell reads but never changes. To play on, paste it into a shell with a new file."
)
_CHANGED = N_(
    "Not saved, so nothing changed: something else has altered {file}. Quit and open it again."
)
_READ_ONLY = N_("Not saved, so nothing changed: {file} is read-only.")
_FAILED = N_("Not saved, so nothing changed: cannot write {file} ({detail}).")


class GameFile:
    def __init__(self, name: str) -> None:
        self.name = name
        try:
            self._saved = self._original = self._contents()
        except (OSError, ValueError) as error:
            raise file_error("cannot-read", name, error) from None
        if not Path(os.path.realpath(name)).parent.is_dir():
            raise InputError("no-folder", message=_NO_FOLDER, file=name)
        found = self._saved or b""
        self.text = decode(found, name) if found else ""
        self.is_json = is_json(self.text)
        self._newline = "\r\n" if "\r\n" in self.text else "\n"
        has_mark = found.startswith(codecs.BOM_UTF8)
        is_utf8 = has_mark or self.text.encode() == found
        doubtful = is_utf8 and not has_mark and bool(_MIGHT_BE_CHINESE.search(self.text))
        # With the mark, the file will not be in doubt again.
        self._encoding = "utf-8-sig" if has_mark or doubtful else "utf-8"
        # Where the encoding was a guess, the first save keeps the original bytes here.
        self.backup = self._backup_name() if doubtful or not is_utf8 else None

    def _backup_name(self) -> Path:
        paths = (Path(f"{self.name}.orig{number if number > 1 else ''}") for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def _contents(self) -> bytes | None:
        path = Path(self.name)
        try:
            if self.name == "-" or not stat.S_ISREG(path.stat().st_mode):
                raise InputError("not-a-file", message=_NOT_A_FILE, file=self.name)
            with path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            return None

    def _before_replacing(self) -> None:
        if self._contents() != self._saved:
            raise InputError("file-changed", message=_CHANGED, file=self.name)
        if self._saved is not None and not os.access(self.name, os.W_OK):
            raise InputError("read-only", message=_READ_ONLY, file=self.name)
        if self.backup and self._original and not self.backup.exists():
            replace_file(self.backup, self._original)

    def save(self, text: str) -> None:
        if self.is_json:
            raise InputError("json-file", message=_JSON_FILE, file=self.name)
        data = text.replace("\n", self._newline).encode(self._encoding)
        if self._original and text.splitlines() == self.text.splitlines():
            data = self._original  # Undoing every change gives back the same bytes.
        try:
            if data != self._saved:
                replace_file(Path(self.name), data, self._before_replacing)
        except OSError as error:
            facts = {"file": self.name, "detail": error.strerror}
            raise InputError("not-saved", message=_FAILED, **facts) from None
        self._saved = data
