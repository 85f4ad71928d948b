"""One file for each special rule. A table puts one in play by name: see `pgref.engine.hooks`."""
