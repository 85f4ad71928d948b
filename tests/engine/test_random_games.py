"""Properties of random legal games, on every board, edition, player count and variant."""

import json
from dataclasses import replace
from random import Random

import pytest

import pgref
from pgref.engine import moves as m
from pgref.engine.check import faults
from pgref.engine.deck import Deck
from pgref.engine.ending import result
from pgref.engine.fuel import supply
from pgref.engine.legal import choices
from pgref.engine.play import play
from pgref.engine.sites import prices
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Refusal
from pgref.languages import LANGUAGES
from pgref.notation.document import to_document
from pgref.notation.gazetteer import is_inferred_first
from pgref.notation.moves import MoveReader
from pgref.notation.options import Options
from pgref.notation.reading import read_record
from pgref.notation.writing import Writer
from pgref.tables import FUELS, PLAYER_COUNTS, STEP3, Selection, UserTable, load_rules, shipped
from pgref.tables.files import editions_of
from pgref.wording.findings import cited
from pgref.wording.words import Words
from tests import bot
from tests.support import GAMES

TWINS = UserTable("twins", (GAMES / "twins.toml").read_text(encoding="utf-8"))
BASE = [
    (Selection(board, edition), players)
    for board in shipped("boards")
    for edition in editions_of(board)
    for players in PLAYER_COUNTS
    if players not in load_rules(Selection(board, edition)).uncovered
    # Each later board is played with even counts in classic, and odd ones in Recharged.
    and (is_inferred_first(board) or players % 2 == (edition == "recharged"))
]
VARIANTS = [
    (Selection("germany", "classic", "new"), 3),
    (Selection("france", "recharged", "new"), 4),
    (Selection("china", "classic", "new"), 5),
    (Selection("italy", "recharged", "new"), 2),
    (Selection("usa", "classic", "mixed"), 2),
    (Selection("korea", "recharged", "mixed"), 6),
    (Selection("germany", "classic", "big"), 2),
    (Selection("france", "recharged", "big"), 5),
    (Selection("usa", "classic", TWINS), 4),
    (Selection("germany", "recharged", "set2"), 4),
    (Selection("usa", "classic", "set2"), 3),
    (Selection("australia", "recharged", "set2"), 5),
    (Selection("india", "recharged", "set2"), 3),
    (Selection("middle-east", "recharged", "set2"), 4),
    (Selection("bremen", "recharged", "set2"), 4),
    (Selection("manhattan", "recharged", "set2", ("no-trust",)), 2),
    (Selection("china", "recharged", variants=("no-trust",)), 2),
    (Selection("germany", "recharged", variants=("starting-cities",)), 2),
    (Selection("italy", "recharged", variants=("starting-cities",)), 5),
    (Selection("germany", "classic", variants=("first-game",)), 2),
    (Selection("china", "classic", variants=("first-game",)), 6),
]
LEAVE_THE_GAME = {
    "lowest-leaves", "outgrown", "discount-unsold", "below-discount", "second-boxed", "scrapped",
    "banned-leaves",
}  # fmt: skip


def name(case):
    (board, edition, deck, variants, *_), players = case
    return "-".join([board, edition, getattr(deck, "name", deck), *variants, f"{players}p"])


def facts(events, kinds, key):
    return [event.facts[key] for event in events if event.kind in kinds]


def tokens_in_view(position):
    held = [player.fuel for player in position.everyone]
    stocks = [Tokens(**stock) for stock in position.stock.values()]
    return Tokens(*map(sum, zip(*held, *stocks, strict=True)))


