"""The refund rules and the choice of invoice, as pure functions."""
