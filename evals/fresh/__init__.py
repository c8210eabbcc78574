"""Tickets that nobody has seen: written by a model, or varied from the cases."""
