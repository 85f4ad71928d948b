"""The keys that keeping a game takes: `python -m tests.keystrokes RECORD...`."""

import re
import sys
from pathlib import Path

import pgref
from pgref.session.session import Session
from pgref.session.strict import acting

_VERB = re.compile(r"^(?:auction|bid|buy|build|power|scrap|place|reserve|draw) ")
_CLAIM = re.compile(r"^(\S+ (?:buy|build|power) .*) for \d+$")
_SHORTHANDS = {"pass": ["p"], "power": ["all"]}


def _accepts(session, line, position):
    """Whether typing the line leads to this position. If not, it is taken back."""
    (reply,) = session.enter(line)
    if reply.kept and session.position != position:
        session.undo()
    return session.position == position


def _lines(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def _forms(line):
    """The line, then without what may be left out: the price, the fuel burnt, the least bid."""
    unclaimed = _CLAIM.sub(r"\1", line)
    return [line, unclaimed, re.sub(" burn .*", "", unclaimed), re.sub(r" for \d+$", "", line)]


def shortened(text, *, names=False):
    """Each line in the shortest form that plays it. With `names`, each keeps its name and verb."""
    session, follower = Session(), Session()
    for line in _lines(text):
        follower.enter(line)
        forms = _forms(line)
        if not names:
            nameless = [form.removeprefix(f"{acting(session.kept)[1]} ") for form in forms]
            bare = [_VERB.sub("", form).replace(",", "") for form in nameless]
            forms += [*nameless, *bare, *_SHORTHANDS.get(nameless[0].split()[0], ())]
        if follower.position == session.position:
            session.enter(line)
            yield line
        else:
            yield next(f for f in sorted(forms, key=len) if _accepts(session, f, follower.position))


def per_round(text, lines):
    moves = lines[lines.index("moves:") + 1 :]
    return round(sum(len(line) + 1 for line in moves) / pgref.read(text).position.round)


if __name__ == "__main__":
    print("Keys a round, Enter included: as recorded, least with names and verbs, least")
    for path in sys.argv[1:]:
        text = Path(path).read_text(encoding="utf-8")
        ways = (_lines(text), list(shortened(text, names=True)), list(shortened(text)))
        print(Path(path).stem, *(per_round(text, lines) for lines in ways))
