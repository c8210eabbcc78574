"""Model judges: their files, what they are asked, and how far they can be trusted."""
