"""A visit as the browser stores it, in this format and in format 1."""

import json
from typing import Any

from pgref.referee.page.visit import Visit

# The scoring form of format 1, and how a position says each of its fields.
_DRAFT_FIELDS = ("cities", "plants", "money", "coal", "oil", "garbage", "uranium")


def stored(visit: Visit) -> str:
    kept = {
        "history": visit.session.saved_history(),
        "colours": visit.colours,
        "unread": visit.view.unread,
        "origin": visit.origin,
    }
    return json.dumps(kept, ensure_ascii=False)


def _load(visit: Visit, text: str, *, format1: bool) -> None:
    """Text that today's tables refuse is not lost: it waits in its box, to be mended."""
    if not visit.tell(visit.session.load(text, format1=format1), quietly=True):
        visit.view.unread, visit.view.tab = text, "game"


def restore(visit: Visit, text: str) -> None:
    kept = json.loads(text)
    visit.colours, visit.view.unread, visit.origin = kept["colours"], kept["unread"], kept["origin"]
    if not visit.session.restore(kept["history"]).ok:
        _load(visit, kept["history"]["game"]["text"], format1=False)


def _take_in_drafts(visit: Visit, drafts: dict[str, Any]) -> None:
    """Format 1 kept the figures for scoring beside the position. They fill in what it lacks."""
    for player in visit.position.players:
        known = {
            "cities": player.city_count,
            "plants": player.plants,
            "money": player.money is not None,
        }
        typed = {f: drafts.get(f"{f} {player.name}", {}).get("value") for f in _DRAFT_FIELDS}
        parts = [
            f"{field} {value}"
            for field, value in typed.items()
            if value and not known.get(field, any(player.fuel or ()))
        ]
        if parts:
            visit.session.state(f"{player.name}: {'; '.join(parts)}")


def restore_format1(visit: Visit, text: str) -> None:
    """It held the position's text, and each earlier text for Undo."""
    kept = json.loads(text)
    for earlier in kept.get("past", ()):
        visit.session.load(earlier, format1=True)
    if kept.get("text") is not None:
        _load(visit, kept["text"], format1=True)
    _take_in_drafts(visit, kept.get("drafts", {}))
    visit.view.player, visit.origin = kept.get("player"), kept.get("link") and f"#{kept['link']}"
