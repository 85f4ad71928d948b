"""Phase 2: auctioning plants."""

from pgref.engine.market import market_of, replace_lowest, take
from pgref.engine.moves import Bid, Open, Pass, Win
from pgref.engine.order import reorder
from pgref.engine.play import Play
from pgref.engine.position import Auction, Position, need
from pgref.findings import Missing, Refusal
from pgref.tables import STEP3, Plant


def open_phase(play: Play) -> None:
    market = play.position.market
    play.change(phase="auction", bought=(), passed=(), acted=(), discount=False)
    if market == ():
        play.tell("no-auction", "deck-runs-out")
        play.then("open-fuel")
        return
    if play.rules.has_discount:
        play.change(discount=market[0] if market else None)
        if market:
            bid = play.rules.plant_market.discount_bid
            play.tell("discount-placed", "discount-token", plant=market[0], price=bid)
    play.then("next-turn")


def minimum_bid(position: Position, plant: Plant) -> int:
    discount_bid = position.rules.plant_market.discount_bid
    if discount_bid is False or (position.market and plant != position.market[0]):
        return plant.number
    return discount_bid if need(position.discount, "discount") == plant else plant.number


def _meets_minimum(position: Position, plant: Plant, bid: int) -> bool:
    return bid >= plant.number or bid >= minimum_bid(position, plant)


def must_buy(position: Position, name: str) -> bool:
    if position.round is not None:
        return position.round == 1
    # Everyone leaves round 1 with a plant, so having none tells the round.
    return not need(position.player(name).plants, "round")


def is_last_buyer(position: Position) -> bool:
    return position.player_count == len(position.done_buying) + 1


def _check_may_buy(play: Play, name: str) -> None:
    position = play.position
    if name in position.bought:
        play.fault("already-bought", "one-plant-per-round", player=name)
    elif name in position.passed:
        play.fault("already-passed", "pass-opening-vs-bid", player=name)
    elif name in position.acted:
        play.fault("already-done", "one-plant-per-round", player=name)
    elif position.auction and name in position.auction.out:
        play.fault("already-out", "no-reentry", player=name, plant=position.auction.plant)


def _check_on_sale(play: Play, plant: Plant) -> None:
    market = need(play.position.market, "market")
    if plant in market[: play.rules.plant_market.on_sale] and plant != STEP3:
        return
    on_sale = market_of(play.rules).on_sale(play.position)
    if plant == STEP3:
        raise Refusal("not-in-market", "step3-in-auction", plant=plant, plants=on_sale)
    if plant not in market:
        raise Refusal("not-in-market", "plant-market", plant=plant, plants=on_sale)
    if plant not in on_sale:
        play.fault("future-market", "future-market-locked", plant=plant, plants=on_sale)


def _check_opening(play: Play, name: str, plant: Plant, bid: int | None) -> int:
    """The opening bid, which is the minimum where none was named."""
    position = play.position
    if bid is not None and not _meets_minimum(position, plant, bid):
        least = minimum_bid(position, plant)
        play.fault("below-minimum", "opening-bid", plant=plant, price=bid, least=least)
    _check_on_sale(play, plant)
    if bid is None:
        bid = minimum_bid(position, plant)
    play.check_cash(position.player(name), bid, "bid-over-cash", "bid-within-cash")
    if is_last_buyer(position) and bid > (least := minimum_bid(position, plant)):
        play.fault("last-buyer", "last-player-minimum", player=name, price=bid, least=least)
    return bid


def _refuse_while_running(auction: Auction | None) -> None:
    if auction:
        raise Refusal("auction-running", "round-phases", plant=auction.plant)


def _check_raise(play: Play, auction: Auction, name: str, bid: int) -> None:
    if bid <= auction.bid:
        play.fault("bid-too-low", "bid-must-raise", price=auction.bid, least=auction.bid + 1)
    play.check_cash(play.position.player(name), bid, "bid-over-cash", "bid-within-cash")


def _finish_turn(play: Play, name: str, field: str, *tasks: str) -> None:
    """The player is done with phase 2, having `bought` or `passed`."""
    position = play.position
    first = not position.done_buying
    if position.phase == "auction":
        play.change(**{field: (*getattr(position, field), name)})
        if first and position.trust:
            tasks = (*tasks, "trust-plant")
    play.then(*tasks, "scrap", "next-turn")


