"""Questions answered as plain data with rule ids: the same in every language and every front."""
