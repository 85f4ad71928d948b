"""What stands behind every front: the table of commands, and a `Session` that keeps a game."""
