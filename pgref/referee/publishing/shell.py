"""What the page holds before pgref runs in it. Its words are here, so the scripts have none."""

import json
from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_TEXTS = {
    "referee": N_("Referee"),
    "no_script": N_("The referee does not work with scripts turned off."),
    "from_file": N_(
        "The referee cannot run from a file, because browsers do not let a file load its runtime. "
        "Open the site from a web server."
    ),
    "unsupported": N_("This browser cannot run the referee. Update it, or try another."),
    "starting": N_("Starting the referee…"),
    "downloading": N_("Fetching the referee, this once. Your taps are kept."),
    "stalled": N_("The download has stalled."),
    "failed": N_("The referee did not load. It needs a connection the first time."),
    "outdated": N_("Part of the referee is missing. The site may be in the middle of an update."),
    "crashed": N_("Something went wrong, and that last tap was not carried out."),
    "unsaved": N_("This browser is not saving the game. Copy it before you leave."),
    "updated": N_("A new version of the referee is ready."),
    "retry": N_("Try again"),
    "reload": N_("Reload"),
    "offline": N_("The referee and the rules now work offline."),
    "text_copied": N_("Copied. Paste it into a chat, or into another referee."),
    "link_copied": N_("The link is copied."),
    "copy_by_hand": N_("Copy it from here:"),
    "close": N_("Close"),
}


def html(language: str, scripts: str, settings: Mapping[str, Any]) -> str:
    words = Words(language, None, "referee")
    filled = Template(Path(__file__).with_name("shell.html").read_text("utf-8")).substitute(
        {name: escape(words.say(message)) for name, message in _TEXTS.items()},
        language=language,
        scripts=scripts,
        settings=escape(json.dumps(settings)),
    )
    return "".join(f"{line.strip()}\n" for line in filled.splitlines() if line.strip())
