"""The caveats on an answer, by how much they weigh."""

from pgref.wording.catalogue import N_, P_, Message

Messages = dict[str, Message]

# What a verdict takes for granted. Each completes "That is if".
PROVISOS: Messages = {
    "cash-unchecked": N_("{player} has the money"),
    "held-fuel-unchecked": N_("{player}'s plants are empty"),
    "fuel-unchecked": N_("{player} holds {token_options}"),
    "cities-unchecked": N_("{player} has {cities} to power"),
    "houses-unchecked": N_("no house has been built by {players}"),
    "step2-unchecked": N_("nobody has triggered Step 2"),
    "scrap-unchecked": N_("nobody must first scrap a plant"),
    "auction-just-ended": N_("the auction phase has just ended"),
    "last-sale-unchecked": N_("the money includes the mines' last sale"),
    "last-outage-unchecked": N_("the money includes any income for an outage in the last round"),
    "blocked-unchecked": N_("the spaces to be built on are not blocked"),
    "jump-unchecked": N_("{player} has not jumped yet"),
    "earlier-draws-unchecked": P_(
        "plant {plants} has already been drawn", "plants {plants} have already been drawn"
    ),
    "storage-unchecked": N_("{player}'s plants have room"),
    "new-plant-unchecked": N_("plant {plant} is not the one just bought"),
    "crosses-empty": N_("the zone takes in {regions}"),
    "whole-board": N_("the whole board is in play"),
}
# All that joins a verdict's first line, in this order.
CONDITIONS: Messages = {
    **PROVISOS,
    "turn-assumed": N_("That is if the phase has just begun."),
    "refill-ahead": N_("That is as things stand before phase 5."),
    "room-assumed": N_("Add less fuel if the market fills up or the supply runs out."),
    "unlisted-fuel": N_("Add less fuel if the supply runs out."),
    "unlisted-ranks": P_(
        "{count} player is unlisted and left out.", "{count} players are unlisted and left out."
    ),
    "not-over": N_("The game is not over: this is the result if it ended now."),
    "uranium-may-stop": N_(
        "No uranium is refilled once a player has bought plant {plant_options}."
    ),
    "in-other-edition": N_("In {edition}: {text}"),
    "edition-differs": N_("({editions} differs.)"),
    "links-differ": N_("Some links differ in {editions}."),
    "edition-inferred": N_("Read as {edition}, which alone fits."),
    "bid-shows-edition": N_("A bid of 1 shows that this is {edition}."),
    "on-board": N_("Board: {board}."),
}
# What decides nothing, or is said in another way. These are shown only on request.
ASIDES: Messages = {
    "turn-unchecked": N_("Turn order was not checked."),
    "stock": N_("{count} {fuel} on {market}, cheapest {price}."),
    "no-stock": N_("No {fuel} on {market}."),
    "no-line": N_("Taken to have no houses: {players}."),
    "unlisted-houses": P_(
        "{count} player unlisted, taken to have no houses.",
        "{count} players unlisted, taken to have no houses.",
    ),
    "house-rule": N_("House rules change this answer."),
    "misread": N_("Some circulating texts misstate rule {rule}."),
}
# Each of the rest has a line of its own.
NOTES: Messages = {
    **CONDITIONS,
    **ASIDES,
    "via-city": N_("Building {other_city} first ({first}) would bring {city} down to {price}."),
    "cheaper-order": N_("Built in the order {cities}, they would cost {price}."),
    "cheaper-jump": N_("With a jump, it would cost {price}: write “jump {city_options}”."),
    "cheaper-with-jump": N_(
        "In the order {cities}, with a jump, it would cost {price}: write “jump {city_options}”."
    ),
    "cheapest-open": N_("Cheapest open cities: {offers}."),
    "stage-is-step": N_("“阶段” was read as Step {step}. For a phase, write “phase”."),
    "title-skipped": N_("The first line, “{word}”, was taken as a title."),
    "fuel-still-to-burn": N_(
        "Fuel burnt before the upkeep joins the supply, and may ease a shortage."
    ),
    "step-starts-first": N_(
        "Step {step} has been triggered and starts before this refill, so its column applies."
    ),
    "let-stand-at": N_("Line {line} breaks rule {rule}, and was let stand."),
    "step2-not-yet": N_(
        "Step 2 starts only once everyone has built, so second houses wait for next round ({rule})."
    ),
    "order-holds": N_("Until the next phase 1, the order stays {players}."),
    "possible-elsewhere": N_("It is possible in {edition}."),
    "disputed-link": N_(
        "Transcriptions differ on the link between these cities: {cities}. Check your board."
    ),
    "links-from-one-source": N_(
        "This board's links come from one transcription. Check the costs against your own."
    ),
    "disputed-cards": N_(
        "Only one transcription gives the figures for {plants}. Check your cards."
    ),
    "inferred": N_("This rests on an inferred ruling: nothing printed settles rule {rule}."),
    "inferred-combination": N_(
        "No source covers this combination of edition, board and variant; it is inferred."
    ),
    "need-edition": N_("The edition decides this. Is yours {edition_options}?"),
    "need-zone": N_("The zone decides this, as the cheapest route crosses {regions}."),
    "nothing-to-replay": N_("There is nothing to replay: no players and no moves."),
}
# How to answer a question in the notation, which a front with controls leaves out.
HINTS = {
    "need-edition": N_("Add the line “edition: classic” or “edition: recharged”."),
    "need-zone": N_("Add a line “regions: ...”, naming one city in each region in play."),
}
