"""Line drawings on a grid of 24."""

from pgref.referee.page.html import Html

_PATHS = {
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "fuel": "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z",
    "table": "M3 20V10l5 3v-3l5 3V4h5l2 16z",
    "upkeep": "M3 6l2 2 3-4M3 13l2 2 3-4M4 20h3M12 6h9M12 13h9M12 20h9",
    "score": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    "ask": "M4 4h16v12H10l-4 4v-4H4zM8 8h8M8 12h5",
    "game": "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
    "undo": "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
    "redo": "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h4",
    "close": "M6 6l12 12M18 6L6 18",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "erase": "M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6",
    "onward": "M9 5l7 7-7 7",
}


def icon(name: str) -> Html:
    return Html(
        f'<svg class="rf-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{_PATHS[name]}"/></svg>'
    )
