"""The referee page: pgref itself, running in a browser.

`markup`, `runtime` and `publishing` build the page. `bridge` and what it imports run inside it.
"""
