"""Phase 2: auctioning plants."""

from pgref.engine.market import on_sale, replace_lowest, take
from pgref.engine.moves import Bid, Open, Pass, Win
from pgref.engine.order import reorder
from pgref.engine.outcome import Outcome
from pgref.engine.position import Auction, Position, need
from pgref.engine.scrapping import warn_of_scrap
from pgref.findings import Missing, Refusal
from pgref.tables import STEP3, Plant


def minimum_bid(position: Position, plant: Plant) -> int:
    bid = plant.number
    for rule in position.special_rules:
        bid = rule.minimum_bid(position, plant, bid)
    return bid


def _meets_minimum(position: Position, plant: Plant, bid: int) -> bool:
    return bid >= plant.number or bid >= minimum_bid(position, plant)


def must_buy(position: Position, name: str) -> bool:
    plants = position.player(name).plants
    if position.round is not None:
        return position.round == 1 and not plants
    # Everyone leaves round 1 with a plant, so having none tells the round.
    return position.step in (None, 1) and not need(plants, "round")


def is_last_buyer(position: Position) -> bool:
    return position.player_count == len(position.done_buying) + 1


def _check_may_buy(outcome: Outcome, name: str) -> None:
    position = outcome.position
    if name in position.bought:
        outcome.fault("already-bought", "one-plant-per-round", player=name)
    elif name in position.passed:
        outcome.fault("already-passed", "pass-opening-vs-bid", player=name)
    elif name in position.acted:
        outcome.fault("already-done", "one-plant-per-round", player=name)
    elif position.auction and name in position.auction.out:
        outcome.fault("already-out", "no-reentry", player=name, plant=position.auction.plant)


def _check_on_sale(outcome: Outcome, plant: Plant) -> None:
    position, cite = outcome.position, outcome.rules.cites.of
    market = need(position.market, "market")
    if plant in market[: outcome.rules.plant_market.on_sale] and plant != STEP3:
        return
    for_sale, changed_by = on_sale(position)
    if plant == STEP3:
        raise Refusal("not-in-market", "step3-in-auction", plant=plant, plants=for_sale)
    if plant not in market:
        raise Refusal("not-in-market", cite("plant-market"), plant=plant, plants=for_sale)
    if plant not in for_sale:
        outcome.fault("future-market", cite("future-market-locked"), plant=plant, plants=for_sale)
    elif changed_by:
        outcome.tell("also-on-sale", changed_by, plant=plant)


def _check_opening(outcome: Outcome, name: str, plant: Plant, bid: int | None) -> int:
    """The opening bid, which is the minimum where none was named."""
    position = outcome.position
    if bid is not None and not _meets_minimum(position, plant, bid):
        least = minimum_bid(position, plant)
        outcome.fault("below-minimum", "opening-bid", plant=plant, price=bid, least=least)
    _check_on_sale(outcome, plant)
    if bid is None:
        bid = minimum_bid(position, plant)
    outcome.check_cash(position.player(name), bid, "bid-over-cash", "bid-within-cash")
    if is_last_buyer(position) and bid > (least := minimum_bid(position, plant)):
        outcome.fault("last-buyer", "last-player-minimum", player=name, price=bid, least=least)
    return bid


def _refuse_while_running(auction: Auction | None) -> None:
    if auction:
        raise Refusal("auction-running", "round-phases", plant=auction.plant)


def _check_raise(outcome: Outcome, auction: Auction, name: str, bid: int) -> None:
    if bid <= auction.bid:
        outcome.fault("bid-too-low", "bid-must-raise", price=auction.bid, least=auction.bid + 1)
    outcome.check_cash(outcome.position.player(name), bid, "bid-over-cash", "bid-within-cash")


def _finish_turn(outcome: Outcome, name: str, field: str, *tasks: str) -> None:
    """The player is done with phase 2, having `bought` or `passed`."""
    position = outcome.position
    if position.phase == "auction":
        outcome.change(**{field: (*getattr(position, field), name)})
    outcome.then(*tasks, "scrap", "next-turn")


def _sell(outcome: Outcome, name: str, plant: Plant, price: int) -> None:
    position = outcome.position
    rule = "last-player-minimum" if is_last_buyer(position) else "auction-phase"
    buyer = position.player(name).earning(-price)
    if buyer.plants is not None:
        buyer = buyer._replace(plants=tuple(sorted((*buyer.plants, plant))))
    outcome.update(buyer)
    take(outcome, plant)
    outcome.change(auction=None, just_bought=plant)
    outcome.tell_first("sold", rule, player=name, plant=plant, price=price)
    warn_of_scrap(outcome, buyer, plant)
    _finish_turn(outcome, name, "bought", "replace-sold")
    for special in position.special_rules:
        special.after_sale(outcome, name, plant)


