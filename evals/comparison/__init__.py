"""Two runs side by side: what differs, what flipped, and whether to keep the change."""
