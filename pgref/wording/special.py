"""What the special rules have to say, by the files of `pgref.special`."""

from pgref.wording.catalogue import N_, P_, Message

# A rule's state, as a label.
STATES = {
    "discount": N_("Discount token"),
    "uranium_stopped": N_("Plant 39 was bought"),
    "open_pile": N_("Open pile"),
    "to_box": N_("Second cards still to box"),
    "reserved": N_("Reserved city"),
    "jump_used": N_("Jump used"),
    "houses_built": N_("Houses built this round"),
    "keeps": N_("Keeps uranium this round"),
    "discount_unsold": N_("The discount plant went unsold this round"),
    "step2_due": N_("The Step 3 card has come up once, in this phase"),
    "oil_shift": N_("Oil tokens shifted to the cheap end"),
    "blocked": N_("Blocked spaces"),
    "deck_stage": N_("Deck in use (1, 2, or 3 once both are spent)"),
}
# By task: the choice that is owed.
PICKS = {
    "place": N_("{player} places a starting house for the Trust."),
    "reserve": N_("{player} reserves a starting city."),
}
# By clause: what stands in for a route.
BYPASSES = {
    "japan-first-round": N_("second network"),
    "japan-second-network": N_("jump to a second network"),
    "uk-two-islands": N_("crossing to an empty city on the other island"),
    "australia-general-connection": N_("general connection"),
}
# Events that come after everyone has powered, and before the refill.
BEFORE_THE_REFILL = (
    "trust-returns",
    "mines-sell",
    "uranium-sold",
    "uranium-market-full",
    "oil-spaces-reopen",
)
# Steps of the set-up that go with making the deck.
WITH_THE_DECK = ("plants-beneath-step3", "ban-at-set-up")
# By rule: what a table that is used to it must know, in a game without it.
WITHOUT = {"discount-token": N_("Leave the discount token in the box.")}

