"""The caveats on an answer."""

from pgref.wording.catalogue import N_, P_

NOTES: dict[str, str | tuple[str, str]] = {
    "via-city": N_("Building {other_city} first ({first}) would bring {city} down to {price}."),
    "cheaper-order": N_("Built in the order {cities}, they would cost {price}."),
    "cheapest-open": N_("Cheapest open cities: {offers}."),
    "turn-unchecked": N_("Turn order was not checked."),
    "turn-assumed": N_("No turn was given, so this is the first player still to act."),
    "cash-unchecked": N_("{player}'s money is not known, so it was not checked."),
    "storage-unchecked": N_("No plants were given, so storage was not checked."),
    "new-plant-unchecked": N_(
        "Plant {plant} is taken not to be the one just bought, which must stay."
    ),
    "stock": N_("{count} {fuel} on {market}, cheapest {price}."),
    "stage-is-step": N_("“阶段” was read as Step {step}. For a phase, write “phase”."),
    "title-skipped": N_("The first line, “{word}”, was taken as a title."),
    "no-line": N_("Taken to have no houses: {players}."),
    "unlisted-houses": P_(
        "{count} player unlisted, taken to have no houses.",
        "{count} players unlisted, taken to have no houses.",
    ),
    "unlisted-fuel": P_(
        "{count} player's fuel is not listed, and is taken as none.",
        "{count} players' fuel is not listed, and is taken as none.",
    ),
    "unlisted-ranks": P_(
        "{count} player is unlisted and left out.", "{count} players are unlisted and left out."
    ),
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
    "not-over": N_("The game is not over: this is the result if it ended now."),
    "crosses-empty": N_(
        "Routes enter regions that nobody has built in: {regions}. If any is out of play, give the regions."
    ),
    "edition-differs": N_("The answer differs in {editions} (--edition)."),
    "edition-assumed": N_(
        "No edition was given. If this game was Recharged, add “edition: recharged”."
    ),
    "board-differs": N_("The answer differs on {boards} (--map)."),
    "uranium-may-stop": N_(
        "No uranium is refilled once a player has bought plant {plant_options}."
    ),
    "uranium-stops-elsewhere": N_(
        "In Recharged, buying plant 39 ends the uranium refill on this board."
    ),
    "disputed-link": N_(
        "Transcriptions differ on the link between these cities: {cities}. Check your board."
    ),
    "disputed-cards": N_(
        "Only one transcription gives the figures for {plants}. Check your cards."
    ),
    "inferred": N_("This rests on an inferred ruling: nothing printed settles rule {rule}."),
    "inferred-combination": N_(
        "No source covers this combination of edition, board and variant; it is inferred."
    ),
    "misread": N_("Some circulating texts misstate rule {rule}."),
}
