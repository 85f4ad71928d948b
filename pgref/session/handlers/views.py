"""A look at the kept game: whose turn it is, the money, the markets, the position as text."""

from collections.abc import Iterator
from contextlib import suppress

from pgref.answers.answer import plain
from pgref.answers.game import Game
from pgref.answers.turns import next_move
from pgref.engine.fuel import prices_shown
from pgref.engine.position import Position
from pgref.findings import Missing, Problem
from pgref.notation.document import to_document
from pgref.notation.writing import Writer
from pgref.session.replies import Message, as_message
from pgref.session.subject import Subject
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.turns import word_next
from pgref.wording.words import Words

_UNKNOWN = "?"


def clock(position: Position, words: Words) -> list[str]:
    """The round, the Step and the phase, as far as they are known."""
    parts = [words.say("Round {round}", round=position.round)] if position.round else []
    parts += [words.say("Step {step}", step=position.step)] if position.step else []
    return parts + ([words.phase(position.phase)] if position.phase else [])


def task_due(game: Game, words: Words) -> list[str]:
    """Who must do what, if that is known."""
    with suppress(Problem):
        due = next_move(game).body
        if due.turn_.task and isinstance(task := next(word_next(due, words)), Line):
            return [task.text]
    return []


def _player_rows(position: Position, words: Words) -> Iterator[list[object]]:
    order = position.order or ()
    for player in sorted(position.everyone, key=lambda p: (*order, p.name).index(p.name)):
        plants, fuel = player.plants, player.fuel
        yield [
            words.player(player.name),
            player.city_count if player.knows_cities else _UNKNOWN,
            _UNKNOWN if player.money is None else player.money,
            _UNKNOWN if plants is None else words.listed(plant.id for plant in plants),
            _UNKNOWN if fuel is None else words.tokens(fuel._asdict()),
        ]


def status(subject: Subject) -> Message:
    game = subject.game()
    position = game.position
    game.players(None)  # Asks for them if there are none.

    def worded(speaker: Words) -> Blocks:
        words = Words(speaker.language, position.rules)
        parts = clock(position, words) + (task_due(game, words) if position.turn else [])
        yield from [Line(" · ".join(parts), "heading")] if parts else []
        say = words.say
        headers = (say("Player"), say("Cities"), say("Money"), say("Plants"), say("Fuel"))
        yield Table(headers, list(_player_rows(position, words)), "lrrll")

    return Message("status", {"position": to_document(position)}, worded)


def money(subject: Subject) -> Message:
    held = {player.name: player.money for player in subject.game().players(None)}
    rows = [[name, _UNKNOWN if amount is None else amount] for name, amount in held.items()]
    return Message("money", {"money": held}, lambda _: [Table((), rows, "lr")], once=True)


def market(subject: Subject) -> Message:
    position = subject.game().position
    if position.market is None and not position.stock:
        raise Missing("need-market")
    prices = {
        name: {fuel: prices_shown(position, name, fuel) for fuel in stock}
        for name, stock in position.stock.items()
    }

    def worded(words: Words) -> Blocks:
        if position.market is not None:
            yield Line(words.say("Plant market: {plants}.", plants=plain(position.market)))
        for name, fuels in prices.items():
            yield Line(words.say("Fuel on {market}, cheapest first:", market=name))
            rows = [[words.fuel(f), " ".join(map(str, each)) or "-"] for f, each in fuels.items()]
            yield Table((), rows, "ll")

    return Message("market", {"market": plain(position.market), "prices": prices}, worded)


def show(subject: Subject) -> Message:
    position = subject.game().position
    text = Writer(position.rules, subject.voice.languages[0]).position(position)
    return as_message("shown", text, record=subject.text or text, position=to_document(position))
