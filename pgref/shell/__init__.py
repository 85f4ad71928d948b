"""`pgref shell`: one prompt that remembers the game. `session.Session` needs no terminal."""