def check_conserved(before, played):
    now, events = played.position, played.events
    spent = sum(facts(events, {"sold", "fuel-bought", "built"}, "price"))
    earned = sum(facts(events, {"earned", "uranium-sold"}, "income"))
    assert (
        sum(p.money for p in now.players) == sum(p.money for p in before.players) - spent + earned
    )

    expected = tokens_in_view(before)
    for tokens in facts(events, {"burnt", "fuel-returned", "trust-returns"}, "tokens"):
        expected = expected.minus(tokens)
    for event in events:
        if sign := {"refilled": 1, "coal-storage": 1, "uranium-sold": 1, "taken-off": -1}.get(
            event.kind
        ):
            fuel = event.facts.get("fuel", "uranium")
            expected = expected.plus(Tokens(**{fuel: sign * event.facts["count"]}))
    assert tokens_in_view(now) == expected
    assert all(supply(now, fuel) >= 0 for fuel in FUELS)

    if before.deck:
        gone = len(facts(events, LEAVE_THE_GAME, "plant"))
        gone += sum(event.kind in ("step3-card-leaves", "step3-set-aside") for event in events)
        gone -= sum(map(len, facts(events, {"stacked-on-deck"}, "plants")))
        cards = [len(p.visible_cards()) + p.deck.size for p in (before, now)]
        assert cards[1] == cards[0] - gone
    assert len(set(now.visible_cards())) == len(now.visible_cards())


def any_move(position, random):
    """A move of any kind, by anyone, in the form in which `choices` lists it."""
    rules, turn = position.rules, position.turn
    who = random.choice([turn, turn, *(player.name for player in position.players)])
    player = position.player(who)
    card = random.choice([*rules.cards.values(), *position.market * 5])
    tokens = Tokens(**{random.choice(FUELS): random.randint(1, 5)})
    city = random.choice(sorted(rules.board.cities))
    own = random.choice(player.plants or [card])
    return random.choice(
        [
            m.Pass(who),
            m.Draw(random.choice([card, STEP3])),
            m.Open(who, card),
            m.Bid(who, position.auction.bid + random.randint(0, 1) if position.auction else 5),
            m.Scrap(who, own, random.choice([NO_TOKENS, tokens])),
            m.Buy(who, tokens, random.choice(rules.markets) if len(rules.markets) > 1 else None),
            m.Build(who, (city,)),
            m.Power(who, (own,), random.choice([NO_TOKENS, tokens])),
            m.Pick(who, "place", (city,)),
            m.Pick(who, "reserve", (city,)),
        ]
    )


def without_price(move):
    unpriced = {"claim": None} if hasattr(move, "claim") else {}
    return replace(move, **({"bid": None} if isinstance(move, m.Open) else unpriced))


def check_round_trips(position, move, deck, language):
    assert pgref.read(json.dumps(to_document(position)), deck=deck).position == position
    writer = Writer(position.rules, language)
    if "deal" not in position.due:
        visible = None if position.deck and position.deck.size else position.deck and Deck()
        text = writer.position(position)
        assert read_record(text, Options(deck=deck)).start == position._replace(deck=visible), text
    # A move is written without the fuel that it does not burn.
    if isinstance(move, m.Power) and not any(move.burn):
        move = replace(move, burn=None)
    assert MoveReader(position).read(writer.move(move)) == move


def check_listed_moves_and_no_others(position, random):
    listed = choices(position).moves
    for move in random.sample(listed, min(len(listed), 6)):
        play(position, move)
    legal = list(map(without_price, listed))
    for _ in range(8):
        move = any_move(position, random)
        if without_price(move) not in legal:
            with pytest.raises(Refusal) as refusal:
                play(position, move)
            assert cited(refusal.value.finding, Words("en", position.rules))


@pytest.mark.parametrize("case", BASE + VARIANTS, ids=name)
def test_a_random_game_keeps_its_invariants(case):
    selection, players = case
    random = Random(name(case))
    _, steps = bot.game(selection, players, random)
    for before, move, played in steps:
        check_conserved(before, played)
        if random.random() < 0.12:
            check_listed_moves_and_no_others(before, random)
            assert faults(before) == []
            words = Words("en", before.rules)
            assert all(cited(event, words) for event in played.events)
            check_round_trips(before, move, selection.deck, random.choice(list(LANGUAGES)))
    end = steps[-1][2].position
    # A zone can leave too few cities in reach: Livorno without Pisa, or an island already taken.
    assert end.phase == "over" or not any(prices(end, player) for player in end.players)
    assert result(end).winners
