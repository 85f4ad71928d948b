"""Why input was not understood, and which line to add."""

from pgref.wording.catalogue import N_, P_

# These end with a suggestion or a full stop, so they have no punctuation of their own.
MISSPELT: dict[str, str] = {
    "unknown-city": N_("Unknown city {word}"),
    "unknown-word": N_("Unknown word {word}"),
    "unknown-key": N_("Unknown key {word}"),
    "unknown-player": N_("No line of the position names the player {word}"),
    "unknown-choice": N_("The choices are {choices}, not {word}"),
    "unknown-board": N_("The boards are {boards}, not {word}"),
    "unknown-command": N_("No such command {word}"),
    "unknown-option": N_("No such option {word}"),
    "table-full": N_("The players are {players}, which leaves no seat for {word}"),
    "line-not-understood": N_("Expected “key: value”, but found “{word}”"),
    "unknown-table-key": N_("{file}: unknown key {key}"),
    "table-unknown-name": N_("{file}: {key} names the unknown {word}"),
}

ERRORS: dict[str, str | tuple[str, str]] = {
    # What is missing
    "need-step": N_("That depends on the Step. Add a line such as “step: 2”, or use -s."),
    "need-players": N_(
        "That depends on the player count. Add a line such as “players: 4”, or use -p."
    ),
    "need-plants": N_("That depends on {player}'s plants. Add them: “{player}: plants 5, 13”."),
    "need-money": N_("That depends on {player}'s money. Add it: “{player}: money 50”."),
    "need-cities": N_(
        "That depends on where {player}'s houses are. Name the cities, or write “{player}: no cities”."
    ),
    "need-city-count": N_(
        "That depends on how many cities {player} has. Add them: “{player}: 5 cities”."
    ),
    "need-held-fuel": N_(
        "That depends on {player}'s fuel. Add it, as in “{player}: coal 2”, or write “{player}: no fuel”."
    ),
    "need-powers": N_(
        "That depends on how many cities {player} can power. Add “{player}: powers 15”, or the plants and fuel."
    ),
    "need-regions-for-plant": N_(
        "On this board, the regions in play decide which card plant {plant} is. Add a line “regions: ...”, naming a city in each."
    ),
    "need-fuel": N_(
        "That depends on the {fuel} on {market}. Add a line with its count, as in “fuel: {fuel} 6”, or its cheapest space, as in “fuel: {fuel} 1 left at 5”."
    ),
    "need-market": N_(
        "That depends on the plant market. Add a line such as “market: 3 4 5 6 7 8 9 10”."
    ),
    "need-regions": N_(
        "A replay needs the zone. Add a line such as “regions: Essen, Köln, Berlin”, naming one city in each region."
    ),
    "need-round": N_("That depends on whether this is round 1. Add a line such as “round: 3”."),
    "need-phase": N_("That depends on the phase. Add “phase:” with auction, fuel, build or power."),
    "need-turn": N_("That depends on whose turn it is. Add a line such as “turn: Anna”."),
    "need-auction": N_(
        "That depends on the running auction. Add a line such as “auction: 13 at 15 by Anna”."
    ),
    "need-bought": N_(
        "That depends on who has bought a plant this round. Add “bought:” or “passed:” with their names."
    ),
    "need-everyone": P_(
        "That depends on every player, and {count} is unlisted. Add a line for each.",
        "That depends on every player, and {count} are unlisted. Add a line for each.",
    ),
    "need-player-lines": N_(
        "The position lists no players. Add a line such as “Anna: Essen; plants 5”."
    ),
    "need-player-option": N_("Say which player, with --player."),
    "need-price": N_("Say what was paid, as in “Bob wins 5 for 7”."),
    "need-burn": N_("A hybrid leaves a choice of fuel. Add “burn” and {token_options}."),
    "need-return": N_("Coal and oil compete for room. Add “return” and {token_options}."),
    "need-rules-file": N_("This game uses the house rules “{word}”. Give their file with --rules."),
    "need-seating": N_("A new game needs its players, as in --players “Anna, Bob, Cleo”."),
    "no-position": N_(
        "No position was given. Name a file, add lines with --with, or paste one on standard input."
    ),
    # Lines and values
    "ambiguous-city": N_("“{word}” could be {city_options}. Which is meant?"),
    "ambiguous-board": N_(
        "These places are on more than one board: {boards}. Say which, as in “map: …”."
    ),
    "other-own-table": N_("This game uses “{word}”, but the file given is “{file}”."),
    "city-on-other-board": N_("{word} is on the {board} board, and this game is on {other_board}."),
    "city-in-other-edition": N_("{city} is only on the {edition} board."),
    "region-by-colour": N_(
        "Colours differ between printings, so “{word}” is not enough: name any city in the region."
    ),
    "zone-by-region": N_(
        "This game's zone is made of regions. Write “regions:” and name any city in each."
    ),
    "given-twice": N_("“{word}” is given twice, with different values."),
    "named-twice": N_("A player is named twice: {word}."),
    "key-or-player": N_(
        "{word}: did you mean {near}? If it is a player, name them under “players:”."
    ),
    "label-or-player": N_(
        "“{word}” is not a key, and does not look like a name. A player's line starts with the name alone; if this is one, list it under “players:”."
    ),
    "name-or-slip": N_(
        "{word}: did you mean {player}? If both are playing, name everyone under “players:”."
    ),
    "title-or-data": N_(
        "“{word}” could be a title or part of the position. Start a title with #, and write the rest as in “Anna: Essen” or “variant: first-game”."
    ),
    "seating-unclear": N_(
        "“{word}” reads as these players: {players}. Give the count alone, or every name with commas between, as in “3: Anna, Bob, Cleo”."
    ),
    "negation": N_("List only what is there, and leave out “{word}”."),
    "negative": N_("“{word}” is negative. Write the number itself, with no sign."),
    "fuel-twice": N_(
        "The line gives {fuel} twice. Write the total once, or each plant with its own: “plant 20 3 coal, plant 36 3 coal”."
    ),
    "field-on-own-line": N_(
        "“{word}” belongs on a player's line, as in “Anna: Essen; money 50; plants 5; coal 2”."
    ),
    "fuel-on-own-line": N_(
        "Whose {fuel} is that? Write “fuel: {fuel} {word}” for the market, or “Anna: {fuel} {word}” for a player."
    ),
    "header-only": N_("“{word}” cannot change once the moves have begun."),
    "bad-name": N_(
        "“{word}” cannot be a name: use up to {limit} characters, with no , ; : | or #."
    ),
    "players-expected": N_("Expected a player count or at least two names, but found “{word}”."),
    "player-expected": N_(
        "A move starts with the player's name, as in “Anna build Essen”, but found “{word}”."
    ),
    "order-incomplete": N_("The order leaves out {players}."),
    "line-ends-early": N_("Something is missing at the end of “{word}”."),
    "number-expected": N_("Expected a whole number, but found “{word}”."),
    "bare-number": N_(
        "What is “{word}”? Write “money 50”, “plants 5, 13”, “coal 2” or “17 cities”."
    ),
    "out-of-range": N_("“{word}” must be from {least} to {most}, not {found}."),
    "plant-expected": N_("Expected a plant's number, but found “{word}”."),
    "unknown-plant": N_("There is no plant {word} in this deck."),
    "plant-in-other-deck": N_("Plant {word} belongs to another deck. Choose the deck with --deck."),
    "too-many-listed": N_("Too many plants are listed here: the most is {limit}."),
    "city-count-differs": N_("The line counts {count} cities but names {found}."),
    "fuel-count-expected": N_("Say how much {fuel}."),
    "no-such-space": N_("The {fuel} market has no space at price {price}."),
    "space-overfull": N_("The space at price {price} holds only {room} {fuel}."),
    "supply-too-large": N_(
        "The supply cannot hold that much {fuel}: only {most} are not elsewhere."
    ),
    "market-expected": N_(
        "This board has more than one fuel market. Put {market_options} and a colon before each one's fuel."
    ),
    "no-such-market": N_("The {other_board} board does not have {market}."),
    "auction-expected": N_("Write an auction as “auction: 13 at 15 by Anna”."),
    "no-trust-here": N_(
        "The Trust plays only in two-player Recharged, and never takes a turn of its own."
    ),
    "move-incomplete": N_(
        "“{word}” is not a whole move. Examples: “Anna auction 5 for 6”, “Anna bid 7”, “Anna buy 2 coal”, “Anna build Essen”, “Anna power 5”."
    ),
    "two-cities-expected": N_("Name exactly two cities."),
    "uncovered": N_("No source says how to combine these: {board}, {deck}; variants: {variants}."),
    "line-not-in-game": N_(
        "“{word}” has no place in this game. Check the board, edition, deck and variant."
    ),
    "regions-choose-plants": N_(
        "On this board the regions choose some of the plants, so they belong above “moves:”."
    ),
    "table-market": N_(
        "{file}: {key} is for a market that this board lacks. Its markets are {choices}."
    ),
    "uncovered-edition": N_(
        "{board} was sold for {editions} only, and no source says how else to play it."
    ),
    "uncovered-count": N_(
        "No source says how {count} players play this combination of board, deck and variant."
    ),
    "uncovered-trust": N_(
        "No source says how the Trust plays with this board, deck or variant. To leave it out, add --variant no-trust, or the line “variant: no-trust”."
    ),
    # Limits
    "too-large": N_("The input is over the limit of {size} MB."),
    "line-too-long": N_("The line is over the limit of {limit} characters."),
    "too-many-moves": N_("The record is over the limit of {limit} moves."),
    "plan-too-large": N_(
        "An exact plan would take more than the limit of {limit} partial plans. Ask for fewer cities, or give the regions."
    ),
    # Files and JSON
    "bad-json": N_("The JSON is malformed ({detail})."),
    "json-too-deep": N_("The JSON is nested too deeply."),
    "json-not-object": N_("A position in JSON is one object, in braces."),
    "export-draft": N_(
        "This export was taken while the players were still choosing regions or colours. Export again once the first auction starts."
    ),
    "export-random-map": N_(
        "This export is of a random map, not the printed {board} board, so it cannot be judged."
    ),
    "export-sealed": N_(
        "This export was taken during a sealed auction for plant {plant}, whose bids are hidden. Export again once it is sold."
    ),
    "export-mid-scrap": N_(
        "This export was taken halfway through scrapping a plant. Export again once its fuel is returned."
    ),
    "no-such-file": N_("There is no file {file}."),
    "no-file-or-player": N_("There is no file {file}. If that is a player, write --player {file}."),
    "cannot-read": N_("Cannot read {file} ({detail})."),
    "cannot-write": N_("Cannot write {file} ({detail})."),
    "not-text": N_("{file} is not a text file."),
    "bad-toml": N_("{file} is not valid TOML ({detail})."),
    "missing-table-key": N_("{file}: the key {key} is missing."),
    "bad-table-value": N_("{file}: {key} has a value that does not fit ({detail})."),
    "table-choice": N_("{file}: {key} must be one of {choices}."),
    "table-conflict": N_("{file}: {key} does not agree with {other}."),
    "bad-card-id": N_(
        "{file}: {key} is no card id. Use a number, with a letter before it or a + after."
    ),
    "bad-links": N_(
        "{file}: under {key}, each city takes a table of its neighbours and their costs."
    ),
    "bad-when": N_("{file}: write each conditional block as [[{key}]]."),
    "twins-undeclared": N_(
        "{file}: two cards have the number {number}. Declare their order with deck.twins."
    ),
    # The command line
    "unknown-language": N_("Unknown language “{word}”. Use {choices}, or two joined by +."),
    "options-clash": N_("Give only one of {choices}."),
    "runtime-fetch-failed": N_(
        "Could not fetch the referee's runtime ({detail}). It needs npm, pip and a network, once. Use --no-referee to build the site without the referee."
    ),
    "missing-argument": N_("Missing {word}."),
    "value-expected": N_("{option} needs a value."),
    "no-value-expected": N_("{option} takes no value."),
    "extra-arguments": N_("Too many arguments: {word}."),
}
