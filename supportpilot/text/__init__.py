"""Pure functions over customers' text."""
