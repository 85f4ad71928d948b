"""Questions answered as typed values with rule ids: the same in every language and every front."""
