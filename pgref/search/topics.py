"""What each clause is asked about, from `locales/search/topics.txt`."""

from typing import NamedTuple

from pgref.search.files import lines


class Topic(NamedTuple):
    options: dict[str, str]
    cues: list[str]


def topics() -> dict[str, Topic]:
    by_id: dict[str, Topic] = {}
    cues: list[str] = []
    for line in lines("search/topics.txt"):
        if line.startswith("["):
            id_, _, options = line[1:].partition("]")
            cues = []
            by_id[id_] = Topic(dict(option.split("=") for option in options.split()), cues)
        else:
            cues += line.replace("；", ";").split(";")
    return by_id
