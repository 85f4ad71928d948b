"""Build hook: compile the catalogues, and put the data inside the wheel."""

from pathlib import Path
from typing import Any

from babel.messages.frontend import CommandLineInterface
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DataHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        for source in root.glob("locales/*/*.po"):
            paths = ["-i", str(source), "-o", str(source.with_suffix(".mo"))]
            CommandLineInterface().run(["pybabel", "-q", "compile", *paths])
        if version == "editable":
            return  # It reads the checkout's own folders.
        for path in (*root.glob("tables/**/*"), *root.glob("locales/**/*"), root / "mkdocs.yml"):
            if path.is_file() and path.suffix not in (".po", ".py", ".pyc"):
                inside = Path("pgref/_data") / path.relative_to(root)
                build_data["force_include"][str(path)] = inside.as_posix()
