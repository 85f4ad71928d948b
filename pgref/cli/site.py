"""`pgref site`: build or preview the rules site."""

import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pgref.cli.files import table_option
from pgref.cli.request import Request, command
from pgref.cli.terminal import show, show_json
from pgref.findings import InputError
from pgref.folding import printable
from pgref.languages import LANGUAGES, match_language
from pgref.notation.choosing import choose
from pgref.tables import UserTable, shipped
from pgref.tables.files import name_of
from pgref.wording.blocks import Verbatim
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

if TYPE_CHECKING:
    from pgref.site.club import Club

_NO_EXTRA = N_("The site needs the site extra. Install pgref again as pgref[site].")
_IN_THE_WAY = N_(
    "{file} is in the way, and is not a file that pgref wrote. Move it, or choose another --out."
)
_BAD_URL = N_("--site-url needs a full address, such as https://example.org/rules/.")
_SAME_NAME = N_("Two boards are called {word}. Rename one of the files.")
_NO_PORT = N_("Cannot listen on port {port} ({detail}). Choose another with --port.")
_URL = re.compile(r"https?://[\w.-]+(:\d+)?(/[\w.~%+@/-]*)?")

Boards = Annotated[
    list[str] | None,
    typer.Option(
        "--map",
        help=N_("A board to include, or your own .toml file. Repeat for more. Default: all."),
        metavar="BOARD",
        autocompletion=lambda: list(shipped("boards")),
    ),
]
Title = Annotated[str | None, typer.Option("--title", help=N_("The site's title."), metavar="TEXT")]
Url = Annotated[
    str | None,
    typer.Option("--site-url", help=N_("The address that the site will have."), metavar="URL"),
]
Language = Annotated[
    str,
    typer.Option(
        "--default-lang",
        help=N_("The language for readers whose browser asks for none of the three."),
        metavar="LANG",
    ),
]
NoReferee = Annotated[
    bool,
    typer.Option("--no-referee", help=N_("Leave out the referee page; needs no network or npm.")),
]


def _boards(request: Request, names: list[str] | None) -> tuple[str | UserTable, ...]:
    boards: dict[str, str | UserTable] = {}
    for name in names or shipped("boards"):
        board = choose([], request.options._replace(board=table_option(name)))[0].board
        if boards.setdefault(name_of(board), board) != board:
            raise InputError("same-name", message=_SAME_NAME, word=name_of(board))
    return tuple(boards.values())


def _club(
    request: Request,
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
    selection, _ = choose([], request.options)
    return Club(
        boards=_boards(request, boards),
        edition=selection.edition,
        house_rules=selection.house_rules,
        title=" ".join(printable(title or "").split()) or None,
        url=url or None,
        language=default,
        referee=not no_referee,
    )


def _tell(request: Request, message: str, **facts: Any) -> None:
    if request.invocation.json:
        show_json(facts)
    else:
        show(Verbatim(Words(language).say(message, **facts)) for language in request.languages)


@command(N_("Write the rules site, in three languages, to a folder."), "edition", "house_rules")
def build(
    request: Request,
    out: Annotated[
        str,
        typer.Option(
            "--out", help=N_("The folder; other files in it stay. Default: site."), metavar="DIR"
        ),
    ] = "site",
    boards: Boards = None,
    title: Title = None,
    url: Url = None,
    language: Language = "en",
    no_referee: NoReferee = False,
) -> None:
    club = _club(request, boards, title, url, language, no_referee)
    from pgref.site.building import build_site
    from pgref.site.output import InTheWay, deliver

    with TemporaryDirectory(prefix="pgref-") as staged:
        build_site(club, Path(staged))
        try:
            files = deliver(Path(staged), Path(out))
        except InTheWay as error:
            raise InputError("in-the-way", message=_IN_THE_WAY, file=str(error.path)) from None
        except (OSError, ValueError) as error:
            detail = getattr(error, "strerror", "")
            raise InputError("cannot-write", file=out[:200], detail=detail) from None
    _tell(
        request,
        N_("The site is in {out}."),
        out=out,
        files=files,
        languages=list(LANGUAGES),
        maps=list(map(name_of, club.boards)),
        referee=club.referee,
    )


@command(N_("Preview the rules site on this computer."), "edition", "house_rules")
def serve(
    request: Request,
    port: Annotated[
        int,
        typer.Option(
            "--port",
            help=N_("Default: 8000. 0 takes any free port."),
            metavar="N",
            min=0,
            max=65535,
        ),
    ] = 8000,
    boards: Boards = None,
    title: Title = None,
    language: Language = "en",
    no_referee: NoReferee = False,
) -> None:
    club = _club(request, boards, title, None, language, no_referee)
    from pgref.site.building import build_site
    from pgref.site.serving import address_of, server_for

    with suppress(KeyboardInterrupt), TemporaryDirectory(prefix="pgref-") as staged:
        try:
            server = server_for(Path(staged), port)
        except OSError as error:
            raise InputError(
                "no-port", message=_NO_PORT, port=port, detail=error.strerror
            ) from None
        with server:
            build_site(club, Path(staged))
            _tell(request, N_("The site is at {url} (Ctrl-C stops it)."), url=address_of(server))
            server.serve_forever()


site = {"": N_("Build or preview the rules site."), "build": build, "serve": serve}
