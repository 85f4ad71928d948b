"""A player that picks among the legal moves at random, leaning towards ending the game."""

from dataclasses import replace

import pgref
from pgref.engine import moves as m
from pgref.engine.deck import as_plants, lay_out
from pgref.engine.legal import choices, highest_bid
from pgref.engine.plan import most_for
from pgref.engine.play import play
from pgref.engine.zone import touching_regions
from pgref.notation.writing import Writer
from pgref.tables import load_rules


def connected(neighbours, size, random):
    chosen = [random.choice(sorted(neighbours))]
    while len(chosen) < size:
        border = {other for node in chosen for other in neighbours[node]} - set(chosen)
        # With none, this island is used up.
        chosen.append(random.choice(sorted(border or neighbours.keys() - chosen)))
    return chosen


def blocked_line(rules, players, random):
    if rule := rules.special.get("blocked-spaces"):
        sets, prices = rule["sets"].get(str(players), 0), rules.spaces[3]
        spaces = [
            space
            for price, count in rule["by_price"].items()
            for space in random.sample(
                [s for s in prices if prices[s] == (int(price),)], count * sets
            )
        ]
        yield f"blocked: {', '.join(spaces) or 'none'}"


def header(selection, players, random):
    rules = load_rules(selection)
    board = rules.board
    places = board.links if rules.limits.zone_cities else touching_regions(board)
    zone = connected(places, (rules.limits.zone_cities or rules.limits.regions)[players], random)
    dealt = [
        card
        for packet in lay_out(rules, players).market
        for card in random.sample(sorted(packet.cards), packet.left)
    ]
    names = ["Anna", "Bob", "Cleo", "Dev", "Eva", "Finn"][:players]
    text = [
        f"map: {selection.board}",
        f"edition: {selection.edition}",
        f"deck: {getattr(selection.deck, 'name', selection.deck)}",
        *(f"variant: {variant}" for variant in selection.variants),
        f"regions: {', '.join(zone)}",
        f"players: {', '.join(names)}",
        f"order: {', '.join(random.sample(names, players))}",
        f"market: {' '.join(plant.id for plant in as_plants(rules, dealt))}",
        *blocked_line(rules, players, random),
        "moves:",
    ]
    return "".join(f"{line}\n" for line in text)


def pick(position, random):
    task, name, moves = choices(position)
    active = [move for move in moves if not isinstance(move, m.Pass)]
    if not active or task in ("draw", "place", "reserve"):
        return random.choice([move for move in moves if not isinstance(move, m.Scrap)])
    player = position.player(name)
    if task == "scrap":
        return random.choice([move for move in moves if move.plant == moves[0].plant])
    if task == "power" and random.random() < 0.9:
        return max(active, key=lambda move: move.claim)
    if task == "build" and random.random() < 0.8:
        _, order, jumps = most_for(position, player, min(player.money, 90))
        return m.Build(name, order, bypassing=jumps) if order else active[0]
    if task == "fuel" and random.random() < 0.8:
        return random.choice([move for move in active if move.claim <= 20] or active)
    if task in ("open", "bid") and (len(active) == len(moves) or random.random() < 0.35):
        move = random.choice(active)
        most = min(move.bid + 2, highest_bid(position, player) or move.bid)
        return replace(move, bid=random.randint(move.bid, most))
    return next((move for move in moves if isinstance(move, m.Pass)), moves[-1])


def game(selection, players, random, rounds=60):
    """The header, then each move with the position before it and what it led to."""
    text = header(selection, players, random)
    position = pgref.read(text, deck=selection.deck).position
    steps = []
    while position.phase != "over" and position.round <= rounds:
        move = pick(position, random)
        steps.append((position, move, play(position, move)))
        position = steps[-1][2].position
    return text, steps


def record(selection, players, random):
    text, steps = game(selection, players, random)
    writer = Writer(load_rules(selection))
    return text + "".join(f"{writer.move(move)}\n" for _, move, _ in steps)
