"""The loop that turns by itself: read failures, change one thing, and keep it only if unseen scenarios gain."""