SPECIAL: dict[str, Message] = {
    # discount_token
    "discount-placed": N_("The discount token goes on plant {plant}: its lowest bid is {price}."),
    "discount-unsold": N_("Nobody bought the discount plant, so plant {plant} leaves the game."),
    "below-discount": N_(
        "Plant {plant} is lower than the discount plant, {other_plant}. It leaves the game and the token comes off; draw again."
    ),
    "discount-misplaced": N_(
        "The discount token cannot be on plant {plant}: it lies only on the lowest plant."
    ),
    "need-discount": N_(
        "That depends on the discount token. Add “discount:” with the plant that has it, or “discount: none”."
    ),
    # uranium_stop
    "uranium-stops": N_("With plant {plant} bought, uranium is never refilled again."),
    "uranium-stopped": N_("Uranium is not refilled: the plant that ends it has been bought."),
    # coal_storage, two_markets
    "coal-storage": N_("The market runs out, so {count} {fuel} come from storage."),
    "storage-set-up": N_("Spare and burnt {fuels} lies in the storage, in place of the supply."),
    "two-markets": N_("Fuel is bought from one market a round."),
    "need-from": N_("Say which market: add “from” and {market_options}."),
    # planned_market, ordered_deck
    "top-up": P_(
        "Draw {count} card for the market, which is to hold {size}.",
        "Draw {count} cards for the market, which is to hold {size}.",
    ),
    "top-up-unseen": P_(
        "Draw until the market holds {size} plants, but at least {count} card. If it then holds more, the lowest leave the game.",
        "Draw until the market holds {size} plants, but at least {count} cards. If it then holds more, the lowest leave the game.",
    ),
    "deck-in-order": N_(
        "Deck, from the top: plants up to {low} in order; those up to {high} shuffled with the Step 3 card; the rest shuffled."
    ),
    # paired_decks
    "market-of-pairs": N_(
        "Plant market: turn up the cards of the lowest numbers. Of each pair, the first goes to the open pile and the second to the market."
    ),
    "deck-of-pairs": N_(
        "Deck: the rest of both decks shuffled, with the new Step 3 card at the bottom and the old one left out. Plants are boxed as their second cards turn up."
    ),
    "to-open-pile": N_(
        "Plant {plant} is the first of its number, and goes to the open pile; draw again."
    ),
    "second-boxed": N_("Plant {plant} goes back in the box ({count} more will); draw again."),
    "twins-both-played": N_("Only one card of each number is played, not both of {plants}."),
    "need-open-pile": N_(
        "That depends on the open pile. Add a line such as “open pile: 3, n4, 13”."
    ),
    "need-to-box": N_(
        "That depends on how many second cards are still to be boxed. Add a line such as “to box: 4”."
    ),
    # starting_cities, first_game
    "reserve-cities": N_("In player order, each player reserves a starting city."),
    "city-reserved": N_("{player} reserves {city}."),
    "reserve-first": N_("{player} must first reserve a starting city."),
    "no-reserve-due": N_("No starting city is due to be reserved now."),
    "city-claimed": N_("{city} is already taken."),
    "reserved": N_("{city} is reserved for {other} during Step 1."),
    "start-reserved": N_("{player} must start in the reserved city, {city}."),
    "stopped": N_("{player} has {cities} and builds no more."),
    # trust
    "trust-set-up": N_(
        "Two players face the Trust: place its first {count} houses in adjoining cities."
    ),
    "trust-starts": N_("The Trust starts with a house in {city}."),
    "trust-house": N_("The Trust takes the second space in {city}."),
    "trust-takes": N_("The Trust takes plant {plant}."),
    "trust-keeps": N_("The Trust takes no plant: {plant} does not beat its lowest, {other_plant}."),
    "trust-fuel": N_("The Trust takes {tokens} from {market}."),
    "trust-returns": N_("The Trust returns {tokens} to the supply."),
    "place-first": N_("{player} must first place a starting house for the Trust."),
    "no-place-due": N_("The Trust has no starting house left to place."),
    "not-adjoining": N_("{city} adjoins none of the Trust's cities. It could be {city_options}."),
    "trust-start": N_("The Trust starts with {count} houses, in cities that adjoin one another."),
    "trust-does-not-move": N_(
        "The Trust makes no moves of its own: its plants, fuel and houses follow by rule."
    ),
    # nuclear_ban, fuel_discount
    "nuclear-banned": N_(
        "{player} may not bid for plant {plant}: all of {player}'s cities ban nuclear power."
    ),
    "nuclear-without-cities": N_(
        "{player} may not bid for plant {plant} without a city that allows nuclear power."
    ),
    "fuel-discount": N_("{city}: {less} less for each {fuel}, but at least {least}."),
    # next_eco_plant, lowest_leaves_too, step2_plants, eco_plants_stay, first_pass,
    # order_after_auction, shrinking_market
    "need-future-market": N_(
        "That depends on the next plant in the market. List both rows after “market:”."
    ),
    "need-discount-unsold": N_(
        "That depends on whether this round's discount plant left unsold. Add “discount unsold: yes” or “discount unsold: no”."
    ),
    "card-set-aside": N_("Plant {plant} is set aside until Step 2 starts."),
    "stacked-on-deck": N_("Put plants {plants} on top of the deck, the lowest uppermost."),
    "highest-burner-under": N_(
        "The highest plant that is not ecological, {plant}, goes under the deck."
    ),
    "highest-burner-under-unseen": N_(
        "The highest plant that is not ecological goes under the deck."
    ),
    "first-to-decline": N_("As the first to decline this round, that player removes a plant."),
    "order-stays": N_("Player order stays as it is until the auction is over."),
    "not-replaced": N_("No card is drawn for it."),
    # start_cities, second_network, no_first_city, two_islands, early_step3_card
    "not-a-start": N_("{player} cannot start in {city}. A network starts in {city_options}."),
    "no-start-city": N_("{player} has no house in a start city."),
    "first-round-limit": N_("In round 1 a player builds at most {cities}."),
    "first-round-starts": N_("In round 1 only start cities are open, and {city} is not one."),
    "jump-not-to-start": N_("A jump cannot go to {city}, only to {city_options}."),
    "jump-used": N_("{player} has already started a second network."),
    "jump-spent": N_("{city} starts {player}'s second network, so {player} has no jump left."),
    "need-jump-used": N_(
        "That depends on whether {player} has jumped. Add “{player}: jump used” or “{player}: jump unused”."
    ),
    "not-a-first-city": N_("{city} cannot be a player's first city."),
    "zone-by-island": N_("The regions in play need only touch on each island."),
    "island-city-taken": N_(
        "A network on the other island starts in an empty city, and {city} is not ({players})."
    ),
    "plants-beneath-step3": N_(
        "Once the deck is made, move the last {count} plants beneath the Step 3 card."
    ),
    # mines, uranium_sale, fuel_tax
    "mine-scrapped": N_(
        "Plant {plant} is a mine: it is never scrapped, and does not count towards the limit."
    ),
    "mine-bought": N_("Plant {plant} is a mine, and does not count towards the plant limit."),
    "mine-fired": N_("Plant {plant} is a mine, and powers nothing."),
    "not-for-sale": N_("Nobody can buy {fuel} on this board."),
    "sellers-market": N_(
        "The uranium lies on a market of its own, where mines sell and nobody buys."
    ),
    "mines-sell": N_("In reverse player order, the owners of mines may sell uranium."),
    "uranium-kept": N_("{player} sells no uranium this round."),
    "uranium-sold": N_(
        "{player} sells uranium for {income} ({output} × {price}), and puts {count} on its market."
    ),
    "uranium-market-full": N_("The uranium market is full, so {player}'s mines earn nothing."),
    "fuel-tax": N_("Step 3's tax: each {fuel} lies on a space that costs {more} more."),
    # one_token, price_cap, outage, must_power
    "one-token-a-turn": N_("Fuel is bought one token a turn."),
    "left-the-phase": N_("{player} has passed, and buys no more fuel this round."),
    "price-cap": N_("No {fuel} at {price} is for sale in Step {step}."),
    "outage": N_("Outage: {player} loses {loss_per_city} for each of {cities}, from {usual}."),
    "outage-ahead": N_("With {count} houses built this round, there will be an outage."),
    "need-houses-built": N_(
        "That depends on how many houses were built this round. Add a line such as “houses built: 5”."
    ),
    "must-power": P_(
        "{player} must power {cities} (plant {plants}), not {powered}.",
        "{player} must power {cities} (plants {plants}), not {powered}.",
    ),
    # step1_ban, step2_by_card, oil_surplus
    "banned-in-step1": N_("Plant {plant} is not sold in Step 1: it should have left the market."),
    "ban-at-set-up": N_(
        "Replace any {fuels} plants that are for sale, the lowest first: {plants} leave the game, and others go under the deck."
    ),
    "banned-leaves": N_("Plant {plant} is not sold in Step 1, and leaves the game."),
    "banned-under": N_("Plant {plant} is not sold in Step 1, and goes under the deck."),
    "step3-card-starts-step2": N_(
        "This first Step 3 card starts Step 2 once the phase ends. Shuffle the deck, put the card underneath, and draw again."
    ),
    "oil-surplus": N_("The {fuel} has shifted to cheaper spaces."),
    "oil-may-shift": N_(
        "For each oil that the supply cannot give, move the dearest oil to the cheap end."
    ),
    "oil-shifts": N_(
        "For the {count} oil not added, move as many of the dearest oil to the cheap end."
    ),
    "oil-spaces-reopen": N_("Oil has sold out, so its dear spaces come back into use."),
    "need-oil-shift": N_(
        "That depends on how many of the dearest oil places have been emptied. Add a line such as “oil shift: 0”."
    ),
    # blocked_spaces, second_plant, second_deck
    "block-spaces": N_("Block this many spaces at each price: {spaces}."),
    "space-blocked": N_("{city} is blocked."),
    "wrongly-blocked": N_("With {count} players, the spaces blocked are, by price: {spaces}."),
    "need-blocked": N_(
        "That depends on the blocked spaces. Add a line such as “blocked: M3, M7”, or “blocked: none”."
    ),
    "may-buy-again": N_("With the discount plant, {player} may buy a second plant this round."),
    "highest-aside": N_("Set aside the highest plants, {plants}, for the second deck."),
    "highest-aside-unseen": N_("Set aside the two highest plants for the second deck."),
    "second-deck-starts": N_(
        "The deck is used up: shuffle the plants set aside to make the second deck."
    ),
    "all-on-sale": N_("The second deck is used up, so every plant is for sale."),
    "need-deck-stage": N_(
        "That depends on the deck in use. Add “deck stage: 1” or “deck stage: 2”, or “deck stage: 3” if both ran out before this round."
    ),
}
