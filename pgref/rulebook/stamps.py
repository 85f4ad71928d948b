"""Record that a translation matches the English as it now stands.

    python -m pgref.rulebook.stamps zh-Hant cheapest-route tie-break

With no ids, every entry of that language is stamped.
"""

import argparse
import hashlib
import re
from collections.abc import Collection

from pgref.languages import LANGUAGES
from pgref.rulebook.prose import ABOUT, HEADING, Entry, chapter_path, entries
from pgref.tables.clauses import chapter_numbers

TRANSLATIONS = [language for language in LANGUAGES if language != "en"]


def chapters() -> list[str]:
    return [ABOUT, *chapter_numbers()]


def stamp_of(english: Entry) -> str:
    return hashlib.sha256("\n".join(english.parts()).encode()).hexdigest()[:8]


def restamped(markdown: str, english: dict[str, Entry], ids: Collection[str]) -> str:
    def heading(match: re.Match[str]) -> str:
        level, title, id_, _ = match.groups()
        if id_ not in ids:
            return match[0]
        return f"{level} {title} {{#{id_} en={stamp_of(english[id_])}}}"

    return HEADING.sub(heading, markdown)


def main() -> None:
    parser = argparse.ArgumentParser(description="Stamp translated clauses as up to date.")
    parser.add_argument("language", choices=TRANSLATIONS)
    parser.add_argument("ids", nargs="*")
    arguments = parser.parse_args()
    known = {id_ for chapter in chapters() for id_ in entries("en", chapter)}
    if unknown := set(arguments.ids) - known:
        parser.error(f"no such clause: {', '.join(sorted(unknown))}")
    for chapter in chapters():
        path = chapter_path(arguments.language, chapter)
        english = entries("en", chapter)
        text = restamped(path.read_text(encoding="utf-8"), english, arguments.ids or english)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
