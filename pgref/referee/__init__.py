"""The referee: pgref itself, running in a browser.

`page` runs there, `static` passes taps to it, and `publishing` adds both to a site.
"""
