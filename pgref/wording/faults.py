"""Why a move is illegal or a position impossible."""

from pgref.wording.catalogue import N_, P_, Message

FAULTS: dict[str, Message] = {
    # Turns
    "out-of-turn": N_("It is {other}'s turn, not {player}'s."),
    "wrong-phase": N_("That move belongs to {other_phase}; the game is at {phase}."),
    "wrong-phase-turn": N_(
        "That move belongs to {other_phase}; the game is at {phase}, and it is {other}'s turn."
    ),
    "game-is-over": N_("The game is over."),
    "draw-first": N_("A card must be drawn first. Note it as in “draw 13”."),
    "scrap-first": N_("{player} is over the plant limit with {plants}, and must scrap one first."),
    # Set-up
    "wrong-opening-market": N_("The game opens with plants {plants} on the market."),
    "impossible-opening-market": N_(
        "The set-up cannot deal {plants} as the opening market of {count} plants."
    ),
    "zone-regions": N_("{count} players use {size} regions, not {found}."),
    "zone-cities": N_("{count} players use {size} cities, not {found}."),
    "zone-split": N_("The zone is not one connected block."),
    # The auction
    "already-bought": N_("{player} has already bought a plant this round."),
    "already-passed": N_("{player} declined to open an auction, and is out until next round."),
    "already-done": N_("{player}'s turn in this round's auction is over."),
    "already-out": N_(
        "{player} dropped out of the bidding for plant {plant}, and cannot come back in."
    ),
    "already-high-bidder": N_("{player} already holds the high bid of {price}."),
    "auction-running": N_("The auction for plant {plant} must finish first."),
    "no-auction-running": N_("No plant is up for auction. {player} opens one, or passes."),
    "not-in-market": N_("Plant {plant} is not for sale. On sale: {plants}."),
    "future-market": N_("Plant {plant} is still in the future market. On sale: {plants}."),
    "below-minimum": N_("The lowest bid for plant {plant} is {least}, not {price}."),
    "bid-too-low": N_("The bid stands at {price}, so a raise is at least {least}."),
    "bid-over-cash": N_(
        "{player} cannot bid {price}. {player} has {money}, so {money} is the highest possible bid."
    ),
    "last-buyer": N_(
        "{player} is the only buyer left, and pays the minimum: {least}, not {price}."
    ),
    "won-unraised": N_(
        "{other} opens with at least the minimum, so {player} would pay at least {least}."
    ),
    "must-buy": N_("{player} must buy a plant in round 1."),
    "not-over-limit": N_(
        "{player} is not over the plant limit (plants: {plants}), so nothing may be scrapped."
    ),
    "not-owned": N_("{player} does not own plant {plant} (plants: {plants})."),
    "scrap-new": N_(
        "{player} has just bought plant {plant} and must keep it. Scrap {plant_options}."
    ),
    "fuel-not-held": N_("{player} holds only {tokens}."),
    "not-on-card": N_(
        "Plant {plant} cannot hold {tokens}, and only fuel on the scrapped card may go."
    ),
    "kept-too-much": N_(
        "The fuel kept would not fit on {player}'s plants. Return {token_options}."
    ),
    "no-discard": N_(
        "{player} cannot throw fuel away. It leaves only when burnt, or with a scrapped plant."
    ),
    # The deck
    "no-draw-due": N_("No card is due to be drawn."),
    "card-already-seen": N_("Card {plant} has already been turned up, so it cannot be drawn."),
    "card-under-deck": N_(
        "Plant {plant} went under the deck, and cannot come up before the Step 3 card."
    ),
    "card-not-next": N_("Plant {plant} cannot come next. The next card is {plant_options}."),
    "card-boxed": N_(
        "Plant {plant} cannot come next: no card with its back can be on top of the deck now."
    ),
    "card-not-in-game": N_("Plant {plant} is not in this game's deck."),
    "step3-too-early": P_(
        "The Step 3 card cannot come yet: {count} card lies above it.",
        "The Step 3 card cannot come yet: {count} cards lie above it.",
    ),
    "card-twice": N_("Plant {plant} appears twice."),
    "too-many-plants": N_("{player} owns more than the limit of {size} plants."),
    "market-size": N_("The plant market should hold {size} cards, not {found}."),
    "step3-card-left": N_("The Step 3 card leaves the market before Step 3 starts."),
    "outgrown-left": N_("Plant {plant} should have left the market: a player has {cities}."),
    # Fuel
    "no-room": N_(
        "{player} has room for {room} more {fuel}, not {wanted} (plants: {plants}; holding {tokens})."
    ),
    "no-room-when-empty": N_(
        "Even when empty, {player}'s plants ({plants}) have room for {room} {fuel}, not {wanted}."
    ),
    "no-shared-room": N_(
        "{player} has room for {room} more {fuels} together, not {wanted}: they share the space on hybrids."
    ),
    "no-plant-for": N_("{player} has no plant that burns {fuel}, and so nowhere to keep it."),
    "not-sold-here": N_("No {fuel} is ever sold on {market}."),
    "sold-out": N_("Not enough {fuel} is for sale: {count} left, {wanted} wanted."),
    "wrong-fuel-price": N_("That fuel costs {price}, not {claim}."),
    "cannot-afford": N_("That costs {price}, and {player} has only {money}."),
    "fuel-overflow": N_("{player}'s plants cannot hold {tokens}."),
    "market-overfull": N_("Too much {fuel} on {market}: it has room for {room}."),
    "too-many-tokens": N_("{found} {fuel} are in play, but the box holds only {size}."),
    "in-debt": N_("{player} has less than no money."),
    # Building
    "outside-zone": N_("{city} is outside the zone in play."),
    "no-route": N_("No route within the zone joins these cities: {cities}."),
    "cut-off": N_("No route within the zone leads from {player}'s cities to {city}."),
    "bypass-only": N_(
        "No route leads from {player}'s cities to {city}. Only a jump reaches it: write “jump” before its name."
    ),
    "no-bypass": N_("{player} cannot jump to {city}: it must be connected along the links."),
    "city-not-open": N_("{city} has no space that is open in Step {step}."),
    "own-city": N_("{player} already has a house in {city}."),
    "city-full": N_("{city} is full for Step {step} ({players})."),
    "first-city-taken": N_("{player}'s first city must be empty, and {city} is not ({players})."),
    "wrong-build-price": N_("{cities} costs {player} {price}, not {claim}."),
    "too-few-cities": N_("{player} can add at most {cities}."),
    "no-house-there": N_("{player} has no house in {city}."),
    "house-twice": N_("{player} has two houses in {city}."),
    "house-outside-zone": N_("{player} has a house in {city}, which is outside the zone in play."),
    "city-overfull": N_("{city} has more houses than Step {step} allows ({players})."),
    "too-many-cities": N_("{player} cannot have more than {cities}."),
    # Powering
    "fired-twice": N_("Plant {plant} can be fired only once a round."),
    "wrong-burn": N_("Firing {plants} burns exactly {token_options}, not {tokens}."),
    "not-enough-fuel": N_("Firing {plants} takes {token_options}, and {player} holds {tokens}."),
    "not-on-own-card": N_(
        "{player} cannot fire {plants} with {tokens}: each plant burns from its own card, and the other fuel has nowhere else to lie. Possible instead: {token_options}."
    ),
    "wrong-income": N_(
        "{player} powers {powered} and earns {income}, not {claim} (plants fired: enough for {capacity}; network: {cities})."
    ),
    "wrong-least-income": N_("{player} powers nothing and earns {income}, not {claim}."),
    "powers-too-many": N_("{player} cannot power more than {cities}."),
    # Steps and order
    "step-not-played": N_("This game never reaches Step {step}."),
    "step-in-round-1": N_("Round 1 is played in Step 1, not Step {step}."),
    "too-many-purchases": N_("{player} cannot have bought that many plants by round {round}."),
    "bought-and-passed": N_("{player} cannot both have bought a plant and declined to open."),
    "houses-too-spread": N_("Houses stand in {found} regions, but at most {size} are in play."),
    "step2-overdue": N_("A player has {cities}, so Step 2 should have started."),
    "step2-too-soon": N_("It cannot be Step 2: nobody has {size} cities."),
    "end-overdue": N_("A player has {cities}, so the game should have ended."),
    "wrong-order": N_("{player} has more cities than {other}, so comes earlier in player order."),
}
