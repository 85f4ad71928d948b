"""The commands that need more than one call to `pgref.answers`."""
