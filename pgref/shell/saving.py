"""The shell's FILE. A save replaces all of it or none of it."""

import codecs
import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from pgref.cli.files import MAX_BYTES, decode
from pgref.findings import InputError
from pgref.shell.replies import ShellError
from pgref.wording.catalogue import N_

_NOT_A_FILE = N_("{file} is not an ordinary file, so a game cannot be saved in it.")
_NO_FOLDER = N_("The folder for {file} does not exist.")
_CHANGED = N_(
    "Not saved, so nothing changed: something else has altered {file}. Quit and open it again."
)
_READ_ONLY = N_("Not saved, so nothing changed: {file} is read-only.")
_FAILED = N_("Not saved, so nothing changed: cannot write {file} ({detail}).")


class GameFile:
    def __init__(self, name: str) -> None:
        self.name = name
        try:
            self._saved = self._contents()
        except (OSError, ValueError) as error:
            detail = getattr(error, "strerror", "")
            raise InputError("cannot-read", file=name[:200], detail=detail) from None
        if not self._target.parent.is_dir():
            raise ShellError("no-folder", message=_NO_FOLDER, file=name)
        self.text = decode(self._saved, name) if self._saved else ""
        self._newline = "\r\n" if "\r\n" in self.text else "\n"
        self._encoding = (
            "utf-8-sig" if (self._saved or b"").startswith(codecs.BOM_UTF8) else "utf-8"
        )

    @property
    def _target(self) -> Path:
        """Renaming over a symbolic link would replace the link."""
        return Path(os.path.realpath(self.name))

    def _contents(self) -> bytes | None:
        path = Path(self.name)
        try:
            if self.name == "-" or not stat.S_ISREG(path.stat().st_mode):
                raise ShellError("not-a-file", message=_NOT_A_FILE, file=self.name)
            with path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            return None

    def save(self, text: str) -> None:
        data, target = text.replace("\n", self._newline).encode(self._encoding), self._target
        temporary = target.with_name(f".pgref-{secrets.token_hex(6)}.tmp")
        try:
            _write_like(target, temporary, data)
            # As late as possible, so that another writer has the least time to slip in.
            if self._contents() != self._saved:
                raise ShellError("file-changed", message=_CHANGED, file=self.name)
            if self._saved is not None and not os.access(target, os.W_OK):
                raise ShellError("read-only", message=_READ_ONLY, file=self.name)
            temporary.replace(target)
        except OSError as error:
            facts = {"file": self.name, "detail": error.strerror}
            raise ShellError("not-saved", message=_FAILED, **facts) from None
        finally:
            with suppress(OSError):
                temporary.unlink()
        self._saved = data
        _sync_folder(target.parent)


def _write_like(model: Path, path: Path, data: bytes) -> None:
    """Write a new file to disk, with the permissions and owner of another if that exists."""
    old = model.stat() if model.exists() else None
    mode = 0o600 if old else 0o666
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        if old:
            with suppress(PermissionError, AttributeError):
                os.chown(path, old.st_uid, old.st_gid)
            path.chmod(stat.S_IMODE(old.st_mode))
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
