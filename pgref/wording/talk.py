"""What only the answer to a sentence says: a figure alone, a question back, or that it is not covered."""

from pgref.wording.catalogue import N_, P_

NOT_COVERED = {
    "other-game": N_(
        "pgref does not cover that: it knows the base game, its two editions, the published boards and the plant decks."
    ),
    "advice": N_("pgref gives rulings and figures, not advice on how to play well."),
    "shopping": N_("pgref knows the rules, and nothing of shops, accessories or apps."),
    "chatter": N_("pgref only answers about the rules of Power Grid."),
    "no-ruling": N_(
        "pgref has no ruling on that. If it is about the rules, try the game's own words."
    ),
}

QUESTIONS = {
    "not-understood": N_(
        "What would you like to know? Name the move or the figure, as in “how much is Kassel for Anna”."
    ),
    "unexplained": N_(
        "What does “{word}” stand for here? Say it again with that spelt out, or without it."
    ),
    "which-player": N_("For which player: {players}?"),
    "which-city": N_("Which city: {city_options}?"),
    "which-board": N_("Which board: {boards}?"),
    "which-houses": N_("Which cities does that player have already?"),
    "which-amount": N_("How much {fuel}?"),
    "pass-first": N_(
        "The position does not show that {player} has passed. Enter the pass, then ask again."
    ),
    "no-move": N_("That is no move, so nothing was played."),
    "one-move": N_("Give one player's move at a time."),
    "which-bid": N_("How much does {player} bid?"),
    "which-plants": N_("Which plants does {player} fire: {plant_options}?"),
    "plant-or-cities": N_(
        "Does {player} fire plant {number}, or power {number} cities? Say “plant” or “cities”."
    ),
    "sentence-too-long": N_("That is too long: keep it within {limit} characters."),
}

# Put to someone who spoke a sentence, in place of the line to add.
MISSING = {
    "need-step": N_("Which Step is it?"),
    "need-players": N_("How many are playing?"),
    "need-round": N_("Which round is it?"),
    "need-phase": N_("Which phase is it: auction, fuel, build or power?"),
    "need-turn": N_("Whose turn is it?"),
    "need-market": N_("Which plants are in the market?"),
    "need-plants": N_("Which plants does {player} have?"),
    "need-money": N_("How much money does {player} have?"),
    "need-cities": N_("Which cities does {player} have?"),
    "need-city-count": N_("How many cities does {player} have?"),
    "need-powers": N_("How many cities does {player} power?"),
    "need-held-fuel": N_("What fuel does {player} hold?"),
    "need-fuel": N_(
        "What does the cheapest {fuel} on {market} cost? If that space is not full, say so as in 2@3."
    ),
    "need-player-option": N_("For which player?"),
    "need-price": N_("What was paid?"),
    "need-from": N_("From which market: {market_options}?"),
}

POINTS: dict[str, str | tuple[str, str]] = {
    "plant-powers": P_(
        "Plant {plants} powers {cities}.", "Plants {plants} power {cities} together."
    ),
    "plant-burns": P_(
        "Plant {plants} burns {number} {fuel} at a time.",
        "Plants {plants} burn {number} {fuel} together.",
    ),
    "plant-stores": P_(
        "Plant {plants} holds up to {number} {fuel}.",
        "Plants {plants} hold up to {number} {fuel} together.",
    ),
    "plant-needs-none": P_(
        "Plant {plants} burns and holds no fuel.", "Plants {plants} burn and hold no fuel."
    ),
    "limit-regions": N_("{number} regions are in play."),
    "limit-boxed": N_("{number} plants go back in the box."),
    "limit-boxed-by-back": N_(
        "{number} plants go back in the box: {plug} with a plug back and {socket} with a socket back."
    ),
    "limit-boxed-by-name": N_("{number} plants go back in the box: {plants}."),
    "limit-end": N_("The game ends once someone has {number} cities."),
    "limit-step2": N_("Step 2 starts once someone has {number} cities."),
    "limit-max_plants": N_("A player may own {number} plants."),
    "limit-money": N_("Everyone starts with {number}."),
    "limit-by-count": N_("For {columns} players: {numbers}."),
    "still-to-build": N_("{player} is {cities} short of {number}."),
    "to-add": N_("Add to {market}: {tokens}."),
    "none-to-add": N_("No {fuel} is added to {market}."),
    "connection-costs": N_("The connection alone costs {player} {number}."),
    "house-costs": N_("The house alone costs {player} {number}."),
    "earns-more": N_(
        "{number} more: powering {cities} earns {whole}, and powering {fewer} earns {less}."
    ),
    "would-have": N_("{player} would then have {number}."),
    "is-short": N_("{player} is {number} short."),
    "cities-priced": N_("{player} would pay: {offers}."),
    "can-afford": N_("{player} can: it costs {number} of {money}."),
    "cannot-afford-plan": N_("{player} cannot: it costs {number}, and there is {money}."),
    "fuel-fits": N_("Yes, it fits."),
    "fuel-overflows": N_("No, there is no room for {tokens} on {plants}."),
    "can-power": N_("{player} can power {powered}."),
    "is-turn": N_("It is {player}'s turn."),
    "is-placed": N_("{player} is number {number} of {total}."),
    "is-last": N_("{player} is last."),
    "is-first": N_("{player} is first."),
    "goes-first-in": N_("{player} goes first in {phase}."),
    "goes-last-in": N_("{player} goes last in {phase}."),
    "is-placed-in": N_("{player} is number {number} in {phase}."),
    "goes-before": N_("{player} goes before {players}."),
    "goes-after": N_("{player} goes after {players}."),
    "has-money": N_("{player} has {money}."),
    "has-cities": N_("{player} has {cities}."),
    "has-houses": N_("{player} has {capacity}: {cities}."),
    "has-plants": N_("{player}'s plants: {plants}."),
    "has-fuel": N_("{player} holds {tokens}."),
    "has-of-fuel": N_("{player} holds {number} {fuel}."),
    "has-room": N_("There is room for {number} more {fuel} on {plants}."),
    "least-bid": N_("The least bid on plant {plant} is {number}."),
    "standing-bid": N_("The bid on plant {plant} stands at {number}, by {player}."),
    "houses-in": N_("Houses in {city}: {players}."),
    "plant-owner": N_("Owner of plant {plant}: {players}."),
    "plants-shown": N_("The plant market: {plants}."),
    "is-step": N_("It is Step {step}."),
    "is-round": N_("It is round {round}."),
    "is-phase": N_("The phase is {phase}."),
}

TALK = NOT_COVERED | QUESTIONS | POINTS
