"""Other agents' logs as runs."""
