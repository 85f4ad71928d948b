"""A missing fact as a question, with the line of the position that its answer fills."""

from collections.abc import Sequence

from pgref.findings import InputError
from pgref.session.sentences.reading import Unclear

_LINES = {
    "need-step": "step: {}",
    "need-players": "players: {}",
    "need-edition": "edition: {}",
    "need-zone": "regions: {}",
    "need-regions": "regions: {}",
    "need-round": "round: {}",
    "need-phase": "phase: {}",
    "need-turn": "turn: {}",
    "need-market": "market: {}",
    "need-auction": "auction: {}",
    "need-bought": "bought: {}",
    "need-discount": "discount: {}",
    "need-plants": "<player>: plants {}",
    "need-money": "<player>: money {}",
    "need-cities": "<player>: {}",
    "need-city-count": "<player>: {} cities",
    "need-powers": "<player>: powers {}",
    "need-regions-for-plant": "regions: {}",
    "need-held-fuel": "<player>: {}",
    "need-fuel": "<market>: <fuel> @{}",
}
# These are answered by a word that belongs in the sentence itself, after a lead-in.
_WORDS = {
    "need-player-option": ("", ("player",)),
    "need-from": ("", ("side", "from")),
    "need-price": ("for", ("N", "elektro")),
    "need-burn": ("burn", ("N", "fuel", "piece", "burn")),
    "need-return": ("back to the supply", ("N", "fuel", "piece")),
}


def question_about(error: InputError, sentence: str, lines: Sequence[str] = ()) -> Unclear:
    kind, facts = error.finding.kind, error.finding.facts
    if kind in _WORDS:
        lead_in, awaits = _WORDS[kind]
        return Unclear(
            error.finding,
            within=f"{sentence}, {lead_in} {{}}",
            awaits=awaits,
            lines=tuple(lines),
            sentence=sentence,
        )
    line = _LINES.get(kind, "{}").replace(
        "<market>", "fuel" if facts.get("market") == "main" else "<market>"
    )
    for name, value in facts.items():
        line = line.replace(f"<{name}>", str(value))
    return Unclear(error.finding, line, lines=tuple(lines), sentence=sentence)
