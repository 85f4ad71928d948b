"""What happened in a game."""

from pgref.wording.catalogue import N_, P_, Message

EVENTS: dict[str, Message] = {
    "opened": N_("{player} opens the auction for plant {plant} at {price}."),
    "raised": N_("{player} bids {price} for plant {plant}."),
    "dropped-out": N_("{player} drops out of the bidding for plant {plant}."),
    "declined": N_("{player} declines to open, and buys no plant this round."),
    "sold": N_("{player} buys plant {plant} for {price}."),
    "passed": N_("{player} passes."),
    "scrapped": N_("{player} scraps plant {plant}."),
    "fuel-returned": N_("Back to the supply: {tokens}."),
    "fuel-bought": N_("{player} buys {tokens} for {price}."),
    "built": N_("{player} builds {cities} for {price}."),
    "no-empty-city": N_("No empty city is left, so the cheapest open space may be a first city."),
    "burnt": N_("{player} burns {tokens}."),
    "earned": N_("{player} powers {powered} and earns {income}."),
    "income-capped": N_("Income does not rise past the end of the table."),
    "corrected": N_("The position is corrected."),
    "house-placed": N_("{player}: house placed in {city}."),
    "house-lifted": N_("{player}: house lifted from {city}."),
    "let-stand": N_("The move breaks a rule, but the table lets it stand."),
    "must-scrap": N_("That is over the plant limit: {player} must scrap {plant_options}."),
    "must-scrap-unless": N_(
        "Unless there are {counts} players, that is over the plant limit: {player} must scrap {plant_options}."
    ),
    # Setting up
    "take-out": P_("Take out plant {plants}.", "Take out plants {plants}."),
    "set-aside": P_("Set aside plant {plants} for later.", "Set aside plants {plants} for later."),
    "never-boxed": P_(
        "Keep plant {plants} out of those that are boxed.",
        "Keep plants {plants} out of those that are boxed.",
    ),
    "market-fixed": N_("Plant market: {plants}."),
    "market-dealt": N_("Plant market: {count} random plug cards, in order."),
    "market-part-fixed": P_(
        "Plant market: {count} random plug cards and plant {plants}, in order.",
        "Plant market: {count} random plug cards and plants {plants}, in order.",
    ),
    "plugs-aside": P_(
        "Hold back {count} more plug card, unseen.", "Hold back {count} more plug cards, unseen."
    ),
    "top-aside": P_("Hold back plant {plants}.", "Hold back plants {plants}."),
    "box-and-shuffle": N_("Box any plants for the player count, and shuffle the rest."),
    "deck-upper": P_(
        "Shuffle plant {plants} with cards from the deck to make {count}, and put those on top.",
        "Shuffle plants {plants} with cards from the deck to make {count}, and put those on top.",
    ),
    "deck-top": P_(
        "Plant {plants} goes on top of the deck.",
        "Plants {plants} go on top of the deck, the first uppermost.",
    ),
    "plugs-on-top": P_(
        "The plug card held back goes on top.",
        "The {count} plug cards held back go on top.",
    ),
    "step3-at-bottom": N_("The Step 3 card goes at the bottom."),
    "step3-left-out": N_("The Step 3 card stays in the box."),
    # The plant market
    "also-on-sale": N_("On this board, plant {plant} is for sale."),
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
    # The refill
    "refill": N_("Refill the fuel for {count} players in Step {step}."),
    "refilled": N_("Add {count} {fuel} to {market}: {spaces}."),
    "refilled-unseen": N_("Add {count} {fuel} to {market}, dearest open space first."),
    "taken-off": N_("Take {count} {fuel} off {market}, cheapest first."),
    "shortage": N_("The supply is {count} {fuel} short for {market}."),
    # Rounds and Steps
    "round-starts": N_("Round {round} starts."),
    "new-order": N_("Player order: {players}."),
    "step2-triggered": N_("{player} has {cities}, which triggers Step 2."),
    "zone-full": N_("Every city in the zone is taken."),
    "step-starts": N_("Step {step} starts."),
    "step3-drawn": N_("The Step 3 card is drawn."),
    "step3-after-auction": N_(
        "When this auction phase ends, the card and the lowest plant leave unreplaced, and Step 3 starts."
    ),
    "step3-by-phase": N_(
        "The card and the lowest plant leave unreplaced: at once, or in an auction when the phase ends. Step 3 starts with the next phase."
    ),
    "step2-ahead": N_("With {cities}, Step 2 starts once everyone has built."),
    "step2-ahead-if": N_(
        "With {cities} and {counts} players, Step 2 starts once everyone has built."
    ),
    "end-ahead": N_("With {cities}, the game ends once everyone has built."),
    "end-ahead-if": N_(
        "With {cities} and {counts} players, the game ends once everyone has built."
    ),
    "shuffle": N_("Shuffle the deck."),
    "step3-card-leaves": N_("The Step 3 card leaves the game."),
    "step3-set-aside": N_("This game has no Step 3: set the card aside, shuffle and draw again."),
    "step3-on-step2-draw": N_("The Step 3 card came up as Step 2's replacement."),
    "step2-change-first": N_("Step 2 never started, so its change to the market comes first."),
    "step2-skipped": N_("The game goes straight from Step 1 to Step 3."),
    "end-triggered": N_("{player} has {cities}, which ends the game."),
    "game-over": N_("The game is over, and no more income is paid."),
}
