"""The base game in motion. It knows no language, no terminal, and no board or special rule.

`play.play` is the way in. The five phases are `order`, `auction`, `fuel`, `building` and
`bureaucracy`; `agenda` runs what follows a move by itself; `hooks` is where a special rule joins.
"""