def _sell(play: Play, name: str, plant: Plant, price: int) -> None:
    buyer = play.position.player(name).earning(-price)
    if buyer.plants is not None:
        buyer = buyer._replace(plants=tuple(sorted((*buyer.plants, plant))))
    play.update(buyer)
    take(play, plant)
    play.change(auction=None, just_bought=plant)
    play.tell("sold", player=name, plant=plant, price=price)
    if plant.id in play.rules.uranium_stop:
        play.change(uranium_stopped=True)
        play.tell("uranium-stops", "germany-plant-39", plant=plant)
    replaced = market_of(play.rules).replaces_sales(play.position)
    _finish_turn(play, name, "bought", *(["draw"] if replaced else []))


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


def _carry_on(play: Play, auction: Auction, last: str) -> None:
    """Sell if only the high bidder is left; otherwise the next seat bids."""
    position = play.position
    if len(_cannot_raise(position, auction)) == position.player_count:
        _sell(play, auction.bidder, auction.plant, auction.bid)
        return
    waiting = bidders_after(position, auction, last) if position.turn else []
    play.change(auction=auction, turn=next(iter(waiting), None))


def open_auction(play: Play, move: Open) -> None:
    _check_may_buy(play, move.player)
    _refuse_while_running(play.position.auction)
    play.check_turn(move.player, "outbid-opener-again")
    bid = _check_opening(play, move.player, move.plant, move.bid)
    play.tell("opened", "opening-bid", player=move.player, plant=move.plant, price=bid)
    _carry_on(play, Auction(move.plant, bid, move.player), move.player)


def _check_bidder(play: Play, auction: Auction, name: str) -> None:
    if name == auction.bidder:
        raise Refusal("already-high-bidder", "bidding-clockwise", player=name, price=auction.bid)
    play.check_turn(name, "bidding-clockwise")


def raise_bid(play: Play, move: Bid) -> None:
    _check_may_buy(play, move.player)
    auction = play.position.auction
    if auction is None:
        if play.position.turn is not None:
            raise Refusal("no-auction-running", "opening-bid", player=play.position.turn)
        bidder = play.position.player(move.player)
        play.check_cash(bidder, move.bid, "bid-over-cash", "bid-within-cash")
        raise Missing("need-auction")
    _check_bidder(play, auction, move.player)
    _check_raise(play, auction, move.player, move.bid)
    play.tell("raised", "bid-must-raise", player=move.player, plant=auction.plant, price=move.bid)
    _carry_on(play, auction._replace(bid=move.bid, bidder=move.player), move.player)


def pass_turn(play: Play, move: Pass) -> None:
    name, auction = move.player, play.position.auction
    _check_may_buy(play, name)
    if auction:
        _check_bidder(play, auction, name)
        play.tell("dropped-out", "pass-opening-vs-bid", player=name, plant=auction.plant)
        _carry_on(play, auction._replace(out=(*auction.out, name)), name)
        return
    play.check_turn(name, "outbid-opener-again")
    if must_buy(play.position, name) and play.position.market != ():
        play.fault("must-buy", "first-round-must-buy", player=name)
    play.tell("declined", "pass-opening-vs-bid", player=name)
    _finish_turn(play, name, "passed")


def win(play: Play, move: Win) -> None:
    name, auction, opener = move.player, play.position.auction, play.position.turn
    _check_may_buy(play, name)
    if auction and auction.plant == move.plant:
        price = auction.bid if move.price is None else move.price
        if (name, price) != (auction.bidder, auction.bid):
            _check_raise(play, auction, name, price)
    else:
        _refuse_while_running(auction)
        if move.price is None and not is_last_buyer(play.position):
            raise Missing("need-price")
        price = _check_opening(play, name, move.plant, move.price)
        if opener is None:
            play.tell("turn-unchecked")
        elif opener != name and not _meets_minimum(play.position, move.plant, price - 1):
            play.fault("won-unraised", "opening-bid", player=name, other=opener, least=price + 1)
    _sell(play, name, move.plant, price)


def close_market(play: Play) -> None:
    position = play.position
    if play.rules.has_discount and position.market:
        need(position.discount, "discount")
    if position.discount:
        play.tell("discount-unsold", "discount-unsold", plant=position.discount)
        take(play, position.discount)
        play.then("draw")
    elif play.rules.plant_market.remove_if_none_sold and not position.bought:
        if position.acted:
            raise Missing("need-bought")
        play.tell("none-sold", "nobody-buys")
        replace_lowest(play, "nobody-buys")


def close_phase(play: Play) -> None:
    if play.position.round == 1:
        reorder(play, "first-round-reorder")
