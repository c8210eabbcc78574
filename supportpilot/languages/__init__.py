"""What the agent says, and the words that it knows, in each language."""
