"""The suite of cases: reading it, filing it, and checking it."""
