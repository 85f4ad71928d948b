"""The rules in motion. The engine knows no language, no terminal and no board by name.

`game.play` is the way in. The five phases are `order`, `auction`, `fuel`, `building` and
`bureaucracy`; `agenda` runs what follows a move by itself.
"""