def _cannot_raise(position: Position, auction: Auction) -> set[str]:
    return {*position.done_buying, *auction.out, auction.bidder}


def bidders_after(position: Position, auction: Auction, last: str) -> list[str]:
    """Who may still raise, clockwise from `last`. Empty where the seating is not known."""
    if not position.seated:
        return []
    seats = [player.name for player in position.players]
    after = seats.index(last) + 1
    gone = _cannot_raise(position, auction)
    return [name for name in seats[after:] + seats[:after] if name not in gone]


def _carry_on(outcome: Outcome, auction: Auction, last: str) -> None:
    """Sell if only the high bidder is left; otherwise the next seat bids."""
    position = outcome.position
    if len(_cannot_raise(position, auction)) == position.player_count:
        _sell(outcome, auction.bidder, auction.plant, auction.bid)
        return
    waiting = bidders_after(position, auction, last) if position.turn else []
    outcome.change(auction=auction, turn=next(iter(waiting), None))


def open_auction(outcome: Outcome, move: Open) -> None:
    _check_may_buy(outcome, move.player)
    _refuse_while_running(outcome.position.auction)
    outcome.check_turn(move.player, "outbid-opener-again")
    bid = _check_opening(outcome, move.player, move.plant, move.bid)
    outcome.tell_first("opened", "opening-bid", player=move.player, plant=move.plant, price=bid)
    _carry_on(outcome, Auction(move.plant, bid, move.player), move.player)


def _check_bidder(outcome: Outcome, auction: Auction, name: str) -> None:
    if name == auction.bidder:
        raise Refusal("already-high-bidder", "bidding-clockwise", player=name, price=auction.bid)
    outcome.check_turn(name, "bidding-clockwise")


def raise_bid(outcome: Outcome, move: Bid) -> None:
    name, position = move.player, outcome.position
    _check_may_buy(outcome, name)
    if (auction := position.auction) is None:
        if position.turn is not None:
            raise Refusal("no-auction-running", "opening-bid", player=position.turn)
        outcome.check_cash(position.player(name), move.bid, "bid-over-cash", "bid-within-cash")
        raise Missing("need-auction")
    _check_bidder(outcome, auction, name)
    _check_raise(outcome, auction, name, move.bid)
    outcome.tell_first("raised", "bid-must-raise", player=name, plant=auction.plant, price=move.bid)
    _carry_on(outcome, auction._replace(bid=move.bid, bidder=name), name)


def pass_turn(outcome: Outcome, move: Pass) -> None:
    name, auction = move.player, outcome.position.auction
    _check_may_buy(outcome, name)
    if auction:
        _check_bidder(outcome, auction, name)
        outcome.tell_first("dropped-out", "pass-opening-vs-bid", player=name, plant=auction.plant)
        _carry_on(outcome, auction._replace(out=(*auction.out, name)), name)
        return
    outcome.check_turn(name, "outbid-opener-again")
    if must_buy(outcome.position, name) and outcome.position.market != ():
        outcome.fault("must-buy", "first-round-must-buy", player=name)
    outcome.tell("declined", "pass-opening-vs-bid", player=name)
    _finish_turn(outcome, name, "passed")


def win(outcome: Outcome, move: Win) -> None:
    name, auction, opener = move.player, outcome.position.auction, outcome.position.turn
    _check_may_buy(outcome, name)
    if auction and auction.plant == move.plant:
        price = auction.bid if move.price is None else move.price
        if (name, price) != (auction.bidder, auction.bid):
            _check_raise(outcome, auction, name, price)
    else:
        _refuse_while_running(auction)
        if move.price is None and not is_last_buyer(outcome.position):
            raise Missing("need-price")
        price = _check_opening(outcome, name, move.plant, move.price)
        if opener is None:
            outcome.tell("turn-unchecked")
        elif opener != name and not _meets_minimum(outcome.position, move.plant, price - 1):
            outcome.fault("won-unraised", "opening-bid", player=name, other=opener, least=price + 1)
    _sell(outcome, name, move.plant, price)


def none_sold(position: Position) -> bool:
    if position.acted and not position.bought:
        raise Missing("need-bought")
    return not position.bought


def close_market(outcome: Outcome) -> None:
    if outcome.rules.plant_market.remove_if_none_sold and none_sold(outcome.position):
        outcome.tell("none-sold", "nobody-buys")
        replace_lowest(outcome, "nobody-buys")


def close_phase(outcome: Outcome) -> None:
    if outcome.position.round == 1:
        reorder(outcome, "first-round-reorder")
