"""The help centre: its articles, their index, and search."""
