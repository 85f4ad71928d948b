"""The main things that a player does, each from an empty start. Every browser runs the same ones."""

from pgref.engine.deck import lay_out
from pgref.engine.zone import may_form_zone
from tests.support import EXAMPLE

TABLE = EXAMPLE.read_text(encoding="utf-8")
ZONE = ("Essen", "Köln", "Erfurt")
MOST_TAPS_IN_A_GAME = 1500


def figure(phone):
    return int(phone.read(".rf-headline .rf-figure"))


def verdict(phone):
    return phone.read(".rf-dock .rf-verdict")


def key_in(phone, number):
    for digit in str(number):
        phone.tap("press", digit)
    phone.tap("enter_figure")


def paste(phone, text):
    phone.tap("tab", "game")
    phone.type("text", text)
    phone.tap("load")


def ask(phone, line):
    phone.tap("tab", "ask")
    phone.type("line", line)
    phone.tap("ask")
    return phone.read(".rf-stage .rf-panel")


def pick(phone, key, player, *items):
    phone.tap("edit", key, player)
    for item in items:
        phone.tap("toggle", item)
    phone.tap("settle")


def fuel_price(phone):
    phone.tap("tab", "fuel")
    phone.tap("count_stock", "main", "coal", 17)
    phone.tap("take", "coal", 3)
    assert (figure(phone), phone.taps) == (3 + 3 + 4, 3)
    phone.tap("count_stock", "main", "uranium", 2)
    phone.tap("take", "uranium", 1)
    assert (figure(phone), phone.taps) == (10 + 14, 5)


def refill(phone):
    phone.tap("tab", "upkeep")
    phone.tap("state", "player_count", None, 4)
    phone.tap("state", "step", None, 1)
    assert (phone.read(".rf-figures"), phone.taps) == ("5 3 2 1", 3)


def build_price(phone):
    """The rulebook's example. Two houses matter: Anna's in Essen, and a rival's in Köln."""
    phone.cities("Essen")
    phone.tap("mode", "prices")
    phone.cities("Köln")
    phone.tap("mark", "B", "Köln")
    phone.tap("state", "step", None, 2)
    assert (figure(phone), phone.taps) == (21, 2 + 3)


def scoring(phone):
    phone.tap("tab", "score")
    for player, cash in (("A", 40), ("B", 52)):
        phone.tap("edit", "powers", player)
        phone.tap("state", "powers", player, 16)
        phone.tap("edit", "money", player)
        key_in(phone, cash)
    assert verdict(phone).startswith("B")
    assert "52" in verdict(phone)


def a_sentence(phone):
    paste(phone, TABLE)
    assert "21" in ask(phone, "how much is Köln for Anna")


def a_zone(position, players):
    """A city in each of some regions that can be played together."""
    board, chosen = position.board, []
    while len(chosen) < position.rules.limits.regions[players]:
        free = (region for region in board.regions if region not in chosen)
        chosen.append(next(region for region in free if may_form_zone(position, [*chosen, region])))
    return [board.regions[region][0] for region in chosen]


def _say_what_chance_gave(paper):
    """Where the set-up leaves something to chance or to the players, the page asks for it."""
    if not paper.read(".rf-turn .rf-question"):
        return False
    if "Blocked" in paper.read(".rf-turn"):
        spaces, count = paper.position.board.cities, paper.position.player_count
        paper.tap("edit", "blocked", None)
        for price, blocked in zip(range(10, 40, 5), (3, 3, 2, 2, 2, 2), strict=True):
            at_price = [name for name in spaces if spaces[name].houses == (price,)]
            paper.cities(*at_price[: blocked * (1 if count == 4 else 2)])
        paper.tap("settle")
        return True
    packets = lay_out(paper.position.rules, paper.position.player_count).market
    cards = [id_ for packet in packets for id_ in sorted(packet.cards)[: packet.left]]
    pick(paper, "market", None, *cards)
    return True


def deal(phone, players, edition="classic", zone=ZONE):
    phone.tap("tab", "game")
    phone.tap("new_game")
    if ("state", "edition", None, edition) in phone.actions:
        phone.tap("state", "edition", None, edition)
    phone.tap("state", "player_count", None, players)
    if ("settle", "zone", None) in phone.actions:
        phone.cities(*zone)
        phone.tap("settle")
    phone.tap("deal", False)


def _offered(phone, name):
    return [action for action in phone.actions if action[0] == name]


def _moves(phone):
    """All but the pass."""
    return [move for move in _offered(phone, "play") if "pass" not in move[1].split()]


def take_a_turn(phone):
    """Greedily, by whatever buttons there are."""
    if plants := _offered(phone, "pick_plant"):
        phone.tap(*plants[-1])
    elif _offered(phone, "suggest"):
        phone.tap("suggest")
    elif _offered(phone, "spend"):
        phone.tap("spend")
    elif not _offered(phone, "play"):
        phone.cities(phone.marked_cities[0])
        return
    if moves := [move for move in _moves(phone) if "bid" not in move[1].split()]:
        phone.tap(*moves[-1 if "build" in moves[0][1].split() else 0])
        return
    if _offered(phone, "drop_picks"):
        phone.tap("drop_picks")
    phone.tap(*_offered(phone, "play")[0])


def play_until(phone, is_far_enough=lambda: False):
    """Or to the end."""
    while not (is_far_enough() or phone.read(".rf-dock .rf-sums").startswith("Player")):
        assert phone.taps < MOST_TAPS_IN_A_GAME
        if _offered(phone, "follow_turn"):
            phone.tap("follow_turn")
        elif not _say_what_chance_gave(phone):
            take_a_turn(phone)
        assert "✗" not in verdict(phone)


def the_first_auction(phone):
    deal(phone, 3)
    phone.tap("pick_plant", "4")
    phone.press("Open at 4")
    phone.press("Higher")
    phone.press("Bid 6")
    phone.press("Pass")
    phone.press("Pass")
    assert verdict(phone).count("B buys plant 4 for 6") == 1
    phone.press("Plant 13")
    assert phone.read(".rf-turn").startswith("A A chooses a plant")


MAIN = (fuel_price, refill, build_price, scoring, a_sentence, the_first_auction)
