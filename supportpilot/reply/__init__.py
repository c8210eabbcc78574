"""What customers are told: sentences rendered from stored state, and the check of every draft."""
