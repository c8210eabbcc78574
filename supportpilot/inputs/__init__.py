"""Users' data files as people save them: CSV, JSON Lines, field names and dates."""
