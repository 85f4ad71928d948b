"""What users saved under a released format still opens whole. Never regenerate these files."""

from pathlib import Path

import pgref
from tests.support import GAMES


def test_a_position_saved_as_json_format_1():
    saved = Path(__file__).with_name("format-1.json").read_text(encoding="utf-8")
    record = (GAMES / "trust.txt").read_text(encoding="utf-8").splitlines()
    assert pgref.read(saved).position == pgref.read("\n".join(record[:111])).position
