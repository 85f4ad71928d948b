"""Fuel, firings, player order and the winner."""

from pgref.answers.answer import Data
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.findings import price_rows, sentence
from pgref.wording.words import Words

_VERDICTS = {
    "powered": N_("{players} wins, powering {powered}."),
    "money": N_("{players} wins on money, after a tie at {powered} powered."),
    "cities": N_(
        "{players} wins on cities connected, after a tie at {powered} powered and on money."
    ),
    "shared": N_("{players} share the win, with {powered} powered and nothing to break the tie."),
}


def word_fuel(data: Data, words: Words) -> Blocks:
    for fault in data.get("faults", ()):
        yield Line(sentence(fault, words), "no")
    if "options" in data:
        if any(data["tokens"].values()):
            heading = words.say(
                "{player} can power {powered} by buying {tokens} from {market} for {total}.", **data
            )
        else:
            heading = words.say("{player} can power {powered}; buying fuel adds nothing.", **data)
        yield Line(heading, "heading")
    elif data["legal"] and data["fits"]:
        yield Line(
            words.say("{tokens} costs {total}, and fits on {player}'s plants.", **data), "yes"
        )
    elif data["total"] is not None:
        yield Line(
            words.say("{tokens} costs {total}.", **data), "heading" if data["legal"] else "plain"
        )
    if data.get("prices"):
        yield price_rows(data["prices"], words)
    if len(data.get("options", ())) > 1:
        yield Line()
        rows = [
            [
                option["capacity"],
                option["total"],
                words.say("{tokens} from {market}", **option)
                if option["total"]
                else words.tokens({}),
            ]
            for option in data["options"]
        ]
        yield Table([words.say("Enough for"), words.say("Price"), words.say("Buy")], rows, "rrl")


def _fired(firing: Data, words: Words) -> str:
    return (
        words.say("{plants} burning {tokens}", plants=firing["plants"], tokens=firing["burn"])
        if firing["plants"]
        else words.listed(())
    )


def word_power(data: Data, words: Words) -> Blocks:
    headers = [
        words.say("Player"),
        words.say("Income"),
        words.say("Powered"),
        words.say("Cities"),
        words.say("Plants fired"),
    ]
    rows = [
        [row["player"], row["income"], row["powered"], row["cities"], _fired(row, words)]
        for row in data["players"]
    ]
    yield Table(headers, rows, "lrrrl", 0)


def word_order(data: Data, words: Words) -> Blocks:
    yield Line(words.say("Player order: {players}.", players=data["order"]), "heading")
    rows = [
        [
            row["player"],
            words.cities(row["cities"]),
            words.say("tie: highest plant {plant}", **row) if row["plant"] else "",
        ]
        for row in data["standings"]
    ]
    yield Table((), rows, "lrl")
    starts = {"player": data["starts"]["auction"], "other": data["starts"]["build"]}
    yield Line(
        words.say(
            "{player} starts the auction and powering; {other} starts buying fuel and building.",
            **starts,
        ),
        indent=1,
    )


def word_winner(data: Data, words: Words) -> Blocks:
    powered = data["ranking"][0]["powered"]
    yield Line(
        words.say(_VERDICTS[data["decided_by"]], players=data["winners"], powered=powered),
        "heading",
    )
    headers = [
        words.say("Player"),
        words.say("Powered"),
        words.say("Money"),
        words.say("Cities"),
        words.say("Plants fired"),
    ]
    rows = [
        [
            row["player"],
            row["powered"],
            "?" if row["money"] is None else row["money"],
            row["cities"],
            _fired(firing, words),
        ]
        for row, firing in zip(data["ranking"], data["firings"], strict=True)
    ]
    yield Table(headers, rows, "lrrrl")
