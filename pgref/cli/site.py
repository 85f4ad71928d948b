"""`pgref site`: build or preview the rules site."""

import re
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from pgref.findings import InputError
from pgref.folding import printable
from pgref.languages import LANGUAGES, match_language
from pgref.notation.options import choose
from pgref.session.arguments import table_option
from pgref.session.subject import Subject
from pgref.tables import UserTable, shipped
from pgref.tables.files import name_of
from pgref.terminal.files import file_error
from pgref.terminal.output import show, show_json
from pgref.wording.blocks import Verbatim
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

if TYPE_CHECKING:
    from pgref.site.club import Club, RefereePage

_NO_EXTRA = N_("The site needs the site extra. Install pgref again as pgref[site].")
_IN_THE_WAY = N_(
    "{file} is in the way, and is not a file that pgref wrote. Move it, or choose another --out."
)
_BAD_URL = N_("--site-url needs a full address, such as https://example.org/rules/.")
_SAME_NAME = N_("Two boards are called {word}. Rename one of the files.")
_NO_PORT = N_("Cannot listen on port {port} ({detail}). Choose another with --port.")
_URL = re.compile(r"https?://[\w.-]+(:\d+)?(/[\w.~%+@/-]*)?")


def _boards(subject: Subject, names: list[str] | None) -> tuple[str | UserTable, ...]:
    boards: dict[str, str | UserTable] = {}
    for name in names or shipped("boards"):
        board = choose([], subject.options._replace(board=table_option(name, subject)))[0].board
        if boards.setdefault(name_of(board), board) != board:
            raise InputError("same-name", message=_SAME_NAME, word=name_of(board))
    return tuple(boards.values())


def _referee(club: "Club") -> "RefereePage":
    from pgref.referee.publishing import Publication
    from pgref.site.club import RefereePage

    publication = Publication(club.first.rules.selection, club.boards)
    title = club.title_in(club.language)
    return RefereePage(
        head=publication.head,
        body=publication.page,
        install=lambda site: publication.install(site, title),
    )


def _club(
    subject: Subject,
    boards: list[str] | None,
    title: str | None,
    url: str | None,
    language: str,
    no_referee: bool,
) -> "Club":
    if not (find_spec("mkdocs") and find_spec("material")):
        raise InputError("no-site-extra", message=_NO_EXTRA)
    from pgref.site.club import Club

    if url and not _URL.fullmatch(url):
        raise InputError("bad-site-url", message=_BAD_URL)
    if not (default := match_language(language)):
        raise InputError("unknown-choice", word=language[:60], choices=list(LANGUAGES))
    selection, _ = choose([], subject.options)
    club = Club(
        boards=_boards(subject, boards),
        edition=selection.edition,
        house_rules=selection.house_rules,
        title=" ".join(printable(title or "").split()) or None,
        url=url or None,
        language=default,
    )
    return club if no_referee else replace(club, referee=_referee(club))


def _build(club: "Club", site: Path) -> None:
    from pgref.referee.publishing import retire
    from pgref.site.building import build_site

    build_site(club, site)
    if not club.referee:
        retire(site)


def tell(subject: Subject, message: str, **facts: Any) -> None:
    if subject.voice.json:
        show_json(facts)
    else:
        show(
            Verbatim(Words(language).say(message, **facts)) for language in subject.voice.languages
        )


def build(
    subject: Subject,
    out: str = "site",
    boards: list[str] | None = None,
    title: str | None = None,
    url: str | None = None,
    language: str = "en",
    no_referee: bool = False,
) -> None:
    club = _club(subject, boards, title, url, language, no_referee)
    from pgref.site.output import InTheWay, deliver

    try:
        with TemporaryDirectory(prefix="pgref-") as staged:
            _build(club, Path(staged))
            files = deliver(Path(staged), Path(out))
    except InTheWay as error:
        raise InputError("in-the-way", message=_IN_THE_WAY, file=str(error.path)) from None
    except OSError as error:
        raise file_error("cannot-write", out, error) from None
    tell(
        subject,
        N_("The site is in {out}."),
        out=out,
        files=files,
        languages=list(LANGUAGES),
        maps=list(map(name_of, club.boards)),
        referee=not no_referee,
    )


def serve(
    subject: Subject,
    port: int = 8000,
    boards: list[str] | None = None,
    title: str | None = None,
    language: str = "en",
    no_referee: bool = False,
) -> None:
    club = _club(subject, boards, title, None, language, no_referee)
    from pgref.site.serving import address_of, server_for

    with suppress(KeyboardInterrupt), TemporaryDirectory(prefix="pgref-") as staged:
        try:
            server = server_for(Path(staged), port)
        except OSError as error:
            raise InputError(
                "no-port", message=_NO_PORT, port=port, detail=error.strerror
            ) from None
        with server:
            _build(club, Path(staged))
            tell(subject, N_("The site is at {url} (Ctrl-C stops it)."), url=address_of(server))
            server.serve_forever()
