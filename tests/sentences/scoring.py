"""How many sentences get the right verdict, and how many a wrong one, for each set and language.

python -m tests.sentences.scoring [--misses] [FILE...]

A case has a position or none, the sentence, the readings that are right, and the verdict due.
An answer that is not right is *wrong* if it gives a figure, a ruling on legality, a player or a
refill that was not due; a *stray clause* if it quotes a rule that does not answer; and otherwise
*no verdict*: a question back, a table, or "not covered".
"""

import json
import sys
from collections import Counter
from pathlib import Path

import pgref

HERE = Path(__file__).resolve().parent
OWN_SETS = sorted((HERE / "sets").glob("*.jsonl"))
UNSEEN_SETS = sorted((HERE / "unseen").glob("*.jsonl"))
OUTCOMES = ("right", "wrong", "stray clause", "no verdict")


def read_cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line]


def _agrees(case, data):
    """For each thing due: whether it was given rightly, or None if it was not given."""
    verdict, due = data["verdict"], case["expect"]
    for key in ("number", "legal", "player"):
        if key in due:
            yield verdict[key] == due[key] if key in verdict else None
    if "refill" in due:
        refill = verdict.get("refill", {}).get(due.get("market", "main"))
        yield refill and due["refill"].items() <= refill.items()
    if "rules" in due:
        yield data["results"][0]["id"] in due["rules"] if data["read_as"] == "rule" else None


def outcome(case, data):
    agreements = list(_agrees(case, data))
    if data["read_as"] in case["read_as"] and all(agreements):
        return "right"
    if data["read_as"] == "rule":
        return "stray clause"
    beside_the_point = data["verdict"] and not any(agreements)
    accuses = data["verdict"].get("legal") is False and "legal" not in case["expect"]
    return "wrong" if False in agreements or beside_the_point or accuses else "no verdict"


def answers(path):
    for case in read_cases(path):
        data = pgref.ask(case["say"], case["position"] or "").data
        yield case, data, outcome(case, data)


def main(arguments):
    named = [Path(argument) for argument in arguments if argument != "--misses"]
    for path in named or OWN_SETS:
        by_language = {}
        for case, data, result in answers(path):
            by_language.setdefault(case["lang"], Counter())[result] += 1
            if "--misses" in arguments and result != "right":
                got = data.get("error") or data["verdict"] or [r["id"] for r in data["results"]]
                print(f"{result}: {case['say']}\n    due {case['read_as']} {case['expect']}")
                print(f"    got {data['read_as']} {data['understood']!r} {got}")
        for language, counts in by_language.items():
            shares = (
                f"{name} {counts[name]} ({counts[name] / counts.total():.1%})" for name in OUTCOMES
            )
            print(f"{path.name:16} {language:8} {counts.total():4} ", ", ".join(shares))


if __name__ == "__main__":
    main(sys.argv[1:])
