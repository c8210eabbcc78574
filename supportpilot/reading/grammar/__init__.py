"""What known words, in their order, say for certain."""
