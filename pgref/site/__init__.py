"""The rules site: pages written from the tables and the rulebook, built by MkDocs Material.

`club` says which games a site offers, `pages` words each page, and `parts` holds whatever on a page
depends on the reader's game. `building` runs MkDocs once for each language, and needs the `site`
extra; `output` and `serving` deliver the result.
"""
