"""The page above the languages, which sends a reader to theirs."""

from pathlib import Path

from markupsafe import Markup

from pgref.languages import LANGUAGES
from pgref.site.club import Club
from pgref.site.markup import bullets, document, link, tag


def root_page(club: Club) -> str:
    title = club.title_in(club.language)
    script = Markup(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"))
    refresh = tag("meta", http_equiv="refresh", content=f"0; url={club.language}/index.html")
    head = [
        tag("meta", name="color-scheme", content="light dark"),
        tag("link", rel="icon", href=f"{club.language}/assets/icon.svg"),
        tag("noscript", refresh),
    ]
    choices = bullets(
        link(name, f"{language}/index.html", lang=language, hreflang=language)
        for language, name in LANGUAGES.items()
    )
    body = tag("body", tag("main", tag("h1", title), choices), tag("script", script))
    return document(club.language, title, head=head, body=body)
