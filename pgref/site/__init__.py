"""The rules site: pages written from the tables and the rulebook, built by MkDocs Material.

`pages` words each page, `building` runs MkDocs once for each language, and `output` and `serving`
deliver the result. Everything but `club` needs the `site` extra.
"""
