"""Answers put into words, as blocks that any front can lay out."""
