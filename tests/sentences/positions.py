"""The tables at which the tests' sentences are said."""

_AUCTION = """
map: usa
players: Red, Blue, 阿哲, Kat
round: 3
step: 1
phase: auction
order: Kat, Red, Blue, 阿哲
market: 14 15 16 19 21 24 26 30
Red: 3 cities; plants 4, 10, 11; money 41
Kat: 4 cities; plants 5, 13; money 27
阿哲: 2 cities; plants 3, 9; money 52
Blue: 3 cities; plants 6, 8; money 38
"""
POSITIONS = {
    "none": "",
    "build": """
map: germany
regions: west, north-west, east, south-west
players: Anna, Bob, Max, 小明
step: 2
Anna: Essen, Münster; money 50; plants 5, 13; coal 2
Bob: Düsseldorf, Köln, Aachen, Trier; money 31; plants 4, 20; coal 5
Max: Hamburg, Kiel, Wilhelmshaven, Hannover, Saarbrücken, Dresden, Würzburg; money 58; plants 7; oil 3
小明: Halle, Leipzig, Erfurt; money 80; plants 8, 10; coal 3
fuel: coal 2@5, oil @4, garbage @6, uranium 3
""",
    "auction": _AUCTION,
    "bid": _AUCTION + "auction: 16 at 18 by Kat\nout: Blue\n",
    "power": """
map: usa
players: Amy, Josh, 老王
step: 2
phase: power
Amy: 9 cities; plants 18, 20, 21; coal 4, oil 1; money 6
Josh: 8 cities; plants 4, 23, 24; coal 2, garbage 2, uranium 1; money 11
老王: 6 cities; plants 15, 22, 26; coal 2, oil 2; money 30
""",
    "japan": """
map: japan
edition: classic
players: Anna, Bob, 小明
step: 1
round: 3
Anna: Osaka, Kyoto; money 60; jump unused
Bob: Fukuoka, Nagasaki; money 40; jump used
小明: Sapporo; money 50; jump unused
""",
    "brazil": """
map: brazil
players: Ana, Beto
step: 1
fuel: coal @3, oil @3, garbage @4, uranium 2
Ana: Recife; plants 6, 14; money 40; no fuel
Beto: Natal; plants 4; money 30; no fuel
""",
}
