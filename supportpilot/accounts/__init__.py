"""Customers: their shape, and the demo set."""
