"""How often the right ruling comes first, and in the top three, for each file and language.

python tests/search/accuracy.py [--misses] [FILE...]

The questions here are model-written and model-labelled. The vocabulary has been tuned on all
of them, so their figures overstate what a new question gets.
"""

import csv
import sys
from pathlib import Path

from pgref.search import search

HERE = Path(__file__).resolve().parent
OWN_FILES = sorted(HERE.glob("questions-*.csv"))
SHARED_FILE = HERE.parents[2] / "shared" / "cases" / "questions.csv"


def read_questions(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def figures(path):
    """For each language: the number of questions, and the shares first and in the top three."""
    by_language = {}
    for row in read_questions(path):
        ids = search(row["question"]).ids
        hits = (row["ruling"] in ids[:1], row["ruling"] in ids[:3])
        by_language.setdefault(row["lang"], []).append(hits)
    return {
        language: (len(hits), *(sum(column) / len(hits) for column in zip(*hits, strict=True)))
        for language, hits in by_language.items()
    }


def print_misses(path):
    for row in read_questions(path):
        ids = search(row["question"]).ids
        if row["ruling"] not in ids[:1]:
            print(f"  {row['question']}\n    wanted {row['ruling']}, found {' '.join(ids[:3])}")


def main(arguments):
    named = [Path(argument) for argument in arguments if argument != "--misses"]
    for path in named or filter(Path.exists, [*OWN_FILES, SHARED_FILE]):
        for language, (count, first, top) in figures(path).items():
            print(
                f"{path.name:26} {language:8} {count:4}  first {first:4.0%}  top three {top:4.0%}"
            )
        if "--misses" in arguments:
            print_misses(path)


if __name__ == "__main__":
    main(sys.argv[1:])
