"""What happened in a game."""

from pgref.wording.catalogue import N_, P_

EVENTS: dict[str, str | tuple[str, str]] = {
    "opened": N_("{player} opens the auction for plant {plant} at {price}."),
    "raised": N_("{player} bids {price} for plant {plant}."),
    "dropped-out": N_("{player} drops out of the bidding for plant {plant}."),
    "declined": N_("{player} declines to open, and buys no plant this round."),
    "sold": N_("{player} buys plant {plant} for {price}."),
    "passed": N_("{player} passes."),
    "scrapped": N_("{player} scraps plant {plant}."),
    "fuel-returned": N_("Back to the supply: {tokens}."),
    "fuel-bought": N_("{player} buys {tokens} for {price}."),
    "from-supply": N_("The market runs out, so {count} {fuel} come from storage."),
    "built": N_("{player} builds {cities} for {price}."),
    "no-empty-city": N_("No empty city is left, so the cheapest open space may be a first city."),
    "burnt": N_("{player} burns {tokens}."),
    "earned": N_("{player} powers {powered} and earns {income}."),
    "income-capped": N_("Income does not rise past the end of the table."),
    "corrected": N_("The position is corrected."),
    "house-placed": N_("{player}: house placed in {city}."),
    "house-lifted": N_("{player}: house lifted from {city}."),
    "let-stand": N_("The move breaks a rule, but the table lets it stand."),
    "city-reserved": N_("{player} reserves {city}."),
    # The plant market
    "drawn": N_("Plant {plant} joins the market."),
    "draw-now": N_("Draw a card, and sort it into the market."),
    "deck-empty": N_("The deck is empty, so nothing is drawn."),
    "lowest-leaves": N_("The lowest plant, {plant}, leaves the game."),
    "lowest-leaves-unseen": N_("Whichever plant is then lowest leaves the game."),
    "highest-under": N_("The highest plant, {plant}, goes under the deck."),
    "highest-under-unseen": N_("Whichever plant is then highest goes under the deck."),
    "outgrown": N_("Plant {plant} leaves the game: a player has {cities}."),
    "none-sold": N_("No plant was sold this round."),
    "no-auction": N_("The market is empty, so there is no auction."),
    "top-up": P_(
        "Draw {count} card for the market, which is to hold {size}.",
        "Draw {count} cards for the market, which is to hold {size}.",
    ),
    "discount-placed": N_("The discount token goes on plant {plant}: its lowest bid is {price}."),
    "discount-unsold": N_("Nobody bought the discount plant, so plant {plant} leaves the game."),
    "below-discount": N_(
        "Plant {plant} is lower than the discount plant, {other_plant}. It leaves the game and the token comes off; draw again."
    ),
    "to-open-pile": N_(
        "Plant {plant} is the first of its number, and goes to the open pile; draw again."
    ),
    "second-boxed": N_("Plant {plant} goes back in the box ({count} more will); draw again."),
    "uranium-stops": N_("With plant {plant} bought, uranium is never refilled again."),
    # The refill
    "refill": N_("Refill the fuel for {count} players in Step {step}."),
    "refilled": N_("Add {count} {fuel} to {market}: {spaces}."),
    "refilled-unseen": N_("Add {count} {fuel} to {market}, dearest open space first."),
    "shortage": N_("The supply is {count} {fuel} short for {market}."),
    "uranium-stopped": N_("Uranium is not refilled: the plant that ends it has been bought."),
    # Rounds and Steps
    "round-starts": N_("Round {round} starts."),
    "new-order": N_("Player order: {players}."),
    "step2-triggered": N_("{player} has {cities}, which triggers Step 2."),
    "zone-full": N_("Every city in the zone is taken."),
    "step-starts": N_("Step {step} starts."),
    "step3-drawn": N_("The Step 3 card is drawn."),
    "shuffle": N_("Shuffle the deck."),
    "step3-card-leaves": N_("The Step 3 card leaves the game."),
    "step3-set-aside": N_("This game has no Step 3: set the card aside, shuffle and draw again."),
    "step3-on-step2-draw": N_("The Step 3 card came up as Step 2's replacement."),
    "step2-change-first": N_("Step 2 never started, so its change to the market comes first."),
    "step2-skipped": N_("The game goes straight from Step 1 to Step 3."),
    "end-triggered": N_("{player} has {cities}, which ends the game."),
    "game-over": N_("The game is over, and no more income is paid."),
    # The Trust
    "trust-starts": N_("The Trust starts with a house in {city}."),
    "trust-house": N_("The Trust takes the second space in {city}."),
    "trust-takes": N_("The Trust takes plant {plant}."),
    "trust-keeps": N_("The Trust takes no plant: {plant} does not beat its lowest, {other_plant}."),
    "trust-fuel": N_("The Trust takes {tokens} from {market}."),
    "trust-returns": N_("The Trust returns {tokens} to the supply."),
}
