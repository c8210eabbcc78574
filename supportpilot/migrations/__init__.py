"""Brings files and traces that an earlier release wrote up to date. The database has its own, in `storage`."""
