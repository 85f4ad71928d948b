"""Positions, moves and records as people type them, and as JSON."""
